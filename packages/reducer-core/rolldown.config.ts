/**
 * tsup runs first, for the declarations. Its bundler makes a `var` of every top-level `const`, which
 * V8 then loads and checks at each use: that costs the reducers a tenth of their time. So does an import from another chunk.
 */
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "rolldown";
import { entries } from "./tsup.config.ts";

/** Only the parser is used. Installed whole, with its DOM packages, it would be a third of all that the router installs. */
const BUNDLED = ["htmlparser2", "entities"];

const licenceOf = (name: string): string =>
  `${name}\n\n${readFileSync(join(realpathSync("node_modules/htmlparser2"), "..", name, "LICENSE"), "utf8")}`;
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", BUNDLED.map(licenceOf).join("\n\n"));

export default defineConfig(
  Object.entries(entries).map(([name, input]) => ({
    input,
    external: (id: string) => /^[^./]/.test(id) && !BUNDLED.includes(id.split("/")[0]!),
    transform: { target: "node20" },
    output: { file: `dist/${name}.js`, comments: { jsdoc: false } },
  })),
);
