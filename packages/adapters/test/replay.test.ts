import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MemoryStore } from "@pith/ccr-cache";
import { createCompactor, originalOf } from "@pith/router-policy";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { countTokens, progressOn } from "../src/measure/index.js";
import { formatReplay, readThreads, replay } from "../src/replay/index.js";

const recorded = (name) => readFileSync(new URL(`../../../fixtures/cli/replay/${name}.jsonl`, import.meta.url), "utf8");
const jsonLines = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

function read(text) {
  const folder = mkdtempSync(join(tmpdir(), "pith-replay-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "log"), text);
  return readThreads(join(folder, "log"), "log");
}

describe("reading", () => {
  test.each(["claude-code", "codex", "codex-code-mode"])("a recorded log of %s", async (name) => {
    const [thread, ...others] = await read(recorded(name));
    expect(others).toEqual([]);
    expect(thread).toHaveLength(4);
    expect(thread[0].prompt).toMatch(/^You fix bugs\..*go\n/s);
    const printed = thread.flatMap(({ results }) => results).filter(({ input }) => input.combinedText);
    expect(printed.map(({ input }) => [input.command, input.exitCode, input.combinedText.slice(0, 6)])).toEqual([
      ["sh t.sh", 1, "case_1"],
      ["cat t.sh", 0, "seq -f"],
      ["sh t.sh", 1, "case_1"],
    ]);
  });

  test("a BOM, CRLF and a last line that is still being written change nothing", async () => {
    const log = recorded("codex");
    expect(await read(`\uFEFF${log.replaceAll("\n", "\r\n")}{"type":"resp`)).toEqual(await read(log));
    const talk = JSON.stringify({ prompt: "Fix it.", steps: [{ assistant: "Done." }] }, null, 1);
    expect(await read(`\uFEFF${talk.replaceAll("\n", "\r\n")}`)).toEqual(await read(talk));
  });

  test.each([
    ["claude-code", { type: "system", subtype: "compact_boundary" }],
    ["codex", { type: "compacted", payload: { message: "So far: nothing." } }],
  ])("a summary by %s starts another thread", async (name, row) => {
    const threads = await read(recorded(name) + jsonLines(row) + recorded(name));
    expect(threads.map((thread) => thread.length)).toEqual([4, 4]);
  });

  test("a sub-agent has its own thread", async () => {
    const log = recorded("claude-code");
    const threads = await read(log + log.replaceAll('"isSidechain":false', '"isSidechain":true,"agentId":"a1"'));
    expect(threads.map((thread) => thread.length)).toEqual([4, 4]);
  });

  test.each([
    ['{"type":"user"}\nhunter2\n{"type":"user"}\n', "log: line 2 is not valid JSON"],
    ["hunter2", "log: is not valid JSON"],
    ["", "log: is empty, expected JSON"],
    ['{"type":"summary"}\n', /^log: holds no Claude Code transcript/],
    ["[1]", /^log: holds no /],
  ])("%j gets a plain error", (text, message) => expect(read(text)).rejects.toThrow(message));
});

describe("pricing", () => {
  const step = (command, stdout, prompt = "") => ({
    prompt,
    reply: command,
    command,
    results: [{ input: { command, stdout } }],
  });
  /** A compactor whose view of each result is given by a function of its place and the number of results. */
  const showing = (view) => ({
    compactHistory: async (items) =>
      items
        .filter(({ role }) => role === "tool")
        .map(({ input }, at, all) => ({ text: view(at, all.length) ?? originalOf(input), report: {} })),
  });
  const [prompt, output] = ["Fix the cart.", "one two three four five six cart_total"];
  const [p, o, r] = [prompt, output, "run"].map(countTokens);
  const thread = (last = "run") => [step("run", output, prompt), step("run", ""), step(last, "")];
  const unchanged = 1.25 * p + (0.1 * p + 1.25 * (r + o)) + (0.1 * (p + r + o) + 1.25 * r) + 5 * 3 * r;

  test("new text costs 1.25, cached text 0.1 and a reply 5", async () => {
    const report = await replay(
      [[thread()]],
      showing(() => undefined),
    );
    expect(Math.abs(report.billBefore - unchanged)).toBeLessThan(1.5);
    expect(report).toMatchObject({ billAfter: report.billBefore, saved: 0, steps: 3, stepsWithUsedWords: 0 });
  });

  test("a shorter view saves on every later step", async () => {
    const { groups } = await replay(
      [[thread()]],
      showing((at) => (at === 0 ? "one" : undefined)),
    );
    expect(groups.find(({ name }) => name === "run")).toMatchObject({
      billBefore: Math.round(1.35 * o),
      billAfter: 1,
      originalTokens: o,
      viewTokens: 1,
    });
  });

  test("a view that lacks a used word costs a step and the whole original", async () => {
    const report = await replay(
      [[thread("grep cart_total")]],
      showing((at) => (at === 0 ? "one" : undefined)),
    );
    expect(report).toMatchObject({ recoveries: 1, stepsWithUsedWords: 1, recoveriesOfRetired: 0 });
    expect(report.groups.find(({ name }) => name === "recoveries").billAfter).toBe(
      Math.round(5 * 60 + 1.35 * (60 + o)),
    );
    expect(formatReplay(report)).toMatch(/would have risen by .*1 on 1 step with used words/s);
  });

  test("a word that the prompt held, or that is used four steps on, is not a used word", async () => {
    const late = [...thread(), step("run", ""), step("grep cart_total", "")];
    const known = [step("run", output, "Fix cart_total."), step("grep cart_total", "")];
    expect(
      await replay(
        [[late], [known]],
        showing(() => "one"),
      ),
    ).toMatchObject({ stepsWithUsedWords: 0, recoveries: 0 });
  });

  test("changing an old result makes all after it new text, and a word that left with it costs a recovery", async () => {
    const retiring = showing((at, count) => (at === 0 && count >= 2 ? "one" : undefined));
    const { groups } = await replay([[thread()]], retiring);
    expect(groups.find(({ name }) => name === "run").billAfter).toBe(Math.round(1.25 * o + 1.25));
    expect(await replay([[thread("grep cart_total")]], retiring)).toMatchObject({
      recoveries: 0,
      recoveriesOfRetired: 1,
    });
  });

  test("the report names programs, and holds no argument or output", async () => {
    const secret = [step("deploy --token hunter2", "hunter2 <|endoftext|>\n".repeat(90)), step("true", "")];
    const report = await replay([[secret]], createCompactor({ store: new MemoryStore() }));
    expect(formatReplay(report)).toMatch(/^deploy /m);
    expect(JSON.stringify(report)).not.toContain("hunter2");
  });
});

test.each([
  [true, ["\r2/3 files", "\r3/3 files", "\r\x1b[K"]],
  [false, ["3/3 files\n"]],
])("progress shows only on a long run (terminal: %s)", (isTTY, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const written = [];
  const progress = progressOn({ isTTY, write: (text) => written.push(text) }, "files");
  for (const [done, wait] of [10, 1000, 6000].entries()) {
    vi.advanceTimersByTime(wait);
    progress.update(done + 1, 3);
  }
  progress.end();
  expect(written).toEqual(expected);
});
