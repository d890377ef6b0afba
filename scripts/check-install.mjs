/**
 * Installs the last commit's root package outside the checkout, in each way that the docs give, and runs it there.
 * Usage: node scripts/check-install.mjs [git] [npm-pack]
 */
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tryPith } from "./release/commands.mjs";
import { exec, manifestOf, Project, root, scratchFolder } from "./release/project.mjs";

/** Each way gives what to hand to `npm install`. */
const WAYS = {
  git: () => `git+${pathToFileURL(root).href.replace(/\/$/, "")}`,
  "npm-pack"() {
    const clone = scratchFolder();
    exec(clone, ["git", "clone", "--quiet", root, "."]);
    return join(clone, exec(clone, ["npm", "pack", "--silent"]).trim());
  },
};

for (const key of ["dependencies", "optionalDependencies"]) {
  assert.deepEqual(
    manifestOf(root)[key],
    manifestOf(join(root, "packages/cli"))[key],
    `the root's ${key} are not the command's`,
  );
}
for (const way of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
  assert.ok(Object.hasOwn(WAYS, way), `expected one of ${Object.keys(WAYS).join(", ")}`);
  const project = new Project();
  project.install([WAYS[way]()]);
  tryPith(project);
  console.log(`${way}: pith runs`);
}
