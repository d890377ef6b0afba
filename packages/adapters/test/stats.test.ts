import { execFile } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { MemoryStore } from "@pith/ccr-cache";
import { statsReportSchema } from "@pith/fixture-schema/zod";
import { estimateTokens } from "@pith/reducer-core";
import { createCompactor } from "@pith/router-policy";
import { afterEach, expect, test, vi } from "vitest";
import { recordFetch, recordRequest, recordView, renderStats, summarizeStats } from "../src/stats/index.js";
import { log, scratch } from "./samples.js";

afterEach(() => vi.useRealTimers());

const report = (family: string, program: string, passed?: string) => ({
  family,
  program,
  passed,
  applied: [family === "generic" ? "repeats" : program],
  originalTokens: 1000,
  viewTokens: passed ? 1000 : 100,
});
const FETCHED = "some lines of the original";
const cost = estimateTokens(FETCHED);

function twoDays() {
  const folder = scratch();
  vi.setSystemTime(new Date(2026, 0, 31, 12));
  recordView(folder, "codex", { report: report("test", "pytest"), id: "p1" }, { before: 400, after: 110 });
  recordView(folder, "codex", { report: report("generic", "deploy", "no-saving") });
  recordView(folder, "codex", { report: report("generic", "cat", "read") });
  vi.setSystemTime(new Date(2026, 1, 2, 12));
  recordView(folder, "cli", { report: report("generic", "worker"), id: "p2" });
  recordView(folder, "codex", { report: report("generic", "pith", "recovery") });
  for (const id of ["p1", "p1", "p2", "p-never-shown"]) recordFetch(folder, id, FETCHED);
  vi.useRealTimers();
  return folder;
}

test("counts against what the host would have delivered, net of fetches", async () => {
  const summary = statsReportSchema.parse(await summarizeStats(twoDays()));
  const saved = (rows) => rows.map(({ name, saved }) => [name, saved]);
  expect(summary.total).toEqual({
    results: 4,
    shrunk: 2,
    fetches: 3,
    before: 3400,
    after: 2210,
    fetched: 3 * cost,
    saved: 1190 - 3 * cost,
    retirement: { requests: 0, batches: 0, fetches: 0, reads: 0, rewrites: 0, fetchCost: 0, saved: 0 },
    net: 1190 - 3 * cost,
  });
  expect(saved(summary.days)).toEqual([
    ["2026-01-31", 290],
    ["2026-02-02", 900 - 3 * cost],
  ]);
  expect(saved(summary.hosts)).toEqual([
    ["cli", 900 - cost],
    ["codex", 290 - 2 * cost],
  ]);
  expect(saved(summary.families)).toEqual([
    ["generic", 900 - cost],
    ["test", 290 - 2 * cost],
  ]);
  expect(summary.uncovered.map(({ name }) => name)).toEqual(["deploy", "worker"]);
  expect(summary.mostFetched[0]).toEqual({ id: "p1", family: "test", program: "pytest", fetches: 2, tokens: 2 * cost });
});

test("a program is still uncovered when only its like failures were folded", async () => {
  const failure = (n) =>
    `● checks ${"abcdefghijklmnopqrst"[n]}\n  TypeError: no rate is set\n    at rate (src/rate.js:3:1)\n    at total (src/cart.js:9:1)\n\n`;
  const stdout = Array.from({ length: 20 }, (_, n) => failure(n)).join("");
  const view = await createCompactor({ store: new MemoryStore() }).compact({ command: "audit", stdout, exitCode: 1 });
  expect(view.report.applied).toEqual(["causes"]);
  const folder = scratch();
  recordView(folder, "cli", view);
  expect((await summarizeStats(folder)).uncovered).toMatchObject([{ name: "audit" }]);
});

test("a fetch of an older view is a loss in the period", async () => {
  const summary = await summarizeStats(twoDays(), { since: new Date(2026, 1, 1) });
  expect(summary.hosts.at(-1)).toMatchObject({ name: "codex", results: 0, saved: -2 * cost });
  expect(renderStats(summary)).toMatch(/by host\n {2}cli +\d+ +\d+% {2}█{30}\n {2}codex +-\d+ +0%\n/s);
});

const request = (more) => ({
  batches: 1,
  tokens: 20_000,
  preambleTokens: 10_000,
  foldedTokens: 5000,
  retiredTokens: 60_000,
  fetchedTokens: 0,
  rewrittenTokens: 0,
  readPrice: 0.1,
  writePrice: 1.25,
  ...more,
});

test("without usage, a batch is a loss until the reads that it spares have paid for its rewrite", async () => {
  const folder = scratch();
  recordRequest(folder, "proxy", request({ batches: 0, retiredTokens: 0 }));
  recordRequest(folder, "proxy", request({ rewrittenTokens: 20_000 }));
  expect((await summarizeStats(folder)).total).toMatchObject({ saved: 0, net: 6000 - 23_000 });
  for (let more = 0; more < 9; more++) recordRequest(folder, "proxy", request({}));
  const summary = statsReportSchema.parse(await summarizeStats(folder));
  const retirement = {
    requests: 10,
    batches: 1,
    fetches: 0,
    reads: 60_000,
    rewrites: 23_000,
    fetchCost: 0,
    saved: 37_000,
  };
  expect(summary).toMatchObject({
    total: { retirement, net: 37_000 },
    days: [{ net: 37_000 }],
    families: [{ name: "retired", retirement }],
    hosts: [{ name: "proxy", retirement }],
  });
  expect(renderStats(summary)).toMatch(
    /not known in money.*retirement saved about 37,000 tokens.*cache rewritten +23,000 +in 1 batch\n/s,
  );
});

test("a fetch of retired text costs the text, a request, and its later reads", async () => {
  const folder = scratch();
  recordRequest(folder, "opencode", request({}));
  recordFetch(folder, "p-retired", FETCHED);
  recordRequest(folder, "opencode", request({ fetchedTokens: 1000 }));
  const fetchCost = Math.round(1.25 * cost + 0.1 * 90_000 + 300) + 100;
  expect(await summarizeStats(folder)).toMatchObject({
    hosts: [{ name: "opencode", retirement: { fetches: 1, fetchCost }, net: 12_000 - fetchCost }],
    mostFetched: [{ id: "p-retired", family: "retired", tokens: cost }],
  });
});

test("a view that was retired as well pays for its fetched text once", async () => {
  const folder = scratch();
  recordView(folder, "proxy", { report: report("test", "pytest"), id: "p1" });
  recordRequest(folder, "proxy", request({}));
  recordFetch(folder, "p1", FETCHED);
  expect((await summarizeStats(folder)).total).toMatchObject({ fetched: cost, retirement: { fetchCost: 9300 } });
});

test("what version 0.1.0 recorded gives the report that it gave", async () => {
  const folder = fileURLToPath(new URL("stats-0.1.0", import.meta.url));
  const { days, ...report } = JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
  const summary = await summarizeStats(folder);
  expect(summary).toMatchObject(report);
  // Days are local ones.
  expect(summary.days.map(({ net }) => net)).toEqual(days.map(({ saved }) => saved));
});

test("skips and counts what it cannot read", async () => {
  const folder = twoDays();
  appendFileSync(join(folder, "2026-02.jsonl"), '{"v":2,"kind":"view"}\r\n\n{"v":1,"at":');
  expect(await summarizeStats(folder)).toMatchObject({ unreadable: 2, total: { results: 4 } });
});

test("records are private and hold no output or argument", async () => {
  const folder = join(scratch(), "stats");
  const compaction = await createCompactor({ store: new MemoryStore() }).compact({
    command: "KEY=hunter2 /opt/hunter2/sync --key hunter2",
    stdout: log(),
  });
  recordView(folder, "cli", compaction);
  recordFetch(folder, compaction.id!, Buffer.from("hunter2"));
  const file = join(folder, readdirSync(folder)[0]!);
  expect(readFileSync(file, "utf8")).toContain('"program":"sync","covered":false');
  expect(readFileSync(file, "utf8")).not.toMatch(/hunter2|worker/);
  expect([statSync(folder).mode & 0o777, statSync(file).mode & 0o777]).toEqual([0o700, 0o600]);
});

test("processes that record at once lose nothing", async () => {
  const folder = join(scratch(), "stats");
  const script = `const { recordView } = await import(${JSON.stringify(new URL("../src/stats/record.ts", import.meta.url))});
    for (let n = 0; n < 2000; n++) recordView(process.argv[1], "cli", { report: ${JSON.stringify(report("test", "pytest"))} });`;
  const args = ["--conditions=@pith/source", "--import=tsx", "--input-type=module", "-e", script, folder];
  await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, args)));
  expect(await summarizeStats(folder)).toMatchObject({ unreadable: 0, total: { results: 6000 } });
});
