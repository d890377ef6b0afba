/** Installs the last commit as a newcomer does: by the lines of the README's first `sh` block, in a fresh clone. */
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { exec, root, scratchFolder } from "./project.mjs";

/**
 * Runs the `npm` lines with an empty HOME and prefix, and deletes the clone. Gives that `home`, the `bin` folder that
 * holds `pith`, and the block's other `lines`, which are the caller's to run.
 */
export function installByReadme() {
  const folder = scratchFolder();
  const [clone, home, prefix] = ["clone", "home", "prefix"].map((name) => join(folder, name));
  mkdirSync(home);
  exec(folder, ["git", "clone", "--quiet", root, clone]);
  const [, block] = /^```sh\n(.*?)\n```/ms.exec(readFileSync(join(clone, "README.md"), "utf8"));
  const lines = block.split("\n");
  const installing = lines.filter((line) => line.startsWith("npm "));
  assert.notDeepEqual(installing, [], "The README's first sh block runs no npm");

  // What `npm run` and the user's own folders add would make this another install than a newcomer's.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|XDG_|PITH_|CI$)/i.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: process.env.PATH.split(delimiter)
      .filter((each) => !each.startsWith(root))
      .join(delimiter),
    HOME: home,
    npm_config_prefix: prefix,
    npm_config_registry: exec(root, ["npm", "config", "get", "registry"]).trim(),
  };
  exec(clone, ["sh", "-ec", installing.join("\n")], env);
  rmSync(clone, { recursive: true });
  // npm's own clone, and the links that pnpm made from it.
  rmSync(join(home, ".npm"), { recursive: true });
  return { home, bin: join(prefix, "bin"), lines: lines.filter((line) => !installing.includes(line)) };
}
