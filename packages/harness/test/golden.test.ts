import { expect, test } from "vitest";
import { project } from "./project.js";

const small = { description: "small", input: { stdout: "one\ntwo\n" } };
const steps = Array.from({ length: 300 }, (_, at) => `polishing widget ${at}\n`).join("");
const long = {
  description: "a rule of its own",
  input: { command: "widget", stdout: `${steps}widget 7 is cracked\n`, exitCode: 1 },
  rules: [{ id: "w", family: "w", match: { argv0: ["widget"] }, routine: [{ label: "chores", lines: ["polishing"] }] }],
};

test("the view must be expectedOutput, but for trailing whitespace", async () => {
  const { cases } = await project({
    "a.json": { ...small, expectedOutput: "one\ntwo \n\n" },
    "b.json": { ...small, expectedOutput: "one\n2" },
  }).run();
  expect(cases.map(({ status }) => status)).toEqual(["passed", "failed"]);
  expect(cases[1].error.diff).toBe("--- expected\n+++ actual\n@@ -1,2 +1,2 @@\n one\n-2\n+two");
});

test("--update fills in a missing expectedOutput, with the fixture's rules and options", async () => {
  const own = project({ "full.json": long, "off.json": { ...long, options: { profile: "off" } } });
  expect((await own.failures())[0]).toBe("full.json: no expectedOutput; --update writes it");
  expect(await own.failures({ update: true })).toEqual([]);
  expect(JSON.parse(own.read("full.json"))).toEqual({ ...long, expectedOutput: expect.stringContaining("chores") });
  expect(JSON.parse(own.read("off.json")).expectedOutput).toBe(long.input.stdout.trimEnd());
  expect(await own.run()).toMatchObject({ passed: 2, failed: 0 });
});

test("--update never pins a view that lost a fact", async () => {
  const fixture = { ...long, mustKeep: [["absent", "7 is   cracked"], "polishing widget 150"] };
  const own = project({ "t.json": fixture });
  expect(await own.failures({ update: true })).toEqual([
    't.json: the view lost what mustKeep lists: "polishing widget 150"',
  ]);
  expect(own.read("t.json")).toBe(JSON.stringify(fixture));
});

test("an unknown key names the file and the place", async () => {
  const own = project({ "t.json": { description: "typo", input: { stdot: "" }, expectedOutput: "" } });
  expect((await own.failures())[0]).toContain('t.json: input: unknown key "stdot"');
});

test("a file saved with a byte order mark, CRLF and capitals runs", async () => {
  const text = `\uFEFF${JSON.stringify({ ...small, expectedOutput: "one\ntwo" }, null, 2).replaceAll("\n", "\r\n")}`;
  expect(await project({ "T.JSON": text }).run()).toMatchObject({ passed: 1 });
});
