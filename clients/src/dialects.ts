/** The least of each model API that a client needs: read the tool results of a request, and stream one turn. */

/** A call of one of the client's tools. With `script` it is a free-form call, as in Codex's code mode. */
export type ToolCall =
  { name: string; namespace?: string; args: Record<string, unknown> } | { name: string; script: string };

/** A tool result as the model received it. */
export interface ToolResult {
  text: string;
  isError: boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: request bodies come from the clients, and a wrong guess fails the run
type Json = any;

export interface Dialect {
  path: RegExp;
  results(request: Json): ToolResult[];
  /** The events of a turn that makes `call`, or of the last turn without one. */
  events(turn: number, call: ToolCall | undefined): Json[];
}

const textOf = (content: Json): string =>
  Array.isArray(content) ? content.map((part) => part.text ?? "").join("") : String(content ?? "");
const argsOf = (call: ToolCall): unknown => ("args" in call ? call.args : {});

const anthropic: Dialect = {
  path: /\/v1\/messages(\?|$)/,
  results: (request) =>
    request.messages
      .flatMap((message: Json) => message.content)
      .filter((block: Json) => block.type === "tool_result")
      .map((block: Json) => ({ text: textOf(block.content), isError: block.is_error === true })),
  events(turn, call) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = { id: `msg_${turn}`, type: "message", role: "assistant", model: "scripted", content: [], usage };
    const block = call
      ? { type: "tool_use", id: `toolu_${turn}`, name: call.name, input: {} }
      : { type: "text", text: "" };
    const delta = call
      ? { type: "input_json_delta", partial_json: JSON.stringify(argsOf(call)) }
      : { type: "text_delta", text: "done" };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

const responses: Dialect = {
  path: /\/v1\/responses(\?|$)/,
  results: (request) =>
    request.input
      .filter((item: Json) => /_call_output$/.test(item.type))
      .map((item: Json) => ({ text: textOf(item.output), isError: false })),
  events(turn, call) {
    const id = `resp_${turn}`;
    let item: Json = { type: "message", role: "assistant", content: [{ type: "output_text", text: "done" }] };
    if (call) {
      const named = { call_id: `call_${turn}`, name: call.name };
      item =
        "script" in call
          ? { type: "custom_tool_call", ...named, input: call.script }
          : { type: "function_call", ...named, namespace: call.namespace, arguments: JSON.stringify(call.args) };
    }
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } } },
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
        text: textOf(response.error ?? response.output),
        isError: "error" in response,
      })),
  events(_turn, call) {
    const part = call ? { functionCall: { name: call.name, args: argsOf(call) } } : { text: "done" };
    const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }], usageMetadata }];
  },
};

export const dialects: readonly Dialect[] = [anthropic, responses, gemini];
