import { MemoryStore } from "@pith/ccr-cache";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { createCompactor, originalOf } from "../src/index.js";
import { prose } from "./histories.js";
import { corpus, passingRun, repeat } from "./outputs.js";

const compact = (input, options) => createCompactor({ store: new MemoryStore(), ...options }).compact(input);
const small = passingRun(25);

test("no view of the corpus leaves anything out to save less than about 500 tokens", async () => {
  for (const { name, input } of corpus) {
    const { text, id } = await compact(input);
    if (id) expect(countTokens(originalOf(input)) - countTokens(text), name).toBeGreaterThan(350);
  }
});

test("a small saving is passed up in a large output too, and colours still go", async () => {
  const text = prose(1, 80) + small;
  expect(await compact(text.replaceAll("PASSED", "\x1b[32mPASSED\x1b[0m"))).toMatchObject({ text, footer: "" });
});

test("a short CI log keeps its timestamps", async () => {
  const log = repeat(12, (at) => `2027-01-01T10:00:00.1234567Z ##[group]Run step ${at}`);
  expect((await compact(log)).text).toBe(log);
});

test.each([
  { minSaving: 100 },
  { budget: 100 },
  { maxLines: 10 },
  {
    rules: [
      { id: "mine", family: "own", detect: ["tests/"], routine: [{ label: "passing tests", lines: ["tests/"] }] },
    ],
  },
])("with %j, a small output is folded", async (options) => {
  expect((await compact(small)).text).toBe(small);
  expect((await compact(small, options)).text).toContain("… 25 passing tests");
});

test("a rule of the user's that folds nothing does not lift the floor", async () => {
  const rules = [{ id: "mine", family: "own", detect: ["shipit"], routine: [{ label: "files", lines: ["sent"] }] }];
  expect((await compact(small, { rules })).text).toBe(small);
});
