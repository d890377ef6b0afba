packages:
  - packages/*
  - benches
  - clients

allowBuilds:
  esbuild: true
