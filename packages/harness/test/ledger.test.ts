import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { record } from "../src/index.js";
import { project } from "./project.js";

const base = { version: 1, time: "2026-01-01T00:00:00Z", suite: "s", commit: null, passed: 100, failed: 0, skipped: 0 };
const lines = (...runs) => runs.map((run) => `${JSON.stringify({ ...base, metrics: {}, ...run })}\n`).join("");
const ledger = (runs, ...args) => project({ l: lines(...runs) }).cli("ledger", "l", ...args);
const cost = (value, more = {}) => ({ metrics: { cost: value }, ...more });
const speed = (value) => ({ metrics: { speed: value }, higherIsBetter: ["speed"] });

test.each([
  [[cost(0.2), cost(0.21)], [], undefined],
  [[cost(0.2), cost(0.22)], [], "cost went from 0.2 to 0.22"],
  [[cost(0.2), cost(0.22)], ["--tolerance", "10%"], undefined],
  [[cost(0.2), cost(0.21)], ["--tolerance", "0.01"], "cost went from 0.2 to 0.21"],
  [[cost(0.2), {}, cost(0.3)], [], "cost went from 0.2 to 0.3"],
  [[cost(0.2), cost(0.3, { suite: "other" })], [], undefined],
  [[cost(0.2), cost(0.2), cost(0.3), cost(0.3)], ["--baseline", "3"], "cost went from 0.2 to 0.3"],
  [[speed(50), speed(90)], [], undefined],
  [[speed(50), speed(40)], [], "speed went from 50 to 40"],
  [[{}, { failed: 1 }], ["--tolerance", "500%"], "failed went from 0 to 1"],
  [[{}, { passed: 90, skipped: 10 }], [], "passed went from 100 to 90"],
  [[{ durationMs: 1 }, { durationMs: 9 }], [], undefined],
])("%j with %j", async (runs, args, regression) => {
  const { code, stdout } = await ledger(runs, ...args);
  expect(stdout).toContain(regression ? `REGRESSION s: ${regression}` : "No regression.");
  expect(code).toBe(regression ? 1 : 0);
});

test("the trend has a column for each run", async () => {
  const runs = [cost(0.4, { commit: "aaaaaaaaaa" }), cost(0.2, { commit: "bbbbbbbbbb", dirty: true })];
  expect((await ledger(runs)).stdout).toMatch(/^s +aaaaaaa +bbbbbbb\* +change\n.*\n {2}cost +0\.4 +0\.2 +-50\.0%\n/s);
  const { trends } = JSON.parse((await ledger(runs, "--format", "json")).stdout);
  expect(trends.at(-1)).toEqual({ suite: "s", name: "cost", values: [0.4, 0.2], baseline: 0.4, regressed: false });
});

test("a gate reads the latest run of every suite", async () => {
  const gate = "failed == 0 && cost <= 0.25";
  expect(await ledger([cost(0.9), cost(0.25), { suite: "t" }], "--gate", gate)).toMatchObject({ code: 0 });
  for (const runs of [[cost(0.26)], [{ suite: "t", failed: 1 }, cost(0.2)]]) {
    const { code, stdout } = await ledger(runs, "--gate", gate);
    expect([code, stdout]).toEqual([1, expect.stringContaining(`GATE FAILED: ${gate}`)]);
  }
});

test("a gate on a figure that is missing or ambiguous is an error", async () => {
  const both = [cost(0.1), cost(0.9, { suite: "t" })];
  for (const runs of [[{}], both]) {
    const { code, stderr } = await ledger(runs, "--gate", "!(cost > 0.25)");
    expect([code, stderr]).toEqual([2, expect.stringContaining("unknown field 'cost'")]);
  }
  expect(await ledger(both, "--gate", "s.cost < t.cost")).toMatchObject({ code: 0 });
  expect(await ledger(both, "--suite", "s", "--gate", "cost < 0.25")).toMatchObject({ code: 0 });
});

test("a torn line is never judged, and does not swallow the next", async () => {
  const own = project({ l: `\uFEFF${lines({}).replace("\n", "\r\n")}{"version":1,"ti` });
  expect(await own.cli("ledger", "l")).toMatchObject({ code: 2, stderr: expect.stringContaining("l:2: is not valid") });
  await record("l", { suite: "s", passed: 50 }, own.cwd);
  const { code, stdout, stderr } = await own.cli("ledger", "l");
  expect([code, stderr]).toEqual([1, expect.stringContaining("passed over l:2")]);
  expect(stdout).toContain("passed went from 100 to 50");
});

test("an entry has the commit, and a metric that is no number is refused", async () => {
  const own = project();
  const git = (...args) => execFileSync("git", args, { cwd: own.cwd, encoding: "utf8", stdio: "pipe" }).trim();
  git("init");
  git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--allow-empty", "-m", "first");
  expect(await record("new/l", { suite: "s" }, own.cwd)).toMatchObject({
    commit: git("rev-parse", "HEAD"),
    dirty: false,
  });
  await expect(record("l", { suite: "s", metrics: { cost: Number.NaN } }, own.cwd)).rejects.toThrow("metrics.cost");
});

test("concurrent processes lose and mix no line", async () => {
  const own = project();
  const script = `import { record } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    const metrics = Object.fromEntries(Array.from({ length: 2000 }, (_, at) => ["m" + at, at]));
    await Promise.all(Array.from({ length: 20 }, (_, at) => record("l", { suite: process.pid + "-" + at, metrics })));`;
  const start = () => promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { cwd: own.cwd });
  await Promise.all(Array.from({ length: 6 }, start));
  const entries = own.read("l").trimEnd().split("\n");
  expect(new Set(entries.map((line) => JSON.parse(line).suite)).size).toBe(120);
});
