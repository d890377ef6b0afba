import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import { createServer } from "node:http";
import { DiskStore, MemoryStore } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import { generateText, stepCountIs, streamText, tool } from "ai";
import { convertArrayToReadableStream, MockLanguageModelV3 } from "ai/test";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { withPith as aiWithPith } from "../src/bindings/ai-sdk.js";
import { createKit } from "../src/kit/index.js";
import { proxied, send } from "./proxy/loopback.js";
import { idIn, log, scratch } from "./samples.js";
import { fetchLine, ID, server, work } from "./wrapped-client.js";

const UNKNOWN = `${ID} is not in the store: it is mistyped, or has expired or been removed`;
const LINE = `${log().split("\n")[1]}\n`;
const TASK = `Read line 2 of ${ID} and explain it.`;

describe("with one wrapped client", () => {
  const footer = ["echo", { text: `[to expand: pith_retrieve id=${ID} with range or grep]` }];

  test.each([
    ["guessed", "Hello", [fetchLine]],
    ["typed into the prompt", TASK, [fetchLine]],
    ["printed as a footer", "Hello", [footer, fetchLine]],
    ["fetched whole, twice", "Hello", Array(2).fill(["pith_retrieve", { id: ID }])],
  ])("another conversation's model cannot fetch by an id that is %s", async (_, prompt, script) => {
    const { talk } = server({ Mine: [work, fetchLine], [prompt]: script });
    expect((await talk("Mine")).read[1]).toBe(LINE);
    const { read, gave } = await talk(prompt);
    expect([read.at(-1), gave.at(-1)]).toEqual([UNKNOWN, UNKNOWN]);
  });

  test.each([false, true])("its owner's model still reads it afterwards (streamed: %s)", async (isStreamed) => {
    const { talk } = server({ Mine: [work, fetchLine], Again: [work, fetchLine], Other: [fetchLine] }, {}, isStreamed);
    expect((await talk("Mine")).gave[1]).toBe(LINE);
    expect((await talk("Other")).gave).toEqual([UNKNOWN]);
    expect((await talk("Again")).read[1]).toContain(LINE);
  });

  test("the program gets nothing either if it runs the call while the reply is still open", async () => {
    const call = { type: "function_call", call_id: "a", name: "pith_retrieve", arguments: `{"id":" ${ID}"}` };
    const model = createServer((_, response) => {
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.write(`data: ${JSON.stringify({ type: "response.output_item.done", item: call })}\n\n`);
    }).listen(0, "127.0.0.1");
    onTestFinished(() => model.close().closeAllConnections());
    await once(model, "listening");
    const store = new DiskStore({ directory: scratch() });
    const { fetch, history, tool } = createKit({ store });
    const ran = { ...call, name: "bash", arguments: JSON.stringify(work[1]) };
    await history("openai-responses", { input: [ran, { type: "function_call_output", call_id: "a", output: log() }] });
    expect(await tool.run(call.arguments)).toBe(log());

    const body = JSON.stringify({ input: [{ role: "user", content: TASK }], tools: [{ name: tool.name }] });
    const reply = await fetch(`http://127.0.0.1:${model.address().port}/v1/responses`, { method: "POST", body });
    await reply.body.getReader().read();
    expect(await tool.run(call.arguments)).toBe(UNKNOWN);
    // As after a pause for approval.
    expect(await createKit({ store }).tool.run(call.arguments)).toBe(UNKNOWN);
  });

  test.each([1, 2, 3])("of conversations that run at once, each reads just its own (seed %i)", async (seed) => {
    let state = seed;
    function below(count) {
      state = (state * 48_271) % 2_147_483_647;
      return state % count;
    }
    const texts = Array.from({ length: 4 }, (_, n) => log().replaceAll("job", `job${"abcd"[n]}`));
    const ids = await Promise.all(texts.map((text) => new MemoryStore().put(text)));
    const plans = Array.from({ length: 6 }, () => Array.from({ length: 8 }, () => [below(3) > 0, below(4)]));
    const stepOf = ([isFetch, n]) => (isFetch ? ["pith_retrieve", { id: ids[n] }] : ["echo", { text: texts[n] }]);
    const scripts = Object.fromEntries(plans.map((plan, user) => [`${user}: ${ids}`, plan.map(stepOf)]));
    const { talk } = server(scripts, { retireOldResults: false });
    for (const [user, { read, gave }] of (
      await Promise.all(plans.map((_, user) => talk(`${user}: ${ids}`)))
    ).entries()) {
      plans[user].forEach(([isFetch, n], at) => {
        const isOwn = plans[user].slice(0, at).some(([wasFetch, shown]) => !wasFetch && shown === n);
        if (isFetch && isOwn) expect(read[at].replace(/^\[.*\]\n/, "")).toBe(texts[n]);
        else if (isFetch) expect([read[at], gave[at]]).toEqual(Array(2).fill(UNKNOWN.replace(ID, ids[n])));
      });
    }
  });

  test("what was withheld does not come back in a digest", async () => {
    const reads = Array.from({ length: 12 }, (_, n) => ["bash", { command: `cat m${n}.js` }]);
    const script = [["pith_retrieve", { id: ID }], ...reads];
    const { talk } = server({ Mine: [work], Hello: script }, { contextWindow: 8000 });
    await talk("Mine");
    const { read } = await talk("Hello");
    expect([read[0], read[1]]).toEqual([UNKNOWN, expect.stringContaining("… old")]);
  });

  test("a fetch under another name is checked, in a request that no longer offers it too", async () => {
    const { history, store } = createKit({ recovery: { tool: "expand" } });
    await store.put(log());
    const input = [
      { type: "function_call", call_id: "a", name: "expand", arguments: JSON.stringify({ id: ID }) },
      { type: "function_call_output", call_id: "a", output: log() },
    ];
    expect((await history("openai-responses", { input, tools: [] })).input[1].output).toBe(UNKNOWN);
  });

  test.each([false, true])("a sub-agent fetches an id that it is handed (streamed: %s)", async (isStreamed) => {
    const scripts = { Mine: [work, ["task", { prompt: TASK }]], [`Task: ${TASK}`]: [fetchLine], [ID]: [fetchLine] };
    const { talk, read } = server(scripts, {}, isStreamed);
    await talk("Mine");
    expect(read[`Task: ${TASK}`]).toEqual([LINE]);
    expect((await talk(ID)).read).toEqual([UNKNOWN]);
  });

  test("a model cannot hand on what it was not shown", async () => {
    const { talk, read } = server({
      Mine: [work],
      Other: [["task", { prompt: TASK }]],
      [`Task: ${TASK}`]: [fetchLine],
    });
    await talk("Mine");
    await talk("Other");
    expect(read[`Task: ${TASK}`]).toEqual([UNKNOWN]);
  });

  test("a view from the kit's result, or from another compactor on the store, can be fetched", async () => {
    for (const viewOf of [
      (store) => createKit({ store }).result(log(), { tool: "bash", args: work[1] }),
      async (store) => (await createCompactor({ store }).compact({ command: "./worker", stdout: log() })).text,
    ]) {
      const store = new DiskStore({ directory: scratch() });
      const shown = ["echo", { text: await viewOf(store) }];
      const { talk } = server({ Mine: [shown, fetchLine], Other: [fetchLine] }, { store });
      expect([(await talk("Mine")).read[1], (await talk("Other")).read[0]]).toEqual([LINE, UNKNOWN]);
    }
  });
});

describe("a scope", () => {
  const user = new AsyncLocalStorage<string>();
  const scope = () => user.getStore();

  test("lets its conversations share originals, in any process, and keeps them from the program of another", async () => {
    const directory = scratch();
    const start = () => server({ First: [work], [TASK]: [fetchLine] }, { scope, store: new DiskStore({ directory }) });
    await user.run("ada", () => start().talk("First"));
    const { talk } = start();
    expect(await user.run("ada", () => talk(TASK))).toEqual({ read: [LINE], gave: [LINE] });
    expect(await user.run("bo", () => talk(TASK))).toEqual({ read: [UNKNOWN], gave: [UNKNOWN] });
    expect(await talk(TASK)).toEqual({ read: [UNKNOWN], gave: [UNKNOWN] });
  });

  test("holds for the kit's result and tool", async () => {
    const { result, tool } = createKit({ scope });
    await user.run("ada", () => result(log(), { tool: "bash", args: work[1] }));
    const answers = ["ada", "bo"].map((name) => user.run(name, () => tool.run(fetchLine[1])));
    expect(await Promise.all(answers)).toEqual([LINE, UNKNOWN]);
  });

  test("that is no text is refused, and fetches nothing", async () => {
    expect(() => createKit({ scope: 7 })).toThrow("scope: must be a text");
    const { tool, store } = createKit({ scope: () => ({ id: 7 }) });
    expect(await tool.run({ id: await store.put(log()) })).toMatch("scope: must be a text");
  });
});

describe("a process that resumes a conversation", () => {
  const texts = Array.from({ length: 6 }, (_, n) => log().replaceAll("job", `job${"abcdef"[n]}`));
  const inputOf = (count) =>
    texts.slice(0, count).flatMap((output, n) => [
      { type: "function_call", call_id: `c${n}`, name: "bash", arguments: `{"command":"./worker ${n}"}` },
      { type: "function_call_output", call_id: `c${n}`, output },
    ]);

  /** Five results have been sent for Ada, and `resume` sends a sixth. `logs` are the names of the five's logs, oldest first. */
  async function begun() {
    const store = new DiskStore({ directory: scratch() });
    const kitOf = (scope) => createKit({ store, scope, foldRereads: false, retireOldResults: false });
    const append = vi.spyOn(store.journals, "append");
    const written = () => append.mock.calls.flatMap(([name, text]) => (text.includes('[1,"scope"') ? [name] : []));
    await kitOf("ada").history("openai-responses", { input: inputOf(5) });
    const logs = written();
    append.mockClear();
    const ada = kitOf("ada");
    const resume = () => ada.history("openai-responses", { input: inputOf(6) });
    const fetches = async (kit, n) =>
      (await kit.tool.run({ id: await new MemoryStore().put(texts[n]) })).includes(texts[n].slice(0, 80));
    return { store, kitOf, ada, logs, written, resume, fetches };
  }

  test("waits only for the new result's log, and renews the others afterwards", async () => {
    const { kitOf, logs, written, resume, fetches } = await begun();
    await resume();
    expect([logs.length, written().length]).toEqual([5, 1]);
    for (const n of [2, 5])
      expect([await fetches(kitOf("ada"), n), await fetches(kitOf("bo"), n)]).toEqual([true, false]);
    await vi.waitFor(() => expect(written().slice(1)).toEqual(logs.toReversed()));
  });

  test("writes them all before the request if the oldest has expired", async () => {
    const { store, kitOf, logs, resume, fetches } = await begun();
    await store.journals.purge(logs.slice(0, 3));
    await resume();
    expect([await fetches(kitOf("ada"), 2), await fetches(kitOf(undefined), 2)]).toEqual([true, false]);
  });

  test("goes by a line that it has yet to write", async () => {
    const { store, ada, logs, written, resume, fetches } = await begun();
    await store.journals.purge([logs[2]]);
    await resume();
    expect(await fetches(ada, 2)).toBe(true);
    await vi.waitFor(() => expect(written()).toHaveLength(6));
  });
});

describe.each(["a model", "a model that streams", "tools alone"])("the AI SDK, given %s,", (given) => {
  test("keeps another's original from the program too, and lets a sub-agent fetch", async () => {
    const scripts = { Mine: [work, fetchLine, ["task", { prompt: TASK }]], [TASK]: [fetchLine], [ID]: [fetchLine] };
    function replyTo({ prompt }) {
      const made = prompt.filter(({ role }) => role === "tool").length;
      const [toolName, args] = scripts[prompt[0].content[0].text][made] ?? [];
      const call = { type: "tool-call", toolCallId: `c${made}`, toolName, input: JSON.stringify(args) };
      const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
      return { content: toolName ? [call] : [], finishReason: { unified: toolName ? "tool-calls" : "stop" }, usage };
    }
    const model = new MockLanguageModelV3({
      doGenerate: async (request) => ({ ...replyTo(request), warnings: [] }),
      async doStream(request) {
        const { content, ...end } = replyTo(request);
        return { stream: convertArrayToReadableStream([...content, { type: "finish", ...end }]) };
      },
    });
    const tools = {
      bash: tool({ inputSchema: z.looseObject({}), execute: async () => log() }),
      task: tool({ inputSchema: z.looseObject({}), execute: async ({ prompt }) => (await talk(prompt))[0] }),
    };
    const agent = given === "tools alone" ? { model, tools: aiWithPith(tools) } : aiWithPith({ model, tools });
    async function talk(prompt) {
      const call = given.endsWith("streams") ? streamText : generateText;
      const steps = await (await call({ ...agent, prompt, stopWhen: stepCountIs(9) })).steps;
      return steps.flatMap(({ toolResults }) => toolResults.map(({ output }) => output));
    }
    expect(await talk("Mine")).toEqual([log(), LINE, LINE]);
    expect(await talk(ID)).toEqual([UNKNOWN]);
  });
});

describe("the proxy", () => {
  const request = (name, ...steps) =>
    JSON.stringify({
      tools: [{ name }],
      messages: [
        { role: "user", content: "Go." },
        ...steps.flatMap(([name, input, content], n) => [
          { role: "assistant", content: [{ type: "tool_use", id: `t${n}`, name, input }] },
          { role: "user", content: [{ type: "tool_result", tool_use_id: `t${n}`, content }] },
        ]),
      ],
    });

  test.each([
    ["pith_retrieve", undefined, undefined, UNKNOWN],
    ["pith_retrieve", "ada", "ada", LINE],
    ["pith_retrieve", "ada", "bo", UNKNOWN],
    ["mcp__pith__pith_retrieve", undefined, undefined, LINE],
    ["mcp__pith__pith_retrieve", "ada", "bo", UNKNOWN],
  ])("answers %s for an original of scope %s in scope %s", async (name, owner, asker, answer) => {
    const { url, seen } = await proxied();
    const as = (scope) => (scope ? { headers: { "pith-scope": scope } } : {});
    await send(url, request(name, [...work, log()]), as(owner));
    await send(url, request(name, [name, fetchLine[1], LINE]), as(asker));
    const [view, fetched] = seen.map(({ body }) => JSON.parse(body).messages[2].content[0].content);
    expect([idIn(view), fetched, seen[1].headers["pith-scope"]]).toEqual([ID, answer, undefined]);
  });

  test("of one person's agent lets any of its conversations fetch", async () => {
    const { url, seen } = await proxied(undefined, { isPersonal: true });
    await send(url, request("pith_retrieve", [...fetchLine, LINE]));
    expect(JSON.parse(seen[0].body).messages[2].content[0].content).toBe(LINE);
  });

  test("says once that a history on the server cannot be edited", async () => {
    const { url, log } = await proxied();
    const body = JSON.stringify({ thread: { type: "create" }, messages: [] });
    for (const sent of [request("bash"), body, body]) await send(url, sent);
    expect(log).toEqual([expect.stringContaining("keeps its history on the server")]);
  });

  test.each([
    [["pith_retrieve"], undefined, "pith_retrieve id="],
    [["bash", "mcp__pith__pith_retrieve"], undefined, "mcp__pith__pith_retrieve id="],
    [["bash"], undefined, "pith show "],
    [["retrieve_documents"], undefined, undefined],
    [["bash", "expand"], { tool: "expand" }, "expand id="],
    [["bash"], { tool: "expand" }, undefined],
    [[], { tool: "expand" }, undefined],
    [["bash", "pith_retrieve"], { command: "/opt/pith" }, "/opt/pith show "],
    [["pith_retrieve"], { command: "/opt/pith" }, "pith_retrieve id="],
  ])("gives a request that offers %j, with the recovery %j, the footer %s", async (names, recovery, footer) => {
    const { url, seen } = await proxied(undefined, { settings: { recovery } });
    const tools = names.map((name) => ({ name }));
    await send(url, JSON.stringify({ ...JSON.parse(request("", [...work, log()])), tools }));
    expect(/\[to expand: (.*?)p\d{15}/.exec(seen[0].body)?.[1]).toBe(footer);
  });
});
