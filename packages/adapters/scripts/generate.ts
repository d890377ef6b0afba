/** Bundles each host's plugin into one file's text, in `src/generated/plugins.ts`, for `pith install` to write. */
import { mkdirSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const PLUGINS = ["claude-code", "kilo", "opencode", "pi"];

function bundle(name: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [`src/hosts/plugins/${name}.ts`],
    bundle: true,
    format: "esm",
    target: "es2022",
    // A mod has no Node API, so an import of one fails the build.
    platform: name === "claude-code" ? "neutral" : "node",
    write: false,
  });
  return outputFiles[0]!.text;
}

const plugins = Object.fromEntries(PLUGINS.map((name) => [name, bundle(name)]));
mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/plugins.ts", `export const plugins = ${JSON.stringify(plugins, null, 2)};\n`);
