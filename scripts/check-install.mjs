/**
 * Installs Pith outside the checkout in each way that the docs give, and runs it there.
 * Usage: node scripts/check-install.mjs [git] [npm-pack] [pnpm-pack]. The first two take the last commit; the third
 * takes the packages as they were last built.
 */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const exec = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
const tarballsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".tgz"))
    .map((name) => join(folder, name));

/** Each way gives what to hand to `npm install`. */
const WAYS = {
  git: () => [`git+${pathToFileURL(root).href.replace(/\/$/, "")}`],
  "npm-pack"(scratch) {
    exec(scratch, "git", "clone", "--quiet", root, "clone");
    exec(join(scratch, "clone"), "npm", "pack", "--silent", "--pack-destination", scratch);
    return tarballsIn(scratch);
  },
  "pnpm-pack"(scratch) {
    exec(
      root,
      "npx",
      "-y",
      manifestOf(root).packageManager,
      "--filter",
      "@pith/*",
      "pack",
      "--pack-destination",
      scratch,
    );
    return tarballsIn(scratch);
  },
};

function tryOut(project) {
  const env = { ...process.env, PITH_HOME: join(project, "home") };
  const pith = (...args) =>
    spawnSync(join(project, "node_modules/.bin/pith"), args, { cwd: project, env, encoding: "utf8" });
  const output = `${"waiting for the lock\n".repeat(500)}error: gave up\n`;
  writeFileSync(join(project, "job.cjs"), `process.stdout.write(${JSON.stringify(output)}); process.exitCode = 3;`);
  const view = pith("run", "--", "node", "job.cjs");
  assert.equal(view.status, 3, view.stderr);
  assert.match(view.stdout, /error: gave up/);
  assert.ok(view.stdout.length < output.length / 10);
  assert.equal(pith("show", /p\d{15}/.exec(view.stdout)[0]).stdout, output);

  // This command is in the other bundle, and needs a package that is not bundled.
  writeFileSync(join(project, "sums.py"), `def total():\n${"    count = count + 1234567\n".repeat(200)}`);
  const outline = pith("outline", "sums.py");
  assert.match(outline.stdout, /def total\(\):\n… body/, outline.stderr);
}

for (const key of ["dependencies", "optionalDependencies"]) {
  assert.deepEqual(
    manifestOf(root)[key],
    manifestOf(join(root, "packages/cli"))[key],
    `the root's ${key} are not the command's`,
  );
}
for (const way of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
  assert.ok(Object.hasOwn(WAYS, way), `expected one of ${Object.keys(WAYS).join(", ")}`);
  const scratch = mkdtempSync(join(tmpdir(), "pith-install-"));
  try {
    const project = join(scratch, "project");
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    exec(project, "npm", "install", "--no-audit", "--no-fund", ...WAYS[way](scratch));
    tryOut(project);
    console.log(`${way}: pith runs`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
