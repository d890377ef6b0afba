packages:
  - packages/*
  - benches
  - e2e/*

allowBuilds:
  "@google/genai": false
  protobufjs: false
  esbuild: true
  tree-sitter-go: false
  tree-sitter-java: false
  tree-sitter-javascript: false
  tree-sitter-python: false
  tree-sitter-rust: false
  tree-sitter-typescript: false
  workerd: false
