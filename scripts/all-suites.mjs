// Runs every package's vitest suite and the fixtures, then makes one result of their JSON reports. Build first.
// Arguments go to `pith-harness merge`, as in: node scripts/all-suites.mjs --record ledger.jsonl --format junit
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const harness = join(root, "packages/harness/dist/bin.js");
const vitest = join(root, "node_modules/vitest/vitest.mjs");
const folder = mkdtempSync(join(tmpdir(), "pith-suites-"));
const reports = [];

function runSuite(name, cwd, args, stdout) {
  console.error(`Running ${name}`);
  return spawnSync(process.execPath, args, { cwd, stdio: ["ignore", stdout, "inherit"] }).status;
}

for (const name of readdirSync(join(root, "packages"))) {
  const cwd = join(root, "packages", name);
  if (!existsSync(join(cwd, "test"))) continue;
  const report = join(folder, `${name}.json`);
  reports.push(report);
  // The fixtures are run below by the harness itself, which also measures them.
  const exclude = name === "harness" ? ["--exclude", "test/fixtures.test.ts"] : [];
  const args = [vitest, "run", "--reporter=json", `--outputFile=${report}`, ...exclude];
  // vitest's JSON leaves out an unhandled rejection, which only its exit code tells.
  if (runSuite(name, cwd, args, "ignore") !== 0 && existsSync(report)) {
    writeFileSync(report, JSON.stringify({ ...JSON.parse(readFileSync(report, "utf8")), success: false }));
  }
}

reports.push(join(folder, "fixtures.json"));
runSuite("fixtures", root, [harness, "test", "--format", "json"], openSync(reports.at(-1), "w"));

const merged = spawnSync(process.execPath, [harness, "merge", ...reports, ...process.argv.slice(2)], {
  stdio: "inherit",
});
process.exitCode = merged.status ?? 1;
rmSync(folder, { recursive: true });
