/** Bundles each host's plugin into one file's text, in `src/generated/plugins.ts`, for `pith install` to write. */
import { mkdirSync, writeFileSync } from "node:fs";
import { type BuildOptions, buildSync } from "esbuild";

const PLUGINS: Record<string, BuildOptions> = {
  // A mod has no Node API, so an import of one fails the build.
  "claude-code": { platform: "neutral" },
  kilo: {},
  opencode: {},
  pi: {},
  // Some of the libraries in it are CommonJS. The `main` of some is UMD, whose requires a bundler cannot follow.
  relay: { format: "cjs", mainFields: ["module", "main"], conditions: ["@pith/source"] },
};

function bundle(name: string, options: BuildOptions): string {
  const entryPoints = [`src/hosts/plugins/${name}.ts`];
  const common = { bundle: true, format: "esm", target: "es2022", platform: "node" } as const;
  return buildSync({ entryPoints, ...common, ...options, write: false }).outputFiles[0]!.text;
}

const plugins = Object.fromEntries(Object.entries(PLUGINS).map(([name, options]) => [name, bundle(name, options)]));
mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/plugins.ts", `export const plugins = ${JSON.stringify(plugins, null, 2)};\n`);
