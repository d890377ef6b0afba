import { MemoryStore } from "@pith/ccr-cache";
import { expect, test } from "vitest";
import { createCompactor } from "../src/index.js";
import { prose, result } from "./histories.js";
import { reply } from "./retired.js";

const compactor = (options = {}) => createCompactor({ store: new MemoryStore(), ...options });

/** What 80 requests pay for their input, and the replies at which an earlier result changed. */
async function play(options, step, request = {}) {
  const pith = compactor(options);
  const items = [];
  const batches = [];
  let [paid, cached] = [0, 0];
  for (let at = 0; at < 80; at++) {
    items.push(...step(at));
    const { tokens, batch, rewrittenTokens, readPrice, writePrice } = (await pith.editHistory(items, request)).report;
    if (batch) batches.push(at);
    const held = Math.min(cached, tokens) - (batch ? Math.min(cached, tokens, rewrittenTokens + 2000) : 0);
    paid += held * readPrice + (tokens - held) * writePrice;
    cached = tokens;
  }
  return { paid, batches };
}

test.each([
  [1, {}],
  [4, {}],
  [1, { model: "claude-opus-5", canMark: true }],
  [1, { model: "claude-fable-5", cachesForAnHour: true }],
])("with a large read every %i replies and %j, batches lower the bill", async (gap, request) => {
  const step = (at) => [reply(), result(`cat part${at}.md`, prose(at, at % gap ? 1 : 100))];
  const [on, off] = [await play({}, step, request), await play({ retireOldResults: false }, step, request)];
  expect(off.batches).toEqual([]);
  expect(on.batches.length).toBeLessThan(20);
  expect(on.paid).toBeLessThan(off.paid * 0.98);
});

test("results that would cost more to retire than to keep stay, until the window is nearly full", async () => {
  const step = (at) => [reply(4000), result(`cat part${at}.md`, prose(at, 25))];
  expect((await play({}, step)).batches).toEqual([]);
  const [first, ...later] = (await play({ models: { local: { window: 120_000 } } }, step, { model: "local-7b-chat" }))
    .batches;
  expect(first).toBeGreaterThan(45);
  expect(later.length).toBeLessThan(2);
});

test.each([
  ["the light profile", { profile: "light" }],
  ["a failing store", { store: { put: () => Promise.reject(new Error("full")) } }],
])("nothing is retired with %s", async (_, options) => {
  expect((await play(options, (at) => [reply(), result("./job", prose(at, 100))])).batches).toEqual([]);
});

test("at a full window the history goes on, even if the store fails", async () => {
  const store = { put: () => Promise.reject(new Error("full")) };
  const { batches } = await play({ store, contextWindow: 50_000 }, (at) => [reply(), result("./job", prose(at, 100))]);
  expect(batches[0]).toBeGreaterThan(15);
});
