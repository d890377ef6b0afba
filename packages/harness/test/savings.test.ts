import { parseWith, savingsReportSchema } from "@pith/fixture-schema/zod";
import { describe, expect, test } from "vitest";
import { lostFacts } from "../src/savings/facts.js";
import { scoreCase, totalsOf } from "../src/savings/score.js";
import { project } from "./project.js";

const labelled = (stdout, more = {}) => ({
  category: "test",
  input: { command: "make", stdout },
  mustKeep: [],
  ...more,
});
/** One token for each word. */
const words = (count) => " one".repeat(count);

test("a fact is kept in spite of colours and spacing, and one wording of a list is enough", () => {
  const facts = ["2 failed, 3 passed", ["nowhere", "3  passed"], "4 passed", ["a b", "Failed"]];
  expect(lostFacts("\x1b[31m2 failed\x1b[0m,\n  3 passed", facts)).toEqual(["4 passed", ["a b", "Failed"]]);
});

test.each([
  ["a complete view", { mustKeep: ["one"] }, true],
  ["a lost fact", { mustKeep: ["one", "two"] }, false],
  ["a misleading phrase", { mustNotSay: ["one one"] }, false],
  ["a changed exact output", { exact: true }, false],
])("%s decides whether the original is paid for too", (_, labels, complete) => {
  expect(scoreCase("a", labelled(words(100), labels), words(10))).toMatchObject({
    complete,
    cost: complete ? 0.1 : 1.1,
  });
});

test("cost weighs cases by size, mean cost does not, and doing nothing scores 1", () => {
  const scores = [scoreCase("a", labelled(words(90)), words(9)), scoreCase("b", labelled(words(10)), words(10))];
  expect(totalsOf(scores)).toMatchObject({ cost: 0.19, meanCost: 0.55, medianViewTokens: 9.5 });
  expect(totalsOf([scoreCase("empty", labelled(""), "")])).toMatchObject({ cost: 1, meanCost: 1 });
});

test("the JSON report has every case and category, and tells cases of one name apart", async () => {
  const { cli } = project({
    "a/x.case.json": labelled("<|endoftext|> 4 passed", { mustKeep: ["4 passed"] }),
    "b/x.case.json": `\uFEFF${JSON.stringify(labelled("ok", { category: "build", mustKeep: ["built"] }))}\r\n`,
    "b/other.json": {},
  });
  const { code, stdout } = await cli("report", "a", "b", "a/x.case.json", "--format", "json");
  expect(code).toBe(1);
  expect(parseWith(savingsReportSchema, JSON.parse(stdout), "report")).toMatchObject({
    total: { cases: 2, complete: 1, facts: 2, factsKept: 1 },
    categories: [
      { name: "build", cost: 2 },
      { name: "test", cost: 1 },
    ],
    cases: [{ name: "a/x" }, { name: "b/x", lost: ["built"] }],
  });
});

test("as a fixture, a case fails on a lost fact", async () => {
  const { failures } = project({
    "a.case.json": labelled("ok", { mustKeep: ["ok"] }),
    "b.case.json": labelled("ok", { mustKeep: ["no"] }),
  });
  expect(await failures()).toEqual([expect.stringMatching(/^b.*: lost "no"$/)]);
});

describe("another compactor", () => {
  const report = (script, ...more) =>
    project({ "a.case.json": labelled("first\nsecond\n", { mustKeep: ["first", "second"] }), "c.cjs": script }).cli(
      ...["report", ".", "--compactor", `"${process.execPath}" c.cjs`, ...more],
    );

  test("is given the execution and scored on its inlineText", async () => {
    const { code, stdout } = await report(`
      const { stdout } = JSON.parse(require("fs").readFileSync(process.platform === "win32" ? 0 : "/dev/stdin", "utf8"));
      console.log(JSON.stringify({ inlineText: stdout.split("\\n")[0] }));`);
    expect(code).toBe(1);
    expect(stdout).toContain('a: lost "second"');
    expect(stdout).not.toContain('lost "first"');
  });

  test.each([
    ["console.error('no licence'); process.exit(3)", "the compactor ended with 3: no licence", []],
    ["console.log('hello')", "the compactor's output: is not valid JSON", []],
    ["console.log('null')", "the compactor gave no inlineText", []],
    ["setInterval(() => {}, 1000)", "the compactor gave no answer in 300 ms", ["--timeout", "300"]],
  ])("that fails gets no score: %s", async (script, message, more) => {
    expect(await report(script, ...more)).toEqual({
      code: 2,
      stdout: "",
      stderr: `pith-harness: a.case.json: ${message}\n`,
    });
  });
});

test("as fixtures, the cases add their views' tokens to the run's metrics", async () => {
  const own = project({ "a.case.json": labelled(words(3)), "b.case.json": labelled(words(4)) });
  expect((await own.run()).metrics).toEqual({ viewTokens: 7 });
});
