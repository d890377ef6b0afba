/**
 * Bundles the command from the workspace's source, as CommonJS because Node's ESM loader is slow to start:
 * `pith.cjs` picks `quick.cjs` for the commands that an agent waits for, and `full.cjs` for the rest.
 */
import { hash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { QUICK_COMMANDS } from "../src/quick-commands.js";

const installed = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies });

const common: BuildOptions = {
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  conditions: ["@pith/source"],
  // The `main` of some packages is UMD, whose inner requires a bundler cannot follow.
  mainFields: ["module", "main"],
  external: installed,
  define: { "import.meta.url": "importMeta.url", "import.meta.resolve": "importMeta.resolve" },
  inject: ["scripts/import-meta.ts"],
  logLevel: "warning",
};

const withoutSlowCommands: Plugin = {
  name: "without-slow-commands",
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]cli[\\/]src[\\/]commands[\\/]/ }, ({ path }) =>
      QUICK_COMMANDS.includes(basename(path, ".ts")) ? undefined : { contents: "" },
    );
  },
};

const [quick] = await Promise.all([
  build({
    ...common,
    entryPoints: ["src/bin.ts"],
    plugins: [withoutSlowCommands],
    // A script that is compiled by hand has no `import()`.
    supported: { "dynamic-import": false },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    write: false,
  }),
  build({ ...common, entryPoints: ["src/bin.ts"], outfile: "dist/full.cjs" }),
  build({
    ...common,
    entryPoints: ["src/launcher.ts"],
    outfile: "dist/pith.cjs",
    banner: { js: "#!/usr/bin/env node" },
  }),
]);

// esbuild escapes all but what is in regular expressions and comments.
const ascii = quick.outputFiles[0]!.text.replace(
  /[^\0-\x7f]/g,
  (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/quick.cjs", `(function (require, __filename) {${ascii}\n})\n// ${hash("sha256", ascii)}`);
