/** The least of each model API that a client needs: read the tool results of a request, and stream one turn. */

import { randomUUID } from "node:crypto";

/** A call of one of the client's tools. With `script` it is a free-form call, as in Codex's code mode. */
export type ToolCall =
  { name: string; namespace?: string; args: Record<string, unknown> } | { name: string; script: string };

/** A tool result as the model received it. */
export interface ToolResult {
  text: string;
  isError: boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: request bodies come from the clients, and a wrong guess fails the run
export type Json = any;

export interface Dialect {
  path: RegExp;
  results(request: Json): ToolResult[];
  /** The history, less what a client moves or respells from one request to the next. */
  messages(request: Json): Json[];
  /** How many replies the history holds. Each has one call or none. */
  replies(request: Json): number;
  /**
   * The events of a reply that makes `call`, or that ends a turn. With a `signature`, it has thought first. The
   * request had so many `tokens`, all but one of them cached.
   */
  events(
    turn: number,
    call: ToolCall | undefined,
    signature: string | undefined,
    model: string,
    tokens: number,
  ): Json[];
}

const textOf = (content: Json): string =>
  Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : String(content ?? "");
const argsOf = (call: ToolCall): unknown => ("args" in call ? call.args : {});

const anthropic: Dialect = {
  // Anthropic's own address, Vertex's and Bedrock's.
  path: /\/v1\/messages(\?|$)|:streamRawPredict|\/invoke$/,
  results: (request) =>
    request.messages
      .flatMap((message: Json) => message.content)
      .filter((block: Json) => block.type === "tool_result")
      .map((block: Json) => ({ text: textOf(block.content), isError: block.is_error === true })),
  messages: (request) =>
    request.messages.map(({ role, content }: Json) => ({
      role,
      content:
        typeof content === "string"
          ? [{ type: "text", text: content }]
          : content.map(({ cache_control: _, ...block }: Json) => block),
    })),
  replies: (request) => request.messages.filter(({ role }: Json) => role === "assistant").length,
  events(turn, call, signature, model, tokens) {
    const index = signature ? 1 : 0;
    const thinking = [
      { type: "content_block_start", index: 0, content_block: { type: "thinking", thinking: "" } },
      { type: "content_block_delta", index: 0, delta: { type: "thinking_delta", thinking: "The next step." } },
      { type: "content_block_delta", index: 0, delta: { type: "signature_delta", signature } },
      { type: "content_block_stop", index: 0 },
    ];
    const usage = { input_tokens: 1, cache_read_input_tokens: tokens - 1, output_tokens: 1 };
    const message = { id: `msg_${randomUUID()}`, type: "message", role: "assistant", model, content: [], usage };
    const block = call
      ? { type: "tool_use", id: `toolu_${turn}_${randomUUID().slice(0, 8)}`, name: call.name, input: {} }
      : { type: "text", text: "" };
    const delta = call
      ? { type: "input_json_delta", partial_json: JSON.stringify(argsOf(call)) }
      : { type: "text_delta", text: "done" };
    return [
      { type: "message_start", message },
      ...(signature ? thinking : []),
      { type: "content_block_start", index, content_block: block },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

const responses: Dialect = {
  path: /\/(v1|codex)\/responses(\?|$)/,
  results: (request) =>
    request.input
      .filter((item: Json) => /_call_output$/.test(item.type))
      .map((item: Json) => ({ text: textOf(item.output), isError: false })),
  messages: (request) => request.input,
  replies: (request) =>
    request.input.filter(({ type, role }: Json) => role === "assistant" || /_call$/.test(type)).length,
  events(turn, call, _, model, tokens) {
    const id = `resp_${turn}`;
    const content = [{ type: "output_text", text: "done", annotations: [] }];
    let item: Json = { type: "message", id: `msg_${turn}`, role: "assistant", content };
    let delta: Json = { type: "response.output_text.delta", content_index: 0, delta: "done" };
    if (call) {
      const named = { id: `fc_${turn}`, call_id: `call_${turn}`, name: call.name };
      item =
        "script" in call
          ? { type: "custom_tool_call", ...named, input: call.script }
          : { type: "function_call", ...named, namespace: call.namespace, arguments: JSON.stringify(call.args) };
      delta = item.arguments && { type: "response.function_call_arguments.delta", delta: item.arguments };
    }
    const cached = { input_tokens_details: { cached_tokens: tokens - 1 } };
    const usage = { input_tokens: tokens, ...cached, output_tokens: 1, total_tokens: tokens + 1 };
    const begun = { ...item, ...(item.arguments && { arguments: "" }), ...(!call && { content: [] }) };
    return [
      { type: "response.created", response: { id, created_at: 1, model } },
      { type: "response.output_item.added", output_index: 0, item: begun },
      ...(delta ? [{ ...delta, item_id: item.id, output_index: 0 }] : []),
      { type: "response.output_item.done", output_index: 0, item: { ...item, status: "completed" } },
      { type: "response.completed", response: { id, status: "completed", usage } },
    ];
  },
};

const gemini: Dialect = {
  path: /:streamGenerateContent/,
  results: (request) =>
    request.contents
      .flatMap((content: Json) => content.parts)
      .filter((part: Json) => part.functionResponse)
      .map(({ functionResponse: { response } }: Json) => ({
        text: textOf(response.error ?? response.output ?? response.content),
        isError: "error" in response,
      })),
  messages: (request) => request.contents,
  replies: (request) => request.contents.filter(({ role }: Json) => role === "model").length,
  events(_turn, call, _signature, _model, tokens) {
    const part = call ? { functionCall: { name: call.name, args: argsOf(call) } } : { text: "done" };
    const usageMetadata = {
      promptTokenCount: tokens,
      cachedContentTokenCount: tokens - 1,
      candidatesTokenCount: 1,
      totalTokenCount: tokens + 1,
    };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }], usageMetadata }];
  },
};

/** The service behind Gemini CLI's Google login wraps each request and reply. */
const codeAssist: Dialect = {
  path: /v1internal:streamGenerateContent/,
  results: ({ request }) => gemini.results(request),
  messages: ({ request }) => gemini.messages(request),
  replies: ({ request }) => gemini.replies(request),
  events: (...turn) => gemini.events(...turn).map((response) => ({ response })),
};

export const dialects: readonly Dialect[] = [anthropic, responses, codeAssist, gemini];

/** What the events of Anthropic's or OpenAI's stream add up to. */
export function wholeReply(events: readonly Json[]): Json {
  const message = structuredClone(events[0].message);
  if (!message) {
    const output = events.filter(({ type }) => type === "response.output_item.done").map(({ item }) => item);
    return { ...events.at(-1).response, object: "response", output };
  }
  for (const { index, content_block: block, delta: { type, partial_json: json, ...delta } = {} as Json } of events) {
    if (block) message.content[index] = { ...block };
    else Object.assign(type ? message.content[index] : message, json ? { input: JSON.parse(json) } : delta);
  }
  return message;
}
