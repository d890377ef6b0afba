/**
 * Installs the last commit's root package outside the checkout, in each way that the docs give, and runs it there.
 * Usage: node scripts/check-install.mjs [readme] [git] [npm-pack]
 */
import assert from "node:assert/strict";
import { cpSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import which from "which";
import { tryPith } from "./release/commands.mjs";
import { exec, manifestOf, Project, root, scratchFolder } from "./release/project.mjs";
import { installByReadme } from "./release/readme-install.mjs";

/** Each way leaves `pith` on the project's PATH. */
const WAYS = {
  readme(project) {
    const { home, bin, lines } = installByReadme();
    // The lines are for someone who has used an agent. Any agent on this machine stays out of their reach.
    cpSync(join(root, "fixtures/cli/replay/claude-code.jsonl"), join(home, ".claude/projects/shop/first.jsonl"));
    const tools = scratchFolder();
    for (const name of ["node", "sh"]) symlinkSync(which.sync(name), join(tools, name));
    project.env = { HOME: home, PATH: [bin, tools].join(delimiter) };
    // `--yes` stands for the answer that the user gives at a terminal.
    project.run("sh", "-ec", lines.join("\n").replace(/^pith install\b/m, "$& --yes"));
  },
  git: (project) => project.install([`git+${pathToFileURL(root).href.replace(/\/$/, "")}`]),
  "npm-pack"(project) {
    const clone = scratchFolder();
    exec(clone, ["git", "clone", "--quiet", root, "."]);
    project.install([join(clone, exec(clone, ["npm", "pack", "--silent"]).trim())]);
  },
};

for (const key of ["dependencies", "optionalDependencies", "peerDependencies"]) {
  assert.equal(manifestOf(root)[key], undefined, `The root has ${key}, which break a global install: see prepare.mjs`);
}
for (const way of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
  assert.ok(Object.hasOwn(WAYS, way), `expected one of ${Object.keys(WAYS).join(", ")}`);
  const project = new Project();
  WAYS[way](project);
  tryPith(project);
  console.log(`${way}: pith runs`);
}
