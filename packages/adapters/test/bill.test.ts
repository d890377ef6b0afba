import { DiskStore } from "@pith/ccr-cache";
import { statsReportSchema } from "@pith/fixture-schema/zod";
import { createCompactor } from "@pith/router-policy";
import { afterEach, expect, test, vi } from "vitest";
import { recorderIn, renderStats, summarizeStats } from "../src/stats/index.js";
import { fetchFirst, passingRun, read, turns, work } from "./billed-work.js";
import { claudeRequest, prompt, source } from "./requests/claude.js";
import { rewriter } from "./requests/rewriter.js";
import { scratch } from "./samples.js";

afterEach(() => vi.useRealTimers());

async function withPith(replies, { settings = {}, fields = {} } = {}) {
  const folder = scratch();
  const compactor = createCompactor({ store: new DiskStore({ directory: scratch() }), ...settings });
  const { dollars } = await work(replies, { compactor, ...recorderIn(folder, "claude-code") }, fields);
  const report = statsReportSchema.parse(await summarizeStats(folder));
  return { dollars, report, total: report.bill.total };
}

/** After these replies of each turn. */
const losingCache = (replies, pauseMs = 0) =>
  turns(5).map((calls, at) => (_, meter) => {
    if (!replies.includes(at % 10)) return calls;
    meter.evict();
    vi.setSystemTime(Date.now() + pauseMs);
    return calls;
  });
const recoveries = [fetchFirst, [read(1)], [read(2)], [read(3)]];
const inserted = (replies, more) => replies.toSpliced(32, 0, ...more);

test.each([
  ["a warm cache", turns(5)],
  ["a cache for an hour", turns(5), [], { ttl: "1h" }],
  ["a cache that the provider often loses", losingCache([2, 6])],
  ["a cache that runs out between turns", losingCache([9], 600_000)],
  ["a fetch and rereads", turns(5), recoveries],
])("with %s, the saving is within 3 points of the true one", async (_, replies, more = [], fields = {}) => {
  const without = await work(replies, undefined, fields);
  const { dollars, total } = await withPith(inserted(replies, more), { fields });
  expect(total.dollars).toBeCloseTo(dollars, 6);
  const truth = 1 - dollars / without.dollars;
  expect(truth).toBeGreaterThan(0.05);
  expect(Math.abs(total.saved - truth)).toBeLessThan(0.03);
});

test("the report opens with money, by host and by conversation, and gives the rate of rereads", async () => {
  const { report, total } = await withPith(inserted(turns(5), recoveries));
  expect(total).toMatchObject({ requests: 55, fetches: 1, rereads: 3 });
  expect(report.bill).toMatchObject({ hosts: [{ name: "claude-code", ...total }], conversations: [total] });
  const share = `${(100 * total.saved).toFixed(1)}%`;
  const text = renderStats(report);
  expect(text).toMatch(new RegExp(`^Pith saved about \\$[\\d.]+ \\(${share}\\): 55 requests cost \\$`));
  expect(text).toContain("1 fetch (1.8 in 100 requests) and 3 rereads of retired text (5.5 in 100");
  for (const row of ["claude-code", "[\\da-f]{8} +claude-code"])
    expect(text).toMatch(new RegExp(`^${row} .* 55 +\\$.* ${share}$`, "m"));
  expect(text).not.toContain("plain input");
});

const edit = ["Edit", { file_path: "/app/src/part1.py", old_string: "cart", new_string: "basket" }, "Done."];
const listing = ["Bash", { command: "./describe" }, source(99)];

test.each([
  ["a retired file by another tool and path", [[["Read", { file_path: "/app/src/part1.py" }, source(1)]]], 1],
  ["a retired file twice", [[read(1)], [read(1)]], 1],
  ["a retired file that it has edited since", [[edit], [read(1)]], 0],
  ["a file that is still there", [[read(31)]], 0],
  ["a retired command", [[listing]], 1],
  ["a retired command after an edit", [[edit], [listing]], 0],
])("rereads, when the agent asks for %s", async (_, more, rereads) => {
  expect((await withPith(inserted([[listing], ...turns(4).slice(1)], more))).total.rereads).toBe(rereads);
});

test("a view saves its write once, and a read in each later request", async () => {
  const bills = [];
  const compactor = createCompactor({ store: new DiskStore({ directory: scratch() }) });
  await work([[read(1)], [passingRun()], [read(2)]], { compactor, onRequest: ({ bill }) => bills.push(bill) });
  const prices = bills.map(({ dollars, savedTokens }) => savedTokens && (1e6 * dollars.saved) / savedTokens);
  expect(prices).toEqual([0, 0, 5, 0.2].map((price) => expect.closeTo(price, 2)));
});

test("with the profile off, exactly nothing is saved", async () => {
  const { total } = await withPith(losingCache([2, 6]), { settings: { profile: "off" } });
  expect(total).toMatchObject({ saved: 0, tokensWithout: total.tokens });
});

test("no saving is claimed for a history that its host would have summarised", async () => {
  const { total } = await withPith(turns(5), { settings: { contextWindow: 40_000 } });
  expect(total.tokensWithout / total.requests).toBeLessThan(40_000 * 0.85);
});

test("a model without prices gets a share, and no money", async () => {
  const { report, total } = await withPith(turns(3), { fields: { model: "claude-house-9" } });
  expect(total).toMatchObject({ unpriced: 31, dollars: 0 });
  expect(renderStats(report)).toMatch(/^Pith saved about [1-9][\d.]+% of the bill[^$]*$/);
});

test("a request is reported once, without usage too, and a refused one never", async () => {
  const reports = [];
  const compactor = createCompactor({ store: new DiskStore({ directory: scratch() }) });
  const rewrite = rewriter({ compactor, onRequest: (report) => reports.push(report) });
  for (const [status, usage] of [[200, { input: 9 }], [200], [529]]) {
    const attempt = await rewrite(claudeRequest([prompt("Hello.")]), "/v1/messages");
    await attempt.settle(status);
    await attempt.count(usage);
    await attempt.count(undefined);
  }
  expect(reports.map(({ bill }) => bill?.usage)).toEqual([{ input: 9 }, undefined]);
});
