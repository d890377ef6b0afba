import { MemoryStore } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import { describe, expect, test } from "vitest";
import { countTokens } from "../src/replay/count-tokens.js";
import { formatChart, formatReplay, replay, requestsOnRecord } from "../src/replay/index.js";
import { recordRequest } from "../src/stats/index.js";
import { claudeRequest, withoutMarks } from "./requests/claude.js";
import { rewriter } from "./requests/rewriter.js";
import { log, scratch } from "./samples.js";
import {
  item,
  PREAMBLE,
  read,
  reply,
  result,
  session,
  source,
  tokenCount,
  tokensIn,
  usage,
  use,
  user,
} from "./transcripts.js";

const compactor = (options?) => createCompactor({ store: new MemoryStore(), ...options });
const priced = async (logs, settings?, options?) =>
  replay(await Promise.all(logs.map((one) => read(one))), compactor(settings), options);
const group = (report, name) => report.groups.find((one) => one.name === name);
/** Each group's bill is rounded. */
const about = (value) => expect.closeTo(value, -1);

describe("the logged bill", () => {
  const hour = { input_tokens: 100, cache_creation: { ephemeral_1h_input_tokens: 20_000 } };
  const rows = (model?) => [
    user("Look."),
    reply("m1", [use("a", "ls")], usage(0, 20_000, 500, hour), model),
    result("a", "cart.py"),
    reply("m2", [{ type: "text", text: "Done." }], usage(20_000, 1000, 100), model),
  ];

  test("is at the default model's prices with the logged one-hour writes, or at the logged model's", async () => {
    const report = await priced([rows()]);
    expect(report).toMatchObject({
      pricedAs: ["claude-opus-5-6"],
      billBefore: about(100 + 2 * 20_000 + 1.25 * 1000 + 0.05 * 20_000 + 5 * 600),
      saved: 0,
      steps: 2,
      estimatedSteps: 0,
    });
    expect(group(report, "system prompt and tools").billBefore).toBeGreaterThan(25_000);
    expect(report.hosts[0].dollarsBefore).toBeCloseTo((4 * report.billBefore) / 1e6, 4);
    const dollars = expect.closeTo((5 * 100 + 10 * 20_000 + 6.25 * 1000 + 0.5 * 20_000 + 25 * 600) / 1e6, 6);
    expect(await priced([rows()], {}, { model: "logged" })).toMatchObject({
      hosts: [{ pricedAs: ["claude-opus-4-6"], dollarsBefore: dollars }],
      models: [{ name: "claude-opus-4-6", steps: 2, dollarsBefore: dollars, dollarsAfter: dollars }],
    });
  });

  test("can be at another model's prices, or the config's", async () => {
    const at = (read) => about(100 + 2 * 20_000 + 1.25 * 1000 + read * 20_000 + 5 * 600);
    expect(await priced([rows()], {}, { model: "claude-fable-5-1" })).toMatchObject({ billBefore: at(0.025) });
    const models = { "claude-opus-5-6": { cacheRead: 2 } };
    expect(await priced([rows()], { models }, { models })).toMatchObject({ billBefore: at(0.5) });
  });

  test("of a logged model whose price is unknown is at the default model's", async () => {
    expect(await priced([rows("house-model")], {}, { model: "logged" })).toEqual(await priced([rows("house-model")]));
  });

  test("of Codex has the cached tokens inside the input", async () => {
    const said = item({ type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] });
    const log = [{ type: "turn_context", payload: { model: "gpt-5.4" } }, said, tokenCount(1, 9000, 8000, 100)];
    const { models } = await priced([log], {}, { model: "logged" });
    expect(models[0].dollarsBefore).toBeCloseTo((2.5 * 1000 + 0.25 * 8000 + 15 * 100) / 1e6, 6);
    expect((await priced([log])).hosts).toMatchObject([
      { pricedAs: ["gpt-6.3-astra"], dollarsBefore: expect.closeTo((10 * 1000 + 0.4 * 8000 + 40 * 100) / 1e6, 6) },
    ]);
  });
});

describe("with Pith", () => {
  const outputAt = (at) => (at % 3 ? source(at) : log(300 + at));
  const commandAt = (at) => (at % 3 ? `cat src/part-${at}.ts` : `./worker ${at}`);

  test("each request is the one that the proxy would send, and a break rewrites all after its cache mark", async () => {
    const { rows, sent } = session(45, { commandAt, outputAt });
    const rewrite = rewriter({ compactor: compactor() });
    const sizes = [];
    let [bill, breaks, last] = [0, 0, "["];
    for (const { messages, output } of sent) {
      const marked = JSON.parse((await rewrite(claudeRequest(messages), "/v1/messages")).text).messages;
      const edited = withoutMarks(marked);
      const size = PREAMBLE + tokensIn(edited);
      const grew = JSON.stringify(edited).startsWith(last.slice(0, -1));
      const mark = marked.slice(0, -1).findIndex(({ content }) => content.at(-1).cache_control);
      const cached = grew ? (sizes.at(-1) ?? 0) : PREAMBLE + tokensIn(edited.slice(0, mark + 1));
      bill += 0.05 * cached + 1.25 * (size - cached) + 5 * output;
      breaks += Number(!grew);
      sizes.push(size);
      last = JSON.stringify(edited);
    }
    const courses = [];
    const report = await priced([rows], {}, { onCourse: (course) => courses.push(course) });
    expect(breaks).toBeGreaterThan(0);
    expect(courses.map(({ after }) => after.map(Math.round))).toEqual([sizes]);
    expect(report).toMatchObject({ billAfter: about(bill), batches: breaks, recoveries: 0, recoveriesOfRetired: 0 });
    expect(group(report, "reasoning").billAfter).toBeLessThan(group(report, "reasoning").billBefore);
    expect(group(report, "text that the log lacks")).toBeUndefined();
  });

  test("so is each of Codex's, whose results have a frame", async () => {
    const rewrite = rewriter({ compactor: compactor({ store: new MemoryStore({ isLasting: true }) }) });
    const tokensOf = (input) =>
      input.reduce(
        (sum, one) => sum + countTokens(one.output ?? one.content?.[0].text ?? JSON.parse(one.arguments).cmd),
        PREAMBLE,
      );
    const input = [{ type: "message", role: "user", content: [{ type: "input_text", text: "Go." }] }];
    const rows = [item(input[0])];
    const sizes = [];
    for (let at = 0; at < 30; at++) {
      const body = Buffer.from(JSON.stringify({ model: "gpt-5.5", input }));
      const { text, count } = await rewrite(body, "/v1/responses");
      sizes.push(tokensOf(JSON.parse(text).input));
      await count({ input: sizes.at(-1) });
      const cmd = commandAt(at);
      const output = `Command: /bin/sh -c "${cmd}"\nChunk ID: a${at}\nProcess exited with code 0\nOutput:\n${outputAt(at)}`;
      const call = {
        type: "function_call",
        call_id: `c${at}`,
        name: "exec_command",
        arguments: JSON.stringify({ cmd }),
      };
      const answer = { type: "function_call_output", call_id: `c${at}`, output };
      rows.push(item(call), tokenCount(at + 1, tokensOf(input), 0, 10), item(answer));
      input.push(call, answer);
    }
    const courses = [];
    const { batches } = await priced([rows], {}, { model: "gpt-5.5", onCourse: (course) => courses.push(course) });
    expect(batches).toBeGreaterThan(0);
    expect(courses.map(({ after }) => after.map(Math.round))).toEqual([sizes]);
  });

  test("the profile off saves exactly nothing", async () => {
    const report = await priced([session(45, { commandAt, outputAt }).rows], { profile: "off" });
    expect(report).toMatchObject({ saved: 0, batches: 0, contextAfter: report.contextBefore });
  });

  /** A log that is folded, and two more requests. The provider counts `ratio` tokens for one. */
  function folded({ ratio = 1, misses = false, next = "true" } = {}) {
    const output = log(400).replaceAll("job ", "job_");
    const grown = Math.round(ratio * countTokens(output));
    return [
      user("Run it."),
      reply("m1", [use("a", "./worker")], usage(0, PREAMBLE, 1)),
      result("a", output),
      reply("m2", [use("b", next)], usage(PREAMBLE, grown + 10, 1)),
      result("b", ""),
      reply("m3", [], misses ? usage(0, PREAMBLE + grown + 20, 1) : usage(PREAMBLE + grown + 10, 10, 1)),
    ];
  }
  const savedTokens = (report) => group(report, "worker").originalTokens - group(report, "worker").viewTokens;

  test("a view saves its write and every later read, and a logged miss stays one", async () => {
    const [hit, miss] = [await priced([folded()]), await priced([folded({ misses: true })])];
    expect(savedTokens(hit)).toBeGreaterThan(5000);
    expect(hit.billBefore - hit.billAfter).toEqual(about(savedTokens(hit) * (1.25 + 0.05)));
    expect(miss.billBefore - miss.billAfter).toEqual(about(savedTokens(miss) * (1.25 + 1.25)));
  });

  test("a view that the usage shows already is not promised again", async () => {
    expect(await priced([folded({ ratio: 0.05 })])).toMatchObject({ saved: 0, hosts: [{ withPith: { steps: 3 } }] });
  });

  test("tokens are the provider's, by the ratio that the usage shows", async () => {
    expect(savedTokens(await priced([folded({ ratio: 1.5 })])) / savedTokens(await priced([folded()]))).toBeCloseTo(
      1.5,
      2,
    );
  });

  test("a call that quotes what a view lacks costs a request and the whole original", async () => {
    const report = await priced([folded({ next: "retry job_200" })]);
    const { originalTokens, recoveries } = group(report, "worker");
    expect(report).toMatchObject({ recoveries: 1, recoveriesOfRetired: 0, stepsWithUsedWords: 1 });
    expect(recoveries).toBe(1);
    expect(group(report, "recoveries").billAfter).toBeCloseTo(5 * 60 + 1.3 * originalTokens, -2);
    expect(formatReplay(report)).toMatch(/would have added .*1 recovery/s);
  });

  test("so does an edit of a retired line, once", async () => {
    const line = source(1).split("\n")[100];
    const { rows } = session(45);
    for (const at of [42, 43]) {
      const block = rows.find(({ message }) => message.id === `msg_a${at}`).message.content.at(-1);
      Object.assign(block, { name: "Edit", input: { file_path: "src/part-1.ts", old_string: line, new_string: "" } });
    }
    expect(await priced([rows])).toMatchObject({ recoveries: 0, recoveriesOfRetired: 1 });
    expect(await priced([rows], { retireOldResults: false })).toMatchObject({ recoveriesOfRetired: 0, batches: 0 });
  });
});

describe("the answer", () => {
  const { rows } = session(45);

  test("opens the report, in money, and is the same figure in the tables and on the chart", async () => {
    for (const model of [undefined, "logged"]) {
      const courses = [];
      const report = await priced([rows], {}, { model, onCourse: (course) => courses.push(course) });
      const text = formatReplay(report);
      const [, verb, share] =
        /^Claude Code: Pith would have (saved|added) \$[\d.]+ \(([1-9][\d.]+%)\): \$[\d.]+ in place of \$/.exec(text);
      expect(text).not.toContain("file reads");
      const tables = formatReplay(report, { breakdown: true });
      for (const row of ["all", "claude-opus-4-6"])
        expect(tables).toMatch(new RegExp(`^${row} .* ${verb === "added" ? "-" : ""}${share}$`, "m"));
      expect(formatChart(courses[0])).toContain(`bill ${verb === "added" ? "+" : "−"}${share}`);
    }
  });

  test.each([
    ["new-results", "new results only"],
    ["nothing", "nothing"],
  ])("is for a set-up that reaches %s, and says what a better one would add", async (reach, words) => {
    const best = await priced([rows]);
    const report = await priced([rows], {}, { setUpOf: async () => ({ reach, cause: "of a guard" }) });
    expect(report).toMatchObject({ saved: 0, batches: 0, hosts: [{ saved: 0 }] });
    expect(report.hosts[0].setUp.savedAtBest).toBe(best.hosts[0].saved);
    const share = `${(100 * best.hosts[0].saved).toFixed(1)}%`;
    expect(formatReplay(report)).toMatch(new RegExp(`${words}, because of a guard.\\n.* more, or ${share} in all`));
  });

  test("with only the hook, saves nothing on a result that the hook cannot replace", async () => {
    const ended = reply("m2", [{ type: "text", text: "Done." }]);
    const failed = user([{ type: "tool_result", tool_use_id: "a", content: `Exit code 1\n${log()}`, is_error: true }]);
    const claude = (answer) => [user("Run."), reply("m1", [use("a", "./worker")]), answer, ended];
    const said = item({ type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] });
    const codex = (type, call) => [
      item({ type, call_id: "a", ...call }),
      item({ type: `${type}_output`, call_id: "a", output: log() }),
      said,
    ];
    const logs = [
      claude(result("a", log())),
      claude(failed),
      codex("function_call", { name: "exec_command", arguments: '{"cmd":"./worker"}' }),
      codex("custom_tool_call", {
        name: "exec",
        input: 'text((await tools.exec_command({ cmd: "./worker" })).output)',
      }),
    ];
    const saves = (isHookOnly) => {
      const setUpOf = async () => ({ reach: "new-results", cause: "", isHookOnly });
      return Promise.all(logs.map(async (one) => (await priced([one], {}, { setUpOf })).saved > 0));
    };
    expect([await saves(false), await saves(true)]).toEqual([Array(4).fill(true), [true, false, true, false]]);
  });

  test("leaves out a conversation whose usage shows that it ran through Pith", async () => {
    const courses = [];
    await priced([rows], {}, { onCourse: (course) => courses.push(course) });
    const sizes = courses[0].after.map(Math.round);
    const through = session(45, { name: "b" }).rows;
    for (const [at, { message }] of through.filter(({ type }) => type === "assistant").entries()) {
      const cached = sizes[at] > (sizes[at - 1] ?? 0) ? (sizes[at - 1] ?? 0) : PREAMBLE;
      message.usage = usage(cached, sizes[at] - cached, message.usage.output_tokens);
    }
    const withPith = { conversations: 1, steps: 45 };
    const alone = await priced([through]);
    expect(alone).toMatchObject({ saved: 0, steps: 0, hosts: [{ withPith }] });
    expect(formatReplay(alone)).toMatch(/^Claude Code: 1 conversation with 45 requests ran through Pith already[^%]*$/);
    expect((await priced([rows, through])).hosts).toEqual([{ ...(await priced([rows])).hosts[0], withPith }]);
  });

  test("leaves out one that the statistics have, however little its usage shows", async () => {
    const folder = scratch();
    const { usage: logged } = rows.findLast(({ type }) => type === "assistant").message;
    const counts = {
      cacheRead: logged.cache_read_input_tokens,
      cacheWrite: logged.cache_creation_input_tokens,
      output: logged.output_tokens,
    };
    const sizes = { tokens: 0, preambleTokens: 0, retiredTokens: 0, fetchedTokens: 0, rewrittenTokens: 0 };
    const stepsWith = async (usageWithout) => {
      const bill = { usage: counts, usageWithout, fetches: 0, rereads: 0 };
      recordRequest(folder, "claude-code", { ...sizes, readPrice: 0, writePrice: 0, bill });
      return (await priced([rows], {}, { onRecord: await requestsOnRecord(folder) })).steps;
    };
    expect(await stepsWith(counts)).toBe(45);
    expect(await stepsWith({ ...counts, input: 500 })).toBe(0);
  });
});

describe("copies", () => {
  test("a resumed copy is billed for its own requests only, behind the whole history", async () => {
    const [short, long] = [session(12).rows, session(25).rows];
    const { billBefore, billAfter } = await priced([long]);
    const once = { billBefore, billAfter, steps: 25, copiedSteps: 12 };
    expect(await priced([long, short])).toMatchObject({ ...once, conversations: 1 });
    expect(await priced([short, long])).toMatchObject(once);
  });

  test("a short fork's own requests are left out", async () => {
    const trunk = session(25).rows;
    const fork = session(22, { commandAt: (at) => (at < 20 ? `cat src/part-${at}.ts` : "ls") }).rows;
    const [alone, both] = [await priced([trunk]), await priced([trunk, fork])];
    expect(both).toMatchObject({
      saved: alone.saved,
      steps: 25,
      copiedSteps: 20,
      branchSteps: 2,
      models: alone.models,
    });
  });

  test("the same work in another session is no copy", async () => {
    expect(await priced([session(12).rows, session(12, { name: "b" }).rows])).toMatchObject({
      steps: 24,
      conversations: 2,
    });
  });

  test("a sub-agent counts once, though its parent's file relays it", async () => {
    const { rows } = session(5, { name: "sub" });
    const own = rows.map((row) => ({ ...row, isSidechain: true, agentId: "x" }));
    const relayed = rows.map((message) => ({
      type: "progress",
      data: { type: "agent_progress", agentId: "x", message },
    }));
    expect(await priced([own, [...session(3).rows, ...relayed]])).toMatchObject({ steps: 8, conversations: 1 });
  });
});

describe("without usage", () => {
  const talk = (prompt, steps) => JSON.stringify({ prompt, steps });

  test("new text costs 1.25, cached text 0.1 and a reply 5", async () => {
    const [prompt, stdout] = ["Fix the cart. ".repeat(50), source(1)];
    const [p, o, r] = [prompt, stdout, "cat a.ts"].map(countTokens);
    const step = (text) => ({ assistant: "cat a.ts", input: { command: "cat a.ts", stdout: text } });
    const report = await priced([talk(prompt, [step(stdout), step(""), step("")])]);
    const bill = 1.25 * p + (0.1 * p + 1.25 * (r + o)) + (0.1 * (p + r + o) + 1.25 * r) + 5 * 3 * r;
    expect(report).toMatchObject({ billBefore: about(bill), saved: 0, estimatedSteps: 3, pricedAs: [], models: [] });
    expect(formatReplay(report)).toContain("No usage is logged for 3 requests");
  });

  test("old results are retired there too", async () => {
    const steps = Array.from({ length: 120 }, (_, at) => ({
      assistant: "Next.",
      input: { argv: ["cat", `${at}.ts`], stdout: source(at) },
    }));
    expect((await priced([talk("Read.", steps)])).saved).toBeGreaterThan(0.1);
  });

  test("the report names programs, and holds no argument or output", async () => {
    const input = { command: "deploy --token hunter2", stdout: "hunter2 <|endoftext|>\n".repeat(90) };
    const report = await priced([talk("hunter2", [{ assistant: "hunter2", input }, { assistant: "Done." }])]);
    expect(formatReplay(report, { breakdown: true })).toMatch(/^deploy /m);
    expect(formatReplay(report)).not.toContain("$");
    expect(JSON.stringify(report)).not.toContain("hunter2");
  });
});
