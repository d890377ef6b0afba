packages:
  - packages/*
  - benches

allowBuilds:
  esbuild: true
