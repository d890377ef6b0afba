import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { samples } from "./samples.js";
import { fuzz, viewOf } from "./view-of.js";

const PIECES = [
  "\n",
  "\n\n",
  " ",
  ":",
  "-",
  "|",
  '"',
  "\\",
  "{",
  "]",
  ",",
  "/",
  "--\n",
  "<",
  "é",
  "😀",
  "\t",
  "@@",
  "0",
];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom("", ...PIECES)), { maxLength: 4 });
const budgets = fc.constantFrom(60, 400, 4000);

function edited(text, changes) {
  return changes.reduce((result, [place, removed, inserted]) => {
    const at = place % (result.length + 1);
    return result.slice(0, at) + inserted + result.slice(at + removed);
  }, text);
}

/** The text that no fold or cut names. */
function unmarked({ lines, plan }) {
  const characters = lines.text.split("");
  for (const span of plan) {
    if (span.kind === "fold") characters.fill(" ", lines.start(span.from), lines.start(span.to));
    for (const part of span.parts ?? []) if (typeof part !== "string") characters.fill(" ", part.start, part.end);
  }
  return characters.join("");
}

/** What `git log` says twice: the names of its fields, the day of the week, and totals of the counts above them. */
const DERIVED = /^(?:commit|Author|Date|Mon|files?|changed|insertions?|deletions?)$/;

describe.each(Object.entries(samples))("%s", (_, { command, make }) => {
  it("gets shorter, with and without its command", () => {
    const text = make(60);
    expect(viewOf(text, command).view.length).toBeLessThanOrEqual(text.length);
    expect(viewOf(text, command).view).not.toBe(text);
    if (command !== "ls -R") expect(viewOf(text).view).not.toBe(text);
  });

  it("stays near the budget at any length", () => {
    expect(viewOf(make(20_000), command).view.length).toBeLessThan(command === "git diff" ? 100_000 : 35_000);
  });

  it("reads the same with CRLF and a byte order mark", () => {
    const text = make(30);
    const ranges = /\(c\d+-\d+\)/g;
    const saved = viewOf(`\ufeff${text.replaceAll("\n", "\r\n")}`, command).view;
    expect(saved.replace(ranges, "")).toBe(viewOf(text, command).view.replace(ranges, ""));
  });

  it("keeps every word that no mark names, however it is damaged", () => {
    const property = fc.property(fc.integer({ min: 1, max: 130 }), edits, budgets, (count, changes, budget) => {
      const result = viewOf(edited(make(count), changes), command, { budget });
      const words = new Set(unmarked(result).match(/[\p{L}\p{N}_]{3,}/gu));
      expect([...words].filter((word) => !result.view.includes(word) && !DERIVED.test(word))).toEqual([]);
    });
    fc.assert(property, fuzz);
  });

  it("leaves nothing out in the light profile, and leaves a whole view as it is", () => {
    const property = fc.property(fc.integer({ min: 1, max: 60 }), edits, fc.boolean(), (count, changes, mayFold) => {
      const { view, lossy } = viewOf(edited(make(count), changes), command, { mayFold });
      if (!mayFold) expect(lossy).toBe(false);
      if (!lossy) expect(viewOf(view, command, { mayFold }).view).toBe(view);
    });
    fc.assert(property, fuzz);
  });
});
