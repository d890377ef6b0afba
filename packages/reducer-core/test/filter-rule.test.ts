import { parseRule } from "@pith/fixture-schema";
import { expect, test } from "vitest";
import { checkRule } from "../src/index.js";
import { repeat, view } from "./view.js";

const steps = (from, count) => repeat(count, (at) => `step ${from + at}: polishing the next widget with care`);
const apply = (rule, text, exitCode = 0, others = []) =>
  view(text, {
    rules: [
      ...others,
      parseRule({ id: "w", family: "w", match: { toolNames: ["exec"], argv0: ["widget"] }, ...rule }, "rule"),
    ],
    commands: [["widget", "make"]],
    commandLine: "widget make",
    toolName: "Bash",
    exitCode,
  });

test("what skipPatterns drops is folded", () => {
  expect(apply({ filters: { skipPatterns: ["(?i)^STEP"] } }, `begin\n${steps(1, 9)}end\n`)).toBe(
    "begin\n… 9 lines (2-10)\nend\n",
  );
});

test("keepPatterns keep their lines, and the failures of a failed run", () => {
  const text = `${steps(1, 5)}total 5\n${steps(6, 5)}fatal: no glue\n`;
  expect(apply({ filters: { keepPatterns: ["^total"] } }, text, 1)).toBe(
    "… 5 lines (1-5)\ntotal 5\n… 5 lines (7-11)\nfatal: no glue\n",
  );
});

test("a failed run has its own head and tail", () => {
  const rule = { summarize: { head: 1, tail: 0 }, failure: { preserveOnFailure: true, head: 0, tail: 1 } };
  expect(apply(rule, steps(1, 9))).toBe(`${steps(1, 1)}… 8 lines (2-9)\n`);
  expect(apply(rule, steps(1, 9), 2)).toBe(`… 8 lines (1-8)\n${steps(9, 1)}`);
});

test("dedupeAdjacent folds a line said again", () => {
  expect(apply({ transforms: { dedupeAdjacent: true } }, steps(1, 1).repeat(5))).toBe(
    `${steps(1, 1)}… 4 lines (2-5)\n`,
  );
});

test.each([
  ["preKeep", "total 9\n[counted: 9 steps]\n"],
  ["postKeep", "total 9\n"],
])("counters count %s", (counterSource, end) => {
  const rule = {
    filters: { keepPatterns: ["^total"] },
    counters: [{ name: "step", pattern: "^STEP", flags: "i" }],
    counterSource,
  };
  expect(apply(rule, `${steps(1, 9)}total 9\n`)).toBe(`… 9 lines (1-9)\n${end}`);
});

test.each([
  { matchOutput: [{ pattern: "polishing", message: "widgets: ok" }] },
  { filters: { skipPatterns: ["."] }, onEmpty: "widgets: ok" },
  { onEmpty: "widgets: ok", match: { argv0: ["widget"] }, filters: { skipPatterns: ["^step"] } },
])("a canned message labels only a run that did not fail: %o", (rule) => {
  expect(apply(rule, steps(1, 20))).toBe("… widgets: ok (1-20)\n");
  expect(apply(rule, steps(1, 20), 1)).not.toContain("widgets: ok");
});

test("the rule of the highest priority wins", () => {
  const other = {
    id: "x",
    family: "x",
    priority: 5,
    match: { commandIncludes: ["make"] },
    summarize: { head: 0, tail: 1 },
  };
  expect(apply({ summarize: { head: 1, tail: 0 } }, steps(1, 9), 0, [other])).toBe(`… 8 lines (1-8)\n${steps(9, 1)}`);
});

test("commandIncludes matches whole words, and argv0 a wrapper too", () => {
  const shown = (match, commandLine) =>
    view(steps(1, 9), { rules: [{ id: "w", family: "w", match, summarize: { head: 0, tail: 0 } }], commandLine });
  expect(shown({ commandIncludes: ["tsc"] }, "npx tsc -b")).toBe("… 9 lines (1-9)\n");
  expect(shown({ commandIncludes: ["tsc"] }, "node check.js tsconfig.json")).toBe(steps(1, 9));
  expect(shown({ argv0: ["uv"] }, "uv run widget")).toBe("… 9 lines (1-9)\n");
});

test("checkRule names a bad pattern and a rule that never applies", () => {
  expect(checkRule({ id: "a", family: "a", routine: [{ label: "x", lines: ["ok", "("] }] })).toEqual([
    expect.stringContaining("routine[0].lines[1]: Invalid regular expression"),
    "has neither match nor detect, so it never applies",
  ]);
});
