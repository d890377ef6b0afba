import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ownTranscripts } from "../src/replay/index.js";
import { Translation } from "../src/replay/translate.js";
import { scratch } from "./samples.js";
import { item, jsonLines, read, reply, result, tokenCount, usage, use, user } from "./transcripts.js";

const recorded = (name) => readFileSync(new URL(`../../../fixtures/cli/replay/${name}.jsonl`, import.meta.url), "utf8");
const lengths = (threads) => threads.map(({ steps }) => steps.length);

test.each(["claude-code", "codex", "codex-code-mode"])("a recorded log of %s", async (name) => {
  const threads = await read(recorded(name));
  expect(lengths(threads)).toEqual([4]);
  const [{ preamble, steps }] = threads;
  expect([preamble, ...steps[0].prompts].join("\n").trim()).toMatch(/^You fix bugs\..*\ngo/s);
  const translation = new Translation();
  for (const { reply, calls } of steps) translation.addReply(reply, 0, calls);
  const printed = translation.items
    .flatMap((item) => item.open?.().outputs ?? [])
    .filter(({ combinedText }) => combinedText);
  expect(printed.map((input) => [input.command, input.exitCode, input.combinedText.slice(0, 6)])).toEqual([
    ["sh t.sh", 1, "case_1"],
    ["cat t.sh", 0, "seq -f"],
    ["sh t.sh", 1, "case_1"],
  ]);
});

test("Claude's parallel calls are one request, with the last row's usage, even around a result", async () => {
  const [{ steps }] = await read([
    user("Look."),
    reply("m1", [use("a", "ls")], usage(100, 50, 1)),
    result("a", "one"),
    reply(
      "m1",
      [use("b", "pwd")],
      usage(100, 50, 40, { input_tokens: 3, cache_creation: { ephemeral_1h_input_tokens: 50 } }),
    ),
    result("b", "two"),
    reply("m2", [{ type: "text", text: "API Error" }], usage(0, 0, 0), "<synthetic>"),
  ]);
  expect(steps).toMatchObject([
    {
      calls: [{ texts: ["one"] }, { texts: ["two"] }],
      usage: { size: 153, cached: 100, plain: 3, hourShare: 1, output: 40 },
    },
  ]);
});

test("Codex's parallel calls are one request, and a count that is sent again is not the next one's", async () => {
  const call = (id) => item({ type: "function_call", call_id: id, name: "exec_command", arguments: '{"cmd":"ls"}' });
  const output = (id) => item({ type: "function_call_output", call_id: id, output: id });
  const [{ steps }] = await read([
    { type: "turn_context", payload: { model: "gpt-5.4" } },
    ...[call("a"), call("b"), tokenCount(100, 100, 0, 9), output("a"), output("b")],
    ...[call("c"), tokenCount(100, 100, 0, 9), output("c"), tokenCount(250, 150, 96, 7)],
  ]);
  expect(steps).toMatchObject([
    { model: "gpt-5.4", calls: [{ id: "a" }, { id: "b" }], usage: { size: 100, cached: 0, output: 9 } },
    { calls: [{ id: "c" }], usage: { size: 150, cached: 96, output: 7 } },
  ]);
});

test.each([
  ["progress rows", (row, agentId) => ({ type: "progress", data: { type: "agent_progress", agentId, message: row } })],
  ["a sidechain", (row, agentId) => ({ ...row, isSidechain: true, agentId })],
  ["stream-json", (row, id) => ({ ...row, parent_tool_use_id: id })],
])("each sub-agent in %s has its own thread", async (_, wrap) => {
  const work = [user("Search."), reply("m2", [use("b", "ls")]), result("b", "found"), reply("m3", [use("c", "ls")])];
  const threads = await read([
    ...[user("Look."), reply("m1", [use("a", "ls")])],
    ...work.flatMap((row) => [wrap(row, "x"), wrap(row, "y")]),
    result("a", "main"),
  ]);
  expect(threads.map(({ agent, steps }) => [agent, steps.length, steps[0].calls[0].texts])).toEqual([
    [undefined, 1, ["main"]],
    ["x", 2, ["found"]],
    ["y", 2, ["found"]],
  ]);
});

test.each([
  ["claude-code", { type: "system", subtype: "compact_boundary" }],
  ["codex", { type: "compacted", payload: { message: "So far: nothing." } }],
])("a summary by %s starts another thread", async (name, row) => {
  expect(lengths(await read(recorded(name) + jsonLines([row]) + recorded(name)))).toEqual([4, 4]);
});

test("rows that a resumed session writes again count once", async () => {
  const rows = [user("Look."), reply("m1", [use("a", "ls")]), result("a", "one"), reply("m2", [use("b", "ls")])];
  const named = rows.map((row, at) => ({ ...row, uuid: `u${at}` }));
  expect(await read([...named, ...named])).toEqual(await read(named));
});

test("a BOM and CRLF change nothing, and U+2028 ends no line", async () => {
  const log = recorded("codex").replace('"go"', '"go\u2028on"');
  const threads = await read(`\uFEFF${log.replaceAll("\n", "\r\n")}`);
  expect(threads).toEqual(await read(log));
  expect(threads[0].steps[0].prompts).toContain("go\u2028on");
  const talk = JSON.stringify({ prompt: "Fix it.", steps: [{ assistant: "Done." }] }, null, 1);
  expect(await read(`\uFEFF${talk.replaceAll("\n", "\r\n")}`)).toEqual(await read(talk));
});

test("a malformed line is skipped, wherever it is", async () => {
  const lines = recorded("claude-code").trimEnd().split("\n");
  const bad = [];
  const broken = ["Warning: no input", ...lines.slice(0, 6), '{"type":"user","mess', "", ...lines.slice(6), "{"];
  expect(await read(broken.join("\n"), (numbers) => bad.push(...numbers))).toEqual(await read(lines.join("\n")));
  expect(bad).toEqual([1, 8, 16]);
});

test("values of the wrong kind or depth do no harm", async () => {
  const deep = `${"[".repeat(20_000)}${"]".repeat(20_000)}`;
  const rows = [
    ...[null, 7, "text", [null, { type: "tool_result" }]].flatMap((value) => [
      user(value),
      { type: "assistant", message: value },
    ]),
    reply("m", [use("a", "DEEP"), { type: "tool_use" }], usage("9", -1, 1.5)),
  ];
  const [{ steps }] = await read(jsonLines(rows).replace('"DEEP"', deep));
  expect(steps.at(-1)).toMatchObject({ usage: undefined, calls: [{ input: {} }, { input: {} }] });
  expect(new Translation().addReply("", 0, steps.at(-1).calls).exchanges).toHaveLength(2);
});

test.each([
  ["hunter2", "log: is not valid JSON"],
  ["", "log: is empty, expected JSON"],
  ['{"type":"summary"}\n', /^log: holds no Claude Code transcript/],
  ["[1]", /^log: holds no /],
])("%j gets a plain error", (text, message) => expect(read(text)).rejects.toThrow(message));

test("finds the user's own transcripts, sub-agents' and longer ones first", async () => {
  const home = scratch();
  const names = [
    ".claude/projects/p/s/subagents/agent-1.jsonl",
    ".codex/sessions/2026/rollout.jsonl",
    ".codex/archived_sessions/rollout.jsonl",
    ".claude/projects/p/s.jsonl",
    ".claude/projects/p/s/subagents/agent-1.meta.json",
    ".claude/history.jsonl",
    "work/projects/p/s.jsonl",
    "work/sessions/rollout.jsonl",
  ];
  for (const [at, name] of names.entries()) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), "x".repeat(at && 10 - at));
  }
  const found = async (env) => (await ownTranscripts(env, home)).map(({ path }) => relative(home, path));
  expect(await found({ HOME: home })).toEqual(names.slice(0, 4));
  expect(await found({ HOME: home, CLAUDE_CONFIG_DIR: join(home, "work"), CODEX_HOME: "work" })).toEqual(
    names.slice(6),
  );
  expect(await found({ HOME: join(home, "nobody") })).toEqual([]);
});
