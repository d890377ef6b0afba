import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { describe, expect, test, vi } from "vitest";
import { pithMiddleware } from "../src/bindings/langchain.js";
import { createKit } from "../src/kit/index.js";
import { idIn, log } from "./samples.js";
import { fetchLine, ID, server, work } from "./wrapped-client.js";

describe("onResult and onRequest", () => {
  test.each([false, true])("tell of each result once, and of each bill (streamed: %s)", async (isStreamed) => {
    const [views, reports] = [[], []];
    const options = { onResult: (view) => views.push(view), onRequest: (report) => reports.push(report) };
    await server({ Mine: [work, fetchLine] }, options, isStreamed).talk("Mine");
    await vi.waitFor(() => expect(reports).toHaveLength(3));
    expect(views.map(({ id, report }) => id ?? report.passed)).toEqual([ID, expect.any(String)]);
    expect(views.map(Object.keys)).toEqual([["report", "id"], ["report"]]);
    expect(reports[1].bill.savedTokens).toBeGreaterThan(1000);
    expect(reports[1].bill.dollars.saved).toBeGreaterThan(0);
  });

  test("say so when a request offers no tool that could fetch", async () => {
    const onResult = vi.fn();
    const input = [
      { type: "function_call", call_id: "a", name: "bash", arguments: JSON.stringify(work[1]) },
      { type: "function_call_output", call_id: "a", output: log() },
    ];
    await createKit({ onResult }).history("openai-responses", { input, tools: [{ name: "bash" }] });
    expect(onResult.mock.calls[0][0].report.passed).toBe("cannot-fetch");
  });

  test("have LangChain's counts, whose input includes the cache", async () => {
    const onRequest = vi.fn();
    const input_token_details = { cache_read: 700, cache_creation: 200 };
    const usage_metadata = { input_tokens: 1000, output_tokens: 9, total_tokens: 1009, input_token_details };
    const request = { model: { model: "claude-sonnet-5-5" }, messages: [new HumanMessage("Go.")], tools: [] };
    await pithMiddleware({ onRequest }).wrapModelCall(request, () => new AIMessage({ content: "", usage_metadata }));
    expect(onRequest.mock.calls[0][0].bill.usage).toEqual({ input: 100, cacheRead: 700, cacheWrite: 200, output: 9 });
  });

  test("change nothing when they throw", async () => {
    const errors = [];
    const fail = () => Promise.reject(new Error("no collector"));
    const options = { onResult: fail, onRequest: fail, onError: ({ message }) => errors.push(message) };
    expect(idIn((await server({ Mine: [work] }, options).talk("Mine")).read[0])).toBe(ID);
    expect(idIn(await createKit(options).result(log(), { tool: "bash", args: work[1] }))).toBe(ID);
    await vi.waitFor(() => expect(errors).toEqual(Array(4).fill("no collector")));
  });
});
