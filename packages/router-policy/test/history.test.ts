import { MemoryStore, retrieve } from "@pith/ccr-cache";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Memo } from "../src/conversation/memo.js";
import { createCompactor } from "../src/index.js";
import { prose, result, turns } from "./histories.js";
import { runs } from "./outputs.js";

const store = new MemoryStore();
const compactor = (options = {}) => createCompactor({ store, ...options });
const both = { foldRereads: true, retireOldResults: true };
const holds = (...args) => fc.assert(fc.asyncProperty(...args), { ...runs, numRuns: Math.ceil(runs.numRuns / 6) });
const texts = (views) => views.map(({ text }) => text);
const resultsOf = (items) => items.filter(({ role }) => role === "tool");
const isRetired = ({ report }) => report.family === "retired";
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
      for (const [at, { plan = [] }] of views.entries()) {
        const lines = resultsOf(items)[at].input.stdout.split(/(?<=\n)/);
        const own = new Set(plan.flatMap(({ kind, from, to }) => (kind === "show" ? lines.slice(from, to) : [])));
        const earlier = texts(views.slice(0, at)).join("");
        for (const { from, to } of plan.filter(({ label }) => label?.startsWith("same"))) {
          marks++;
          expect(lines.slice(from, to).filter((line) => !earlier.includes(line) && !own.has(line))).toEqual([]);
        }
      }
    }
  });
  expect(marks).toBeGreaterThan(100);
});

test("retiring keeps a view for every result, spares the latest turns, and can be undone by id", async () => {
  let retired = 0;
  await holds(turns, fc.constantFrom(4000, 200_000), async (history, contextWindow) => {
    const pith = compactor({ ...both, contextWindow });
    let before = [];
    for (const [turn, items] of requestsOf(history).entries()) {
      const sent = structuredClone(items);
      const views = await pith.compactHistory(items);
      expect(items).toEqual(sent);
      expect(views).toHaveLength(resultsOf(items).length);
      const old = resultsOf(history.slice(0, Math.max(0, turn - 2)).flat()).length;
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

test("old results are not worked on again, and histories that part share only their start", async () => {
  const plan = vi.fn(async () => undefined);
  const pith = compactor({ planners: [{ id: "spy", plan }] });
  const [a, b, c] = [1, 2, 3].map((seed) => result("./job", prose(seed, 60)));
  await Promise.all([pith.compactHistory([a, b]), pith.compactHistory([a, b])]);
  expect(plan).toHaveBeenCalledTimes(2);
  expect((await pith.compactHistory([a, b, b]))[2].text).toContain("… same as last");
  expect((await pith.compactHistory([a, c, b]))[2].text).toBe(b.input.stdout);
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

test("the memo drops what was used least recently", async () => {
  const memo = new Memo(2);
  const made = [];
  for (const key of "abacab") await memo.get(key, 1, async () => made.push(key));
  expect(made.join("")).toBe("abcb");
});
