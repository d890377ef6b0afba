/**
 * What each way into the kit adds to the next request of a conversation that it has seen, on real tool outputs. It is
 * given beside `JSON.stringify` of the same history, which any SDK does for every request.
 */
import { withPith } from "@pith/adapters/ai-sdk";
import { createKit } from "@pith/adapters/kit";
import { measure } from "mitata";
import { corpusCalls, type ShellCall } from "./inputs.js";
import { recordFigures } from "./ledger.js";

const MODEL = "claude-sonnet-4-5";

const anthropicRequest = (calls: ShellCall[]) => ({
  model: MODEL,
  tools: [{ name: "bash" }, { name: "pith_retrieve" }],
  messages: [
    { role: "user", content: "Fix the build." },
    ...calls.flatMap(({ id, command, output }) => [
      { role: "assistant", content: [{ type: "tool_use", id, name: "bash", input: { command } }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: output }] },
    ]),
  ],
});

const aiSdkRequest = (calls: ShellCall[]) => ({
  tools: ["bash", "pith_retrieve"].map((name) => ({ type: "function", name })),
  prompt: [
    { role: "user", content: [{ type: "text", text: "Fix the build." }] },
    ...calls.flatMap(({ id: toolCallId, command, output: value }) => [
      { role: "assistant", content: [{ type: "tool-call", toolCallId, toolName: "bash", input: { command } }] },
      {
        role: "tool",
        content: [{ type: "tool-result", toolCallId, toolName: "bash", output: { type: "text", value } }],
      },
    ]),
  ],
});

/** Each gives a function that sends the calls as one request, and resolves to what would reach the provider. */
const WAYS: Record<string, (calls: ShellCall[]) => () => Promise<unknown>> = {
  history(calls) {
    const [kit, request] = [createKit(), anthropicRequest(calls)];
    return () => kit.history("anthropic", request);
  },
  fetch(calls) {
    let sent: unknown;
    const fetch = createKit().wrapFetch(async (_, init) => {
      sent = init?.body;
      return new Response("{}");
    });
    const body = JSON.stringify(anthropicRequest(calls));
    return () => fetch("http://127.0.0.1/v1/messages", { method: "POST", body }).then(() => sent);
  },
  aiSdk(calls) {
    const provider = { specificationVersion: "v3", modelId: MODEL, doGenerate: async (sent: unknown) => sent };
    const { model } = withPith({ model: provider as never });
    const request = aiSdkRequest(calls);
    return () => (model as unknown as typeof provider).doGenerate(request);
  },
};

const milliseconds = async (work: () => unknown): Promise<number> =>
  (await measure(work, { min_cpu_time: 5e8 })).p50 / 1e6;

const figures: Record<string, number> = {};
for (const kilobytes of [100, 5000]) {
  const calls = corpusCalls(kilobytes * 1000, 30_000);
  const plain = await milliseconds(() => JSON.stringify(anthropicRequest(calls)));
  console.log(`${kilobytes} KB in ${calls.length} results, which JSON.stringify takes ${plain.toFixed(2)} ms for:`);
  for (const [name, open] of Object.entries(WAYS)) {
    const send = open(calls);
    const start = performance.now();
    if (!JSON.stringify(await send()).includes("to expand")) throw new Error(`${name} folded nothing`);
    const first = performance.now() - start;
    const next = await milliseconds(send);
    figures[`${name}${kilobytes}k.vsStringify`] = next / plain;
    console.log(`  ${name.padEnd(8)}${next.toFixed(2)} ms, and ${first.toFixed(0)} ms when every result is new`);
  }
}
await recordFigures("kit", figures);
