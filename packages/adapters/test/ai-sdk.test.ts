import { generateText, stepCountIs, type ToolSet, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, test } from "vitest";
import { z } from "zod";
import { withPith } from "../src/bindings/ai-sdk.js";
import type { KitOptions } from "../src/kit/index.js";
import { idIn, log } from "./samples.js";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const inputSchema = z.object({ command: z.string().optional() });

/** Runs the real SDK with a model that calls the first tool, and then fetches line 2 if it was given a footer. */
async function run(tools: ToolSet, input = {}, options: KitOptions = {}, withModel = false) {
  let seen = [];
  const model = new MockLanguageModelV3({
    async doGenerate({ prompt }) {
      seen = prompt.filter(({ role }) => role === "tool").map(({ content }) => content[0].output);
      const id = idIn(JSON.stringify(seen));
      const [toolName, args] =
        [[Object.keys(tools)[0], input], id && ["pith_retrieve", { id, range: "2" }]][seen.length] ?? [];
      const content = toolName
        ? [{ type: "tool-call", toolCallId: `c${seen.length}`, toolName, input: JSON.stringify(args) }]
        : [];
      return { content, finishReason: { unified: toolName ? "tool-calls" : "stop" }, usage, warnings: [] };
    },
  });
  const { steps } = await generateText({
    ...(withModel ? withPith({ model, tools }, options) : { model, tools: withPith(tools, options) }),
    prompt: "go",
    stopWhen: stepCountIs(3),
  });
  return { seen, output: steps[0].toolResults[0]?.output };
}

const returning = (value: unknown, more = {}) => tool({ inputSchema, execute: async () => value, ...more });
const view = expect.stringMatching(/^.{1,1000}\[to expand: pith_retrieve id=p\d+ /s);

test("the model reads the view and fetches a line, and the program gets the original", async () => {
  const { seen, output } = await run({ bash: returning(log()) }, { command: "./worker" });
  expect(seen).toEqual([
    { type: "text", value: view },
    { type: "text", value: `${log().split("\n")[1]}\n` },
  ]);
  expect(output).toBe(log());
});

test("a command's result keeps its shape and exit code", async () => {
  const { seen } = await run({ bash: returning({ stdout: log(), stderr: "oops", exitCode: 2 }) });
  expect(seen[0]).toEqual({ type: "json", value: { stdout: view, stderr: "oops", exitCode: 2 } });
});

test("JSON rows are compacted", async () => {
  const rows = Array.from({ length: 600 }, (_, id) => ({ id, customer: `customer ${id}`, status: "paid" }));
  const { seen } = await run({ orders: returning(rows) });
  expect(seen[0].type).toBe("text");
  expect(seen[0].value.length).toBeLessThan(JSON.stringify(rows).length * 0.7);
});

test("a tool's own toModelOutput comes first", async () => {
  const toModelOutput = ({ output }) => ({ type: "content", value: [{ type: "text", text: output.log }] });
  const { seen } = await run({ logs: returning({ log: log() }, { toModelOutput }) });
  expect(seen[0]).toMatchObject({ type: "content", value: [{ text: view }] });
});

test.each([
  ["a read tool", "readFile", {}, {}],
  ["a read in a shell", "bash", { command: "cat worker.txt" }, {}],
  ["a tool named in exact", "logs", {}, { exact: ["logs"] }],
  ["a result that cannot be stored", "logs", {}, { store: { put: () => Promise.reject(new Error("full")) } }],
])("nothing is folded of %s", async (_, name, input, options) => {
  const { seen } = await run({ [name]: returning(log()) }, input, options);
  expect(seen).toHaveLength(1);
  expect(seen[0].value.match(/finished job/g)).toHaveLength(119);
});

test.each([
  [{ ok: true }, { ok: true }],
  [undefined, null],
])("%j stays JSON", async (value, expected) => {
  expect((await run({ ping: returning(value) })).seen).toEqual([{ type: "json", value: expected }]);
});

test.each([
  ["run", { command: "cat", args: ["a.txt"] }],
  ["shell", { action: { commands: ["cat a.txt"] } }],
  ["local_shell", { action: { type: "exec", command: ["cat", "a.txt"] } }],
  ["memory", { command: "view", path: "/memories/a.txt" }],
])("a read by %s is exact, with tools alone and with a model", async (name, input) => {
  const tools = { [name]: returning({ output: log() }, { inputSchema: z.looseObject({}) }) };
  for (const withModel of [false, true])
    expect((await run(tools, input, {}, withModel)).seen).toEqual([{ type: "json", value: { output: log() } }]);
});

test("with a model, results keep their shape and the program gets the original", async () => {
  const result = { stdout: log(), stderr: "oops", exitCode: 2 };
  const { seen, output } = await run({ bash: returning(result) }, { command: "./worker" }, {}, true);
  expect(seen).toEqual([
    { type: "json", value: { ...result, stdout: view } },
    { type: "text", value: `${log().split("\n")[1]}\n` },
  ]);
  expect(output).toBe(result);
});

test("with a model, each request's bill is reported", async () => {
  const bills = [];
  await run({ bash: returning(log()) }, { command: "./worker" }, { onRequest: ({ bill }) => bills.push(bill) }, true);
  expect(bills.map(({ usage }) => usage)).toEqual(Array(3).fill({ input: 1, cacheRead: 0, cacheWrite: 0, output: 1 }));
});

test("tools alone refuse an option that needs the history", () => {
  expect(() => withPith({}, { foldRereads: true })).toThrow("foldRereads: needs the history");
});

test("given a bare result, as by Mastra, toModelOutput still knows the call", async () => {
  const { bash } = withPith({ bash: returning(log()) });
  const read = async (command) => (await bash.toModelOutput(await bash.execute({ command }))).value;
  expect([await read("./worker"), await read("cat a.txt")]).toEqual([view, log()]);
});
