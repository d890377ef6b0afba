// Runs every package's tests, fixtures and docs included, and ends in a summary that fits one screen. Build first.
// Arguments go to `pith-harness merge`, as in: node scripts/all-suites.mjs --record ledger.jsonl
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Relative to each package. */
const REPORT = ".turbo/vitest.json";
/** With a row for each package and the totals, these fill 24 lines. */
const MAX_NAMED = 8;

const root = fileURLToPath(new URL("..", import.meta.url));
const packages = readdirSync(`${root}packages`).filter((name) => existsSync(`${root}packages/${name}/test`));
const reports = packages.map((name) => `${root}packages/${name}/${REPORT}`);
for (const report of reports) rmSync(report, { force: true });

console.log(`Testing ${packages.length} packages. Only one that fails prints its log.`);
const turbo = "npm run -s pnpm -- run turbo test --only --continue --output-logs=errors-only";
const vitest = `--reporter=default --reporter=json --outputFile=${REPORT}`;
const { status } = spawnSync(`${turbo} -- ${vitest}`, { cwd: root, shell: true, stdio: "inherit" });

// vitest's JSON leaves out an unhandled rejection, which only the exit code tells.
const read = (report) => JSON.parse(readFileSync(report, "utf8"));
if (status !== 0 && reports.every((report) => existsSync(report) && read(report).success)) {
  reports.push(`${root}.turbo/failed-outside-its-tests.json`);
  writeFileSync(reports.at(-1), JSON.stringify({ ...read(reports[0]), testResults: [], success: false }));
}

const merge = [`${root}packages/harness/dist/bin.js`, "merge", ...reports, ...process.argv.slice(2)];
const wantsFormat = process.argv.some((word) => word.startsWith("--format"));
const merged = spawnSync(process.execPath, wantsFormat ? merge : [...merge, "--format", "json"], {
  stdio: ["ignore", wantsFormat ? "inherit" : "pipe", "inherit"],
  maxBuffer: Infinity,
});
process.exitCode = merged.status ?? 1;
if (merged.stdout?.length) console.log(summaryOf(JSON.parse(merged.stdout).cases));

function summaryOf(cases) {
  const having = (status, among = cases) => among.filter((each) => each.status === status);
  const counts = (among) =>
    ["passed", "failed", "skipped"].map((one) => `${having(one, among).length} ${one}`).join(", ");
  const inPackage = (name) => cases.filter(({ file }) => file.replaceAll("\\", "/").includes(`packages/${name}/`));
  const failed = having("failed").map(({ name }) => `FAIL ${name}`.slice(0, 160));
  const more = failed.splice(MAX_NAMED).length;
  const skipped = new Set(having("skipped").map(({ file }) => file.replace(/.*[\\/]/, "")));
  return [
    "== tests",
    ...packages.map((name) => `${name.padEnd(16)}${counts(inPackage(name))}`),
    ...failed,
    ...(more ? [`and ${more} more, in the log above`] : []),
    ...(skipped.size
      ? [`Skipped in ${[...skipped].join(", ")}. Some tests need redis-server, chromium or Windows.`]
      : []),
    counts(cases),
  ].join("\n");
}
