/**
 * Bundles the command from the workspace's source, as CommonJS because Node's ESM loader is slow to start:
 * `pith.cjs` picks a command's own small bundle if an agent waits for it, and otherwise `full.cjs`.
 */
import { hash } from "node:crypto";
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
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

const lazyParts: Record<string, string> = {};

/** Makes each package that is imported on demand a file of its own. */
const lazyPackages: Plugin = {
  name: "lazy-packages",
  setup({ onResolve, resolve }) {
    onResolve({ filter: /^@pith\// }, async ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const name = `lazy/${path.slice("@pith/".length).replaceAll("/", "-")}`;
      lazyParts[name] = (await resolve(path, { kind: "import-statement", resolveDir })).path;
      return { path: `./${name}.cjs`, external: true };
    });
  },
};

async function buildQuick(command: string): Promise<void> {
  // Imported outright, so that the bundle is one flat scope with nothing unused in it.
  // These commands write synchronously, so they can skip the slow, orderly end of the process.
  const entry = `
    import * as command from "./commands/${command}.js";
    import { start } from "./start.js";
    start(() => command).then(() => process.exit());`;
  const { outputFiles } = await build({
    ...common,
    stdin: { contents: entry, resolveDir: "src" },
    plugins: [lazyPackages],
    // A script that is compiled by hand has no `import()`.
    supported: { "dynamic-import": false },
    minify: true,
    alias: { "node:crypto": "./scripts/lazy-crypto.ts" },
    lineLimit: 200,
    write: false,
  });
  // esbuild escapes all but what is in regular expressions and comments.
  const ascii = outputFiles[0]!.text.replace(
    /[^\0-\x7f]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  writeFileSync(`dist/${command}.cjs`, `(function (require, __filename) {${ascii}\n})\n// ${hash("sha256", ascii)}`);
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
await Promise.all(QUICK_COMMANDS.map(buildQuick));
const files: BuildOptions = { ...common, outdir: "dist", outExtension: { ".js": ".cjs" } };
await build({ ...files, entryPoints: { full: "src/bin.ts", ...lazyParts } });
await build({ ...files, entryPoints: { pith: "src/launcher.ts" }, inject: [], banner: { js: "#!/usr/bin/env node" } });
// A package manager does this only when it links the command, and a link outlives a rebuild.
chmodSync("dist/pith.cjs", 0o755);
