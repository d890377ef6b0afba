import { expect, test } from "vitest";
import { prose, result } from "./histories.js";
import { after, END_OF_TURN, isRetired, read, reply, run, tool } from "./retired.js";

const edit = (file_path) => tool("Edit", { file_path, old_string: "a", new_string: "b" }, "Updated.");
const DENIED = "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n";
const plan = (...states) => [
  reply(),
  tool("TodoWrite", { todos: states.map((status) => ({ content: "Do it", status })) }, "Noted."),
];

test.each([
  ["old output", [run("make", 1)], [true]],
  ["a file that was left alone", [read("a.py", 1)], [true]],
  ["a failure that was not run again", [run("pytest a", 1, 1), run("pytest b", 2)], [false, true]],
  ["a failure in a line that also reads", [run("sed -n 1,9p a.py && pytest", 1, 1)], [false]],
  ["a failure's earlier run", [run("pytest a", 1, 1), run("pytest a 2>&1 | tail -50", 2, 1)], [true, false]],
  ["a failure that a wider run has passed", [run("pytest a -x", 1, 1), run("pytest", 2)], [true, true]],
  ["a failure whose code a pipe hid", [result("go test | tail", `${prose(1, 40)}FAIL\tcart\t0.2s\n`)], [false]],
  [
    "instructions and plans",
    [read("AGENTS.md", 1), run("cat .claude/skills/ship/SKILL.md", 2), read("docs/plan.md", 3)],
    [false, false, false],
  ],
  [
    "a result of 150 tokens or less",
    [result("./short", "ready to go\n".repeat(30)), result("./long", prose(1, 30))],
    [false, true],
  ],
  ["what the user said in a denial", [result("rm -r build", DENIED + "No, keep it.\n".repeat(300))], [false]],
  [
    "the guides that an instruction file points to",
    [
      tool("Read", { file_path: "/app/AGENTS.md" }, "Follow [the style](./docs/style.md)."),
      read("/app/docs/style.md", 1),
      read("/app/docs/api.md", 2),
    ],
    [false, false, true],
  ],
  ["the latest status with changes", [run("git status", 1), run("git status --short", 2)], [true, false]],
  ["a status that a later one has cleared", [run("git status", 1), result("git status -s", "")], [true, false]],
  ["a plan's older copy", [read("PLAN.md", 1), read("PLAN.md", 2)], [true, false]],
  [
    "a guide that the agent changes, unlike an instruction file",
    [read("skills/ship/SKILL.md", 1), read("CLAUDE.md", 2), edit("skills/ship/SKILL.md"), edit("CLAUDE.md")],
    [true, false, false, false],
  ],
  [
    "a plan that a later one has followed",
    [tool("ExitPlanMode", {}, prose(1, 60)), read("plans/a.md", 2), tool("ExitPlanMode", {}, prose(3, 60))],
    [true, true, false],
  ],
  [
    "a plan that is only approved, or read beside others",
    [read("plans/a.md", 1), read("plans/b.md", 2), tool("ExitPlanMode", {}, "The user has approved your plan.")],
    [false, false, false],
  ],
  [
    "an earlier plan that the agent still ticks off",
    [read("plans/a.md", 1), tool("Write", { file_path: "plans/b.md", content: "Go." }, "Done."), edit("plans/a.md")],
    [false, false, false],
  ],
  [
    "what the user answered, a skill and a list of steps",
    ["Skill", "AskUserQuestion", "TodoWrite"].map((name, at) => tool(name, {}, prose(at, 60))),
    [false, false, false],
  ],
])("whether it goes: %s", async (_, subject, expected) => {
  expect((await after(subject)).slice(0, subject.length).map(isRetired)).toEqual(expected);
});

test.each(["Agent", "subagent", "wait_agent"])("the answer of %s stays for its turn and 20 replies", async (name) => {
  const goes = async (options) => isRetired((await after([tool(name, {}, prose(1, 60))], options))[0]);
  const commit = [reply(), result("git commit -am Mend", "[main 1a2b3c4] Mend")];
  expect([await goes({ replies: 16 }), await goes({ replies: 60, end: commit })]).toEqual([false, false]);
  expect(await goes({ replies: 24 })).toBe(true);
});

test("a commit that still runs is a boundary", async () => {
  const end = [reply(), { role: "tool", input: { command: "git push", stdout: "Running hooks\n", partial: true } }];
  expect(isRetired((await after([read("a.py", 1)], { replies: 60, end }))[0])).toBe(true);
});

test("a denial is not folded as it arrives either", async () => {
  const words = DENIED + "tests/test_a.py::test_b PASSED\n".repeat(300);
  expect((await after([result("pytest -v", words)]))[0].view.text).toBe(words);
});

test.each([
  [
    "the host's reminder",
    { start: [{ role: "user", chars: 60, notes: "<system-reminder>See @docs/style.md</system-reminder>" }] },
  ],
  ["the system prompt", { instructions: () => "See docs/style.md." }],
])("a guide stays that %s points to", async (_, options) => {
  const results = await after([read("/app/docs/style.md", 1), read("/app/notes/style.md", 2)], options);
  expect(results.slice(0, 2).map(isRetired)).toEqual([false, true]);
});

test("the latest results stay", async () => {
  expect((await after([])).slice(-3).map(isRetired)).toEqual([true, true, false]);
});

test("a file in use stays in its latest copy, and an error or a note is no copy", async () => {
  const subject = [
    read("/app/a.py", 1),
    read("/app/a.py", 2),
    tool("Read", { file_path: "/app/a.py" }, "File unchanged."),
    read("/app/b.py", 3),
  ];
  const results = await after(subject, { beside: (at) => (at % 3 === 0 ? [edit("/app/a.py")] : []) });
  expect(results.slice(0, 4).map(isRetired)).toEqual([true, false, false, true]);
});

test("a file is told from another with its base name, and found by a relative path", async () => {
  const subject = [read("/app/a/index.ts", 1), read("/app/b/index.ts", 2)];
  const results = await after(subject, { beside: (at) => (at % 3 === 0 ? [edit("a/index.ts")] : []) });
  expect(results.slice(0, 2).map(isRetired)).toEqual([false, true]);
});

test("a file that was read early in the turn stays while its edits are not committed", async () => {
  const subject = [read("a.py", 1), read("b.py", 2), edit("a.py"), plan("in_progress", "pending")[1]];
  const gone = async (end) => (await after(subject, { replies: 60, end })).slice(0, 2).map(isRetired);
  expect(await gone(plan("completed", "in_progress"))).toEqual([false, true]);
  expect(await gone([reply(), result("git commit -am Mend", "[main 1a2b3c4] Mend")])).toEqual([true, true]);
});

test("a plan that completes no further step is no boundary", async () => {
  const subject = [read("a.py", 1), plan("completed", "pending")[1]];
  await expect(after(subject, { end: plan("completed", "in_progress") })).rejects.toThrow("no batch");
});

test("a file that the user has just named stays", async () => {
  const end = [END_OF_TURN[0], { role: "user", chars: 20, text: "Now fix b.py." }];
  expect((await after([read("a.py", 1), read("b.py", 2)], { end })).slice(0, 2).map(isRetired)).toEqual([true, false]);
});
