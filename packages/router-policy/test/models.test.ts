import { expect, test } from "vitest";
import { costOf, modelOf } from "../src/index.js";

test.each([
  ["claude-opus-5-5", { input: 4, cacheRead: 0.2, cacheWrite: 5, cacheWriteForAnHour: 8, window: 1e6, isPriced: true }],
  ["anthropic/Claude-Opus-5.5", { input: 4, isPriced: true }],
  ["claude-opus-5", { input: 5 }],
  ["claude-haiku-4-5-20251001", { input: 1, window: 200_000, isPriced: true }],
  ["claude-opus-5-9", { cacheRead: 0.2, window: 1e6, isPriced: false }],
  ["gpt-5.4-mini", { input: 0.75, cacheWrite: 0.75 }],
  ["claude-sonnet-5-6", { input: 2, cacheRead: 0.1, output: 10, window: 1e6, isPriced: true }],
  ["gpt-6.3-astra", { cacheWrite: 10, cacheWriteForAnHour: 20, window: 272_000, cacheReach: 20 }],
  ["gpt-6.2-sol", { window: 500_000 }],
  ["gpt-6.4-sol", { input: 2, isPriced: false }],
  ["gpt-5.5-pro", { input: 30 }],
  ["gemini-3.8-flash", { input: 1.5, cacheRead: 0.15, output: 7.5, summarisedAt: 0.5 }],
  ["gpt-4o", { input: 1, window: 200_000, isPriced: false }],
])("the model %s", (name, expected) => {
  expect(modelOf(name)).toMatchObject(expected);
});

test("the config's prices win, and the others keep their proportion", () => {
  const models = { "opus-5.5": { input: 2, cacheRead: 0.05 } };
  expect(modelOf("claude-opus-5-5", models)).toMatchObject({ input: 2, cacheRead: 0.05, cacheWrite: 2.5, output: 10 });
});

test.each([
  [
    true,
    "claude-fable-5-1 claude-mythos-5-2 claude-opus-5-5 claude-sonnet-5-6 us.anthropic.claude-haiku-5-5-v1 claude-opus-6 opus gpt-6.2-sol gpt-7",
  ],
  [
    false,
    "claude-fable-5 claude-opus-5 claude-opus-4-8 claude-3-7-sonnet claude-sonnet-4-20250514 gpt-6.1-sol gpt-5.5 gemini-3.1-pro kimi-k2",
  ],
])("whether it binds its reasoning is %s of %s", (binds, names) => {
  expect(names.split(" ").filter((name) => modelOf(name).bindsReasoning !== binds)).toEqual([]);
});

test.each([
  ["claude-haiku-5-5", 100_000, 5],
  ["gpt-6.2-sol", 272_000, 2],
  ["gemini-3.1-pro-preview", 200_000, 2],
])("with %s, all input past %i tokens costs %i times as much", (name, size, times) => {
  const perToken = (cacheRead) => costOf({ cacheRead }, modelOf(name)) / cacheRead;
  expect(perToken(size + 1) / perToken(size)).toBeCloseTo(times);
});
