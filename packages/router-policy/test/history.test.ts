import { MemoryStore, retrieve } from "@pith/ccr-cache";
import { estimateTokens } from "@pith/reducer-core";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createCompactor } from "../src/index.js";
import { prose, result, turns } from "./histories.js";
import { runs } from "./outputs.js";

const compactor = (options = {}) => createCompactor({ store: new MemoryStore(), ...options });
const both = { foldRereads: true, retireOldResults: true };
const holds = (...args) => fc.assert(fc.asyncProperty(...args), { ...runs, numRuns: Math.ceil(runs.numRuns / 6) });
const texts = (views) => views.map(({ text }) => text);
const resultsOf = (items) => items.filter(({ role }) => role === "tool");
const isRetired = ({ report }) => report.family === "retired";
const reply = { role: "assistant", chars: 100 };
const requestsOf = (history) => history.map((_, turn) => history.slice(0, turn + 1).flat());

test("a result's bytes never change, and are those of a conversation and of a new process", () =>
  holds(turns, fc.boolean(), async (history, foldRereads) => {
    const pith = compactor({ foldRereads, retireOldResults: false });
    const chat = compactor({ foldRereads }).conversation();
    const expected = texts(await Promise.all(resultsOf(history.flat()).map(({ input }) => chat.compact(input))));
    for (const items of requestsOf(history)) {
      expect(texts(await pith.compactHistory(items))).toEqual(expected.slice(0, resultsOf(items).length));
    }
    expect(texts(await compactor({ foldRereads, retireOldResults: false }).compactHistory(history.flat()))).toEqual(
      expected,
    );
  }));

test("every line behind a mark is in an earlier view of the same request, retiring or not", async () => {
  let marks = 0;
  await holds(turns, fc.boolean(), async (history, retireOldResults) => {
    const pith = compactor({ foldRereads: true, retireOldResults });
    for (const items of requestsOf(history)) {
      const views = await pith.compactHistory(items);
      for (const [at, { text }] of views.entries()) {
        const lines = resultsOf(items)[at].input.stdout.split(/(?<=\n)/);
        const own = new Set(text.split(/(?<=\n)/));
        const earlier = texts(views.slice(0, at)).join("");
        for (const [, from, to] of text.matchAll(/^… (?:same|part of).* \((\d+)-(\d+)\)$/gm)) {
          marks++;
          expect(lines.slice(from - 1, to).filter((line) => !earlier.includes(line) && !own.has(line))).toEqual([]);
        }
      }
    }
  });
  expect(marks).toBeGreaterThan(100);
});

test("retiring keeps a view for every result, spares the latest results, and can be undone by id", async () => {
  let retired = 0;
  await holds(turns, fc.constantFrom(4000, 200_000), async (history, contextWindow) => {
    const store = new MemoryStore();
    const pith = compactor({ ...both, contextWindow, store });
    let before = [];
    for (const [turn, items] of requestsOf(history).entries()) {
      const sent = structuredClone(items);
      const views = await pith.compactHistory(items);
      expect(items).toEqual(sent);
      expect(views).toHaveLength(resultsOf(items).length);
      const old = resultsOf(history.slice(0, turn).flat()).length;
      expect(views.slice(old).some(isRetired)).toBe(false);
      for (const [at, was] of before.entries()) {
        const view = views[at];
        if (view.text === was.text) continue;
        retired++;
        expect([isRetired(was), isRetired(view)]).toEqual([false, true]);
        expect(view.text).toMatch(/^… old .* \(1-\d+\)\n(?:.*\n){0,3}\[.*\]$/);
        expect((await retrieve(store, view.id)).toString()).toBe(resultsOf(items)[at].input.stdout);
      }
      before = views;
    }
    expect(texts(await compactor({ ...both, contextWindow }).compactHistory(history.flat()))).toEqual(texts(before));
  });
  expect(retired).toBeGreaterThan(20);
});

test("12: a result that goes as it came has a reason, each batch is reported, and the figures are those of the text", async () => {
  const seen = new Set();
  const settings = fc.record({
    profile: fc.constantFrom("full", "full", "light", "off"),
    contextWindow: fc.constantFrom(4000, 200_000),
  });
  await holds(turns, settings, async (history, options) => {
    const pith = compactor({ ...both, ...options });
    let before = [];
    for (const items of requestsOf(history)) {
      const { results, report } = await pith.editHistory(items);
      const sent = results.map(({ view }) => view.text);
      const originals = resultsOf(items).map(({ input }) => input.stdout);
      for (const [at, { view }] of results.entries()) {
        expect(view.report.passed !== undefined).toBe(view.text === originals[at]);
        seen.add(view.report.passed ?? view.report.family);
      }
      expect(report.batch !== undefined).toBe(before.some((text, at) => text !== sent[at]));
      const tokensOf = (list) => list.reduce((sum, text) => sum + estimateTokens(text), 0);
      const error = report.foldedTokens + report.retiredTokens - (tokensOf(originals) - tokensOf(sent));
      expect(Math.abs(error)).toBeLessThanOrEqual(tokensOf(originals) * 0.05);
      before = sent;
    }
  });
  expect([...seen]).toEqual(expect.arrayContaining(["retired", "small", "no-saving"]));
});

test("old results are not worked on again, and histories that part share only their start", async () => {
  const plan = vi.fn(async () => undefined);
  const pith = compactor({ planners: [{ id: "spy", plan }] });
  const [a, b, c] = [1, 2, 3].map((seed) => [reply, result("./job", prose(seed, 60))]);
  for (const _ of [1, 2]) await pith.compactHistory([a, b].flat());
  expect(plan).toHaveBeenCalledTimes(2);
  expect((await pith.compactHistory([a, b, b].flat()))[2].text).toContain("… same as last");
  expect((await pith.compactHistory([a, c, b].flat()))[2].text).toBe(b[1].input.stdout);
  expect(plan).toHaveBeenCalledTimes(5);
});

test("a result that its caller has changed in place is not taken for the old one", async () => {
  const pith = compactor();
  const items = [result("./job", prose(1, 60)), result("./job", prose(2, 60))];
  await pith.compactHistory(items);
  items[1].input.stdout = prose(1, 60);
  expect((await pith.compactHistory(items))[1].text).toContain("… same as last");
  items[1].input.command = "cat notes.md";
  expect((await pith.compactHistory(items))[1].text).toBe(prose(1, 60));
});

test("a new process works on no result that the journal has, and opens none", async () => {
  const store = new MemoryStore();
  const open = vi.fn(() => ({ outputs: [{ command: "cat a.md", stdout: prose(1, 60) }], frame: ([text]) => text }));
  const items = Array.from({ length: 40 }, (_, at) => [reply, { role: "result", key: `k${at}`, open }]).flat();
  const { edits, report } = await compactor({ store, contextWindow: 10_000 }).editHistory(items);
  open.mockClear();
  expect((await compactor({ store, profile: "off" }).editHistory(items)).edits).toEqual(edits);
  expect([report.batches > 0, open.mock.calls.length]).toEqual([true, 0]);
});

test("a line of a journal that is cut short, damaged or of a later version costs only itself", async () => {
  const store = new MemoryStore();
  const items = [reply, result("./job", prose(1, 60)), reply, result("./job", prose(1, 60))];
  const { conversation } = (await compactor({ store }).editHistory(items.slice(0, 2))).report;
  for (const line of ['{"v":2,"id":"a"}\n', '{"v":1,"id":7}\n', '{"v":1,"after":"'])
    await store.journals.append(conversation, line);
  const [, view] = await compactor({ store }).compactHistory(items);
  expect(view.text).toContain("… same as last");
  expect((await compactor({ store, profile: "off" }).compactHistory(items))[1]).toEqual(view);
});

test("histories of different scopes share no journal", async () => {
  const store = new MemoryStore();
  const items = [reply, result("./job", prose(1, 60)), reply, result("./job", prose(1, 60))];
  await compactor({ store }).compactHistory(items, { scope: "one" });
  expect((await compactor({ store, profile: "off" }).compactHistory(items, { scope: "other" }))[1].text).toBe(
    prose(1, 60),
  );
});

test.each([
  [false, 0],
  [true, 1],
])("with a journal that lasts (%s), a pause brings so many batches: %i", async (isLasting, batches) => {
  const pith = compactor({ store: new MemoryStore({ isLasting }) });
  const items = [reply, result("cat a.md", prose(1, 100))];
  for (let at = 0; at < 10; at++)
    items.push({ role: "assistant", chars: 40_000 }, { role: "user", chars: 9, text: `Go ${at}.` });
  const options = { model: "claude-opus-5-5" };
  for (let end = 2; end < items.length; end += 2) await pith.editHistory(items.slice(0, end), options);
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 600_000);
  expect((await pith.editHistory(items, options)).report.batches).toBe(batches);
  clock.mockRestore();
});

test("no view points at a result that the server may drop, or has summarised", async () => {
  const run = [reply, result("./job", prose(1, 60))];
  expect((await compactor().compactHistory([...run, ...run], { dropsResults: true }))[1].text).toBe(prose(1, 60));
  expect((await compactor().compactHistory([...run, { role: "summary" }, ...run]))[1].text).toBe(prose(1, 60));
});

test("an edit that comes too late is not recorded", async () => {
  const store = new MemoryStore();
  await expect(compactor({ store }).editHistory([reply, result("./job", "ok")], { until: 0 })).rejects.toThrow(
    "too late",
  );
  expect(await store.journals.list()).toEqual([]);
});
