/**
 * tsup runs first, for the declarations. Its bundler makes a `var` of every top-level `const`, which
 * V8 then loads and checks at each use: that costs the reducers a tenth of their time. So does an import from another chunk.
 */
import { defineConfig } from "rolldown";
import { entries } from "./tsup.config.ts";

export default defineConfig(
  Object.entries(entries).map(([name, input]) => ({
    input,
    external: /^[^./]/,
    transform: { target: "node20" },
    output: { file: `dist/${name}.js`, comments: { jsdoc: false } },
  })),
);
