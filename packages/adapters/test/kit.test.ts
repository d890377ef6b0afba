import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { checkThinking } from "../../../e2e/clients/src/thinking.js";
import { withPith as anthropicWithPith } from "../src/bindings/anthropic.js";
import { withPith as openAiWithPith } from "../src/bindings/openai.js";
import { createKit } from "../src/kit/index.js";
import { ERROR, idIn, log } from "./samples.js";

const view = expect.stringMatching(/^.{1,1000}\[to expand: pith_retrieve id=p\d+ /s);
const run = { tool: "bash", args: { command: "./worker" } };
const rows = Array.from({ length: 600 }, (_, id) => ({ id, customer: `customer ${id}`, status: "paid" }));
const URL = "http://127.0.0.1:1/v1";

describe("the recovery tool", async () => {
  const { tool, store } = createKit();
  const id = await store.put(log());
  const lines = log().split("\n");

  test.each([
    [{ range: null, grep: null, where: null, about: null }, log()],
    [{ range: "2", grep: null }, `${lines[1]}\n`],
    [{ range: 2, grep: "", where: "" }, `${lines[1]}\n`],
    [{ range: "2", about: "to see the job" }, `${lines[1]}\n`],
    [{ range: null, grep: "ERROR" }, `61:${ERROR}\n`],
    [{ grep: "absent" }, "No line matches."],
    [{ about: "the database connection" }, `… 60 other lines (1-60)\n${ERROR}\n… 59 other lines (62-120)\n`],
    [{ range: [1, 2] }, "give range as text"],
    [{ grep: "a", where: "b" }, "give grep or where, not both"],
    [{ id: null }, expect.stringMatching(/^not an id/)],
  ])("answers %j", async (args, answer) => {
    expect(await tool.run({ id, ...args })).toEqual(answer);
    expect(await tool.run(JSON.stringify({ id, ...args }))).toEqual(answer);
  });

  test("selects rows, and explains a condition that is wrong", async () => {
    const id = await store.put(JSON.stringify({ rows }));
    expect(await tool.run({ id, where: "id == 7" })).toBe(`${JSON.stringify(rows[7])}\n`);
    expect(await tool.run({ id, where: "id < 0" })).toBe("No row matches.");
    expect(await tool.run({ id, where: "statu == 1" })).toMatch(/statu/);
  });

  test("stops a condition whose pattern backtracks", async () => {
    const id = await store.put(JSON.stringify([{ m: `${"a".repeat(60)}!` }, { m: "a" }]));
    expect(await tool.run({ id, where: "m.matches(/^(a+)+$/)" })).toMatch(/takes too long/);
  });
});

describe("one result", () => {
  const { result } = createKit({ exact: ["audit"] });
  const image = { type: "image", data: `${"QUJD".repeat(19)}\n`.repeat(90) };
  const text = (text) => ({ type: "text", text });

  test.each([
    ["text", log(), view],
    ["streams", { stdout: log(), stderr: "", exitCode: 2 }, { stdout: view, stderr: "", exitCode: 2 }],
    ["a field of any name", { job: { id: 7, trace: log() } }, { job: { id: 7, trace: view } }],
    ["blocks", [text(log()), image], [text(view), image]],
    [
      "an MCP result",
      { content: [text(log())], structuredContent: { log: log() } },
      { content: [text(view)], structuredContent: { log: log() } },
    ],
    ["a bigint beside a text", { size: 1n, output: log() }, { size: 1n, output: view }],
    ["rows", rows, expect.stringMatching(/^\[600 JSON rows\n/)],
  ])("has its text found in %s, and is not changed", async (_, given, expected) => {
    const copy = structuredClone(given);
    expect(await result(given, run)).toEqual(expected);
    expect(given).toEqual(copy);
  });

  test("that has nothing to compact is the same value", async () => {
    const cycle = { name: "a" };
    Object.assign(cycle, { self: cycle });
    for (const value of [undefined, null, 7, "", { ok: true }, [image], cycle, Buffer.from(log())])
      expect(await result(value, run)).toBe(value);
    expect(await result(rows, { ...run, keepShape: true })).toBe(rows);
  });

  const reads = [
    ["run", { command: "cat", args: ["a.txt"] }],
    ["bash", '{"command":"cat a.txt"}'],
    ["shell", { action: { commands: ["cat a.txt"] } }],
    ["local_shell", { action: { type: "exec", command: ["cat", "a.txt"] } }],
    ["memory", { command: "view", path: "/memories/a.txt" }],
    ["read_file", {}],
    ["expand", { id: "p1" }],
    ["audit", {}],
  ];
  test.each(reads)("of %s %j is exact, alone and in a history", async (tool, args) => {
    const { result, history } = createKit({ exact: ["audit"], recovery: { tool: "expand" } });
    for (const value of [log(), { output: log() }]) expect(await result(value, { tool, args })).toBe(value);
    const input = [
      {
        type: "function_call",
        call_id: "a",
        name: tool,
        arguments: typeof args === "string" ? args : JSON.stringify(args),
      },
      { type: "function_call_output", call_id: "a", output: log() },
    ];
    expect(await history("openai-responses", { input })).toEqual({ input });
  });
});

const turn = (id, command, content, thinking = []) => [
  { role: "assistant", content: [...thinking, { type: "tool_use", id, name: "bash", input: { command } }] },
  { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
];
const prompt = { role: "user", content: [{ type: "text", text: "go" }] };
const request = (tools) => ({ model: "claude-sonnet-4-5", tools, messages: [prompt, ...turn("a", "./worker", log())] });
const resultIn = ({ messages }, at = 2) => messages[at].content[0].content;

describe("a history", () => {
  test("folds repeats, and keeps the request's own objects", async () => {
    const { history, tool } = createKit();
    const text = Array.from({ length: 120 }, (_, n) => `${n * 7919} ${"abcdefghij".slice(n % 9)} parcel`).join("\n");
    const messages = [prompt, ...turn("a", "./list", text), ...turn("b", "./list", text)];
    const sent = await history("anthropic", { messages, tools: [tool] });
    expect([resultIn(sent), resultIn(sent, 4)]).toEqual([text, view]);
    expect(sent.tools[0]).toBe(tool);
    expect(resultIn({ messages }, 4)).toBe(text);
  });

  test("of Gemini's is edited, and an unknown API is refused", async () => {
    const { history, tool } = createKit();
    const contents = (output) => [
      { role: "model", parts: [{ functionCall: { name: "bash", args: run.args } }] },
      { role: "user", parts: [{ functionResponse: { name: "bash", response: { output } } }] },
    ];
    const tools = [{ functionDeclarations: [{ name: tool.name }] }];
    expect(await history("gemini", { tools, contents: contents(log()) })).toEqual({ tools, contents: contents(view) });
    await expect(history("claude", {})).rejects.toThrow(/must be anthropic, openai-chat/);
  });

  test("is sent again without the thinking that a 400 names, and then goes on so", async () => {
    const { history, tool } = createKit();
    const messages = [prompt];
    const sent = [];
    async function send(request) {
      const { fault, signature } = checkThinking(request.tools, request.messages);
      sent.push(fault ? "refused" : resultIn(request));
      if (fault) throw Object.assign(new Error(`400 ${fault}`), { status: 400 });
      return signature;
    }
    for (let n = 0; n < 30; n++) {
      const request = { model: "claude-opus-5-5", tools: [tool], messages };
      // The first requests go without Pith.
      const signature = n < 20 ? checkThinking([tool], messages).signature : await history("anthropic", request, send);
      messages.push(...turn(`c${n}`, "./worker", log(), [{ type: "thinking", thinking: "", signature }]));
    }
    expect(sent).toEqual(["refused", ...Array(10).fill(view)]);
    expect(resultIn({ messages })).toBe(log());
  });
});

const file = (number) => Array.from({ length: 200 }, (_, n) => `let v${n} = ${number * n};\n`).join("");

describe("fetch", () => {
  function recording(answer = () => Response.json({})) {
    const sent = [];
    const inner = async (input, init) => {
      const request = new Request(input, init);
      sent.push({ headers: request.headers, text: await request.text() });
      return answer(JSON.parse(sent.at(-1).text || "0"));
    };
    return { sent, inner, fetch: createKit().wrapFetch(inner) };
  }
  const body = JSON.stringify(request([{ name: "pith_retrieve" }]));
  const post = { method: "POST", body, headers: { "content-length": `${body.length}`, "x-api-key": "dummy" } };

  test.each([
    ["a text", () => [`${URL}/messages`, post]],
    ["bytes", () => [new globalThis.URL(`${URL}/messages?beta=true`), { ...post, body: Buffer.from(body) }]],
    ["a Request", () => [new Request(`${URL}/messages`, post)]],
  ])("edits a body given as %s, and no other byte", async (_, args) => {
    const { sent, fetch } = recording();
    await fetch(...args());
    const shown = resultIn(JSON.parse(sent[0].text));
    expect(shown).toEqual(view);
    expect(sent[0].text).toBe(body.replace(JSON.stringify(log()), JSON.stringify(shown)));
    expect([sent[0].headers.get("x-api-key"), sent[0].headers.get("content-length")]).toEqual(["dummy", null]);
  });

  test.each([
    ["another address", "files", post],
    ["a body that is no JSON", "messages", { ...post, body: "{" }],
    ["a signed body", "messages", { ...post, headers: { authorization: "AWS4-HMAC-SHA256 Credential=a" } }],
    ["a model without the tool", "messages", { ...post, body: JSON.stringify(request([{ name: "bash" }])) }],
  ])("leaves out nothing for %s", async (_, path, init) => {
    const sent = [];
    await createKit().wrapFetch(async (_, { body }) => Response.json(sent.push(body)))(`${URL}/${path}`, init);
    expect(sent).toHaveLength(1);
    expect(sent[0].split("finished job").length).toBe(init.body.split("finished job").length);
  });

  test("retires under Claude's rule for thinking, through the SDK's own client and fetch", async () => {
    const { sent, inner } = recording(({ tools, messages }) => {
      const { fault, signature } = checkThinking(tools, messages);
      return Response.json({ signature, fault }, { status: fault ? 400 : 200 });
    });
    const own = new Anthropic({ apiKey: "dummy", baseURL: URL, fetch: inner });
    const { client, tool } = anthropicWithPith(own, { contextWindow: 20_000 });
    const messages = [prompt];
    for (let n = 0; n < 30; n++) {
      const { signature } = await client.messages.create({ model: "claude", max_tokens: 9, tools: [tool], messages });
      messages.push(...turn(`c${n}`, `cat m${n}.js`, file(n), [{ type: "thinking", thinking: "", signature }]));
    }
    expect(sent).toHaveLength(30);
    const last = JSON.parse(sent.at(-1).text);
    expect([1, 3].map((at) => last.messages[at].content.map(({ type }) => type))).toEqual([
      ["thinking", "tool_use"],
      ["tool_use"],
    ]);
    expect(await tool.run({ id: /p\d{15}/.exec(resultIn(last))[0] })).toBe(file(0));
  });

  test("hands on a refusal that no other edit could mend", async () => {
    const { sent, fetch } = recording(() =>
      Response.json({ error: "Your credit balance is too low." }, { status: 400 }),
    );
    const response = await fetch(new Request(`${URL}/messages`, post));
    expect([response.status, await response.json()]).toEqual([400, { error: "Your credit balance is too low." }]);
    expect(sent.map(({ text }) => resultIn(JSON.parse(text)))).toEqual([view]);
  });

  test("serves OpenAI's runTools", async () => {
    const { sent, inner } = recording(({ messages }) => {
      const results = messages.filter(({ role }) => role === "tool");
      const fetching = { id: idIn(results[0]?.content ?? ""), range: "2", grep: null };
      const [name, args] =
        [
          ["bash", run.args],
          ["pith_retrieve", fetching],
        ][results.length] ?? [];
      const call = { id: `c${results.length}`, type: "function", function: { name, arguments: JSON.stringify(args) } };
      return Response.json({ choices: [{ message: { role: "assistant", content: "", tool_calls: name && [call] } }] });
    });
    const { client, chatTool } = openAiWithPith(new OpenAI({ apiKey: "dummy", baseURL: URL, fetch: inner }));
    const bash = { type: "function", function: { name: "bash", parameters: {}, function: () => log() } };
    await client.chat.completions.runTools({ model: "gpt-5", messages: [prompt], tools: [bash, chatTool] }).done();
    const { messages } = JSON.parse(sent.at(-1).text);
    expect([messages[2].content, messages[4].content]).toEqual([view, `${log().split("\n")[1]}\n`]);
  });
});
