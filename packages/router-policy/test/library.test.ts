import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { MemoryStore, retrieve } from "@pith/ccr-cache";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { createCompactor } from "../src/index.js";
import { passingRun, repeat } from "./outputs.js";

const store = new MemoryStore();
const log = passingRun(212);
const folded = expect.stringMatching(/^… 212 passing tests \(1-212\)\n/);

function listening(options) {
  const errors: string[] = [];
  return { errors, pith: createCompactor({ store, onError: ({ message }) => errors.push(message), ...options }) };
}

describe("inputs", () => {
  const pith = createCompactor({ store, recovery: { tool: "expand" } });

  test.each([
    ["text", log],
    ["output", { output: log }],
    ["content", { toolName: "test", content: log }],
    ["bytes", { stdout: Buffer.from(log), stderr: Buffer.alloc(0) }],
    ["null streams", { stdout: log, stderr: null }],
  ])("given as %s has a view", async (_, input) => {
    expect((await pith.compact(input)).text).toEqual(folded);
    expect((await pith.conversation().compact(input)).text).toEqual(folded);
    expect((await pith.compactHistory([{ role: "tool", input }]))[0].text).toEqual(folded);
  });

  test("an output beside stderr keeps both, and nothing gives nothing", async () => {
    expect((await pith.compact({ output: "out", stderr: "err" })).text).toBe("out\nerr");
    expect((await pith.compact(undefined)).text).toBe("");
  });

  test.each([
    ["the recovery tool's result", { toolName: "expand", args: { id: "p1" } }],
    ["words after a command", { toolName: "run", args: { command: "cat", args: ["a.txt"] } }],
    ["words beside a command", { command: "cat", args: ["a.txt"] }],
    ["arguments as JSON", { toolName: "bash", args: '{"command":"cat a.txt"}' }],
    ["OpenAI's shell", { toolName: "shell", args: { action: { commands: ["cat a.txt"] } } }],
    [
      "OpenAI's local_shell",
      { toolName: "local_shell", args: { action: { type: "exec", command: ["cat", "a.txt"] } } },
    ],
    ["Anthropic's memory", { toolName: "memory", args: { command: "view", path: "/memories/a.txt" } }],
    ["a read tool", { toolName: "read_file" }],
  ])("%s stays exact", async (_, call) => {
    expect((await pith.compact({ ...call, stdout: log })).text).toBe(log);
    expect((await pith.compact({ ...call, output: log })).text).toBe(log);
  });
});

describe("options", () => {
  const rule = { id: "ship", family: "ship", match: { argv0: ["ship"] }, routine: [{ label: "x", lines: ["ok"] }] };

  test.each([
    [{ store: undefined }, /store: must be a store/],
    [{ profile: "auto" }, /profile/],
    [{ budget: "4000" }, /budget/],
    [{ maxChars: 0 }, /maxChars/],
    [{ budget: Number.NaN }, /budget/],
    [{ budgte: 1 }, /budgte/],
    [{ recovery: "expand" }, /recovery/],
    [{ when: "exitCode ==" }, /when/],
    [{ onError: true }, /onError/],
    [{ rules: rule }, /rules: must be a list/],
    [{ rules: [rule, { ...rule, detect: ["("] }] }, /rules\[1\] \(ship\): detect\[0\]/],
    [{ rules: [{ ...rule, routine: "ok" }] }, /rules\[0\] \(ship\): routine/],
    [{ rules: [{ ...rule, when: "exitcode > 0" }] }, /rules\[0\] \(ship\): when: .*exitcode/],
    [{ rules: [null] }, /rules\[0\]/],
    [{ planners: [{ id: "a" }] }, /planners\[0\]/],
    [{ reducers: [() => {}] }, /reducers\[0\]/],
  ])("%j throws when the compactor is made", (options, message) => {
    expect(() => createCompactor({ store, ...options })).toThrow(message);
  });

  test("a size may be computed or endless, and an option undefined", async () => {
    const pith = createCompactor({ store, budget: 4000 / 3, maxChars: Infinity, when: undefined });
    expect((await pith.compact(log)).text).toEqual(folded);
  });

  test("onError hears of a store that fails, and may fail itself", async () => {
    const broken = { put: () => Promise.reject(new Error("full")), get: store.get };
    const { pith, errors } = listening({ store: broken });
    expect((await pith.compact(log)).text).toBe(log);
    expect(errors).toEqual(["full"]);
    const onError = () => expect.unreachable();
    expect((await createCompactor({ store: broken, onError }).compact(log)).text).toBe(log);
  });

  test("onError hears of a rule that runs out of time", async () => {
    const { pith, errors } = listening({ rules: [{ ...rule, match: undefined, detect: ["(a+)+$"] }] });
    expect((await pith.compact(`${"a".repeat(60)}!\n${log}`)).report.passed).toBe("fault");
    expect(errors).toEqual([expect.stringMatching(/timed out/)]);
  });
});

describe("plans from outside", () => {
  const parcels = repeat(40, (n) => `shipped parcel ${n} to the depot\n`);
  const failed = { stdout: `${parcels}error: the van is full\n`, exitCode: 1 };
  const all = (lines, span) => [{ from: 0, to: lines.count, ...span }];
  const planner = (span) => ({ planners: [{ id: "mine", plan: async (lines) => all(lines, span) }] });
  const stretch = (span) => ({ reducers: [{ id: "mine", opens: () => true, reduce: (lines) => all(lines, span) }] });
  const fold = { kind: "fold", label: "all good" };
  const reshape = { kind: "reshape", parts: ["all good"] };
  const page = readFileSync(new URL("../../../docs/own-reducers.md", import.meta.url), "utf8");
  const most = { kind: "show", from: 0, to: 1 };
  const ruleFor = (more) => ({
    rules: [
      {
        id: "mine",
        family: "mine",
        detect: ["shipped "],
        routine: [{ label: "parcels", lines: ["shipped "], ...more }],
      },
    ],
  });
  const damaged = { stdout: `${parcels}shipped parcel 41 FAILED: torn\n${parcels}done\n`, exitCode: 1 };

  test("a rule with unlessFailed shows a line that itself reports a failure", async () => {
    const { text, report } = await createCompactor({ store, ...ruleFor({ unlessFailed: true }) }).compact(damaged);
    expect(text).toContain("… 40 parcels (1-80)\nshipped parcel 41 FAILED: torn\n");
    expect(report.passedOver).toBeUndefined();
  });

  test.each([
    ["a planner's fold of a failed run", planner(fold), failed, /all of a failed run/],
    ["that of a run with no word of failure", planner(fold), { stdout: parcels, exitCode: 1 }, /all of a failed run/],
    ["that of a run with no exit code", planner(fold), { stdout: failed.stdout }, /every failure/],
    ["a planner's reshape", planner(reshape), { stdout: parcels, exitCode: 0 }, /only show and fold/],
    ["a planner's long label", planner({ ...fold, label: "all good ".repeat(9) }), failed, /80 characters/],
    ["a rule's fold of the only failure", ruleFor({}), damaged, /every failure/],
    ["a reducer's fold of a failed run", stretch(fold), failed, /all of a failed run/],
    ["a reducer's reshape of one", stretch(reshape), failed, /every failure/],
    ["a reducer that throws", { reducers: [{ id: "mine", apply: () => most.no.such }] }, failed, /such/],
    ["a reducer that is async", { reducers: [{ id: "mine", apply: async () => most.no.such }] }, failed, /promise/],
    [
      "one that plans a stretch so",
      { reducers: [{ id: "mine", opens: () => true, reduce: async () => 1 }] },
      failed,
      /promise/,
    ],
    ["a mark on no line", { reducers: [{ id: "mine", apply: (draft) => draft.fold(99, "a") }] }, failed, /not have/],
  ])("%s is refused", async (_, options, input, message) => {
    const { pith, errors } = listening(options);
    const plain = await createCompactor({ store }).compact(input);
    const passedOver = [expect.stringMatching(/^mine: /)];
    expect(await pith.compact(input)).toEqual({ ...plain, report: { ...plain.report, passedOver } });
    expect(errors[0]).toMatch(message);
  });

  test.each([
    ["stretch", stretch(reshape)],
    [
      "line",
      { reducers: [{ id: "mine", apply: (draft) => [...Array(40).keys()].map((n) => draft.rewrite(n, `${n}`)) }] },
    ],
  ])("a reducer's reshape of a %s is stored, and not made in the light profile", async (_, options) => {
    const pith = createCompactor({ store, ...options });
    const { id, report } = await pith.compact({ stdout: parcels, exitCode: 0 });
    expect(String(await retrieve(store, id))).toBe(parcels);
    expect(report.applied).toContain(options.reducers[0].id);
    expect((await pith.compact({ stdout: parcels, exitCode: 0 }, { profile: "light" })).text).toBe(parcels);
  });

  test("a fold without a label is named as the cause", async () => {
    const pith = createCompactor({ store, reducers: [{ id: "mine", apply: (draft) => draft.fold(0) }] });
    expect((await pith.compact(parcels)).report.passedOver).toEqual(["mine: A reducer folded lines without a label"]);
  });

  test("a draft that is marked after its reducer has returned reaches no plan", async () => {
    const drafts = [];
    const markAll = () => drafts.map((draft) => draft.foldRecord(0, draft.lines.count, "passing tests"));
    const input = { stdout: `${passingRun(90)}FAILED tests/test_cart.py::test_tax - KeyError\n`, exitCode: 1 };
    const expected = (await createCompactor({ store }).compact(input)).text;
    const reducers = [
      { id: "late", apply: markAll },
      { id: "keeper", apply: (draft) => drafts.push(draft) },
      { id: "later", apply: markAll },
    ];
    for (const _ of ["first", "second"])
      expect((await createCompactor({ store, reducers }).compact(input)).text).toBe(expected);
    expect(expected).toContain("test_tax - KeyError");
  });

  test("the reducer of the docs compiles as an OwnReducer", () => {
    const file = fileURLToPath(new URL("../src/from-the-docs.ts", import.meta.url));
    const source = `import type { OwnReducer } from "./own-draft.js";\n${/^const probes = .*?^};$/ms.exec(page)[0]}`;
    const options = { strict: true, types: [], module: ts.ModuleKind.NodeNext, customConditions: ["@pith/source"] };
    const host = ts.createCompilerHost(options);
    host.readFile = (name) =>
      resolve(name) === file ? source.replace("probes =", "probes: OwnReducer =") : ts.sys.readFile(name);
    const program = ts.createProgram([file], options, host);
    const problems = program.getSemanticDiagnostics(program.getSourceFile(file));
    expect(problems.map(({ messageText }) => messageText)).toEqual([]);
  });

  test("the reducer of the docs gives the view that they show", async () => {
    const [, code, view] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(page);
    let printed = "";
    const body = code.replace(/^import .*/gm, "");
    const run = new (async () => {}).constructor("createCompactor", "MemoryStore", "console", body);
    await run(createCompactor, MemoryStore, { log: (text) => (printed += `${text}\n`) });
    expect(printed).toBe(view);
  });
});
