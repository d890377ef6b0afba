import { defineConfig } from "tsup";

export default defineConfig({
  entry: { pith: "src/bin.ts" },
  format: "cjs",
  target: "node20",
  clean: true,
  shims: true,
  removeNodeProtocol: false,
  noExternal: [/^@pith\//],
  external: [/tree-sitter/, /^@redis\//, /^gpt-tokenizer/],
  banner: { js: "#!/usr/bin/env node" },
  esbuildOptions(options) {
    options.conditions = ["@pith/source"];
  },
});
