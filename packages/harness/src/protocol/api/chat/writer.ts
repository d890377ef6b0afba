import { type Fields, fieldsOf } from "../../../json-value.js";
import type { RecordedResponse, Request } from "../../wire.js";
import { argumentsOf, CREATED, callId, deltasOf, portable, tokensOf } from "../deltas.js";
import type { Message } from "../message.js";

const FINISH_REASONS: Record<string, string> = {
  max_tokens: "length",
  tool_use: "tool_calls",
  refusal: "content_filter",
};

export function openAiError(status: number, message: string): Fields {
  const type = status >= 500 ? "server_error" : status === 429 ? "requests" : "invalid_request_error";
  return { error: { message, type, param: null, code: status === 429 ? "rate_limit_exceeded" : null } };
}

export function writeChat(message: Message, { body }: Request): RecordedResponse {
  const blocks = portable(message);
  const [content, reasoning_content] = ["text", "thinking"].map((key) =>
    blocks.map((block) => block[key] ?? "").join(""),
  );
  const calls = blocks
    .filter(({ type }) => type === "tool_use")
    .map((block, index) => ({
      id: callId(block, index, "call"),
      type: "function",
      function: { name: block.name, arguments: argumentsOf(block) },
    }));
  const { input, output, total } = tokensOf(message);
  const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: total };
  const finish_reason = FINISH_REASONS[String(message.stopReason)] ?? "stop";
  const head = { id: "chatcmpl-1", object: "chat.completion", created: CREATED, model: body.model };
  if (!body.stream) {
    const said = {
      role: "assistant",
      content: content || null,
      ...(reasoning_content && { reasoning_content }),
      ...(calls.length > 0 && { tool_calls: calls }),
    };
    return { type: "json", body: { ...head, choices: [{ index: 0, message: said, finish_reason }], usage } };
  }

  const chunkHead = { ...head, object: "chat.completion.chunk" };
  const chunk = (delta: Fields, reason: string | null = null): Fields => ({
    ...chunkHead,
    choices: [{ index: 0, delta, finish_reason: reason }],
  });
  const deltas = [
    { role: "assistant", content: content ? "" : null },
    ...deltasOf(reasoning_content).map((piece) => ({ reasoning_content: piece })),
    ...deltasOf(content).map((piece) => ({ content: piece })),
    ...calls.flatMap((call, index) => [
      { tool_calls: [{ index, ...call, function: { ...call.function, arguments: "" } }] },
      ...deltasOf(call.function.arguments).map((piece) => ({
        tool_calls: [{ index, function: { arguments: piece } }],
      })),
    ]),
  ];
  // As the API does, so that a proxy which forgets to ask for usage gets none.
  const counted = fieldsOf(body.stream_options).include_usage ? [{ ...chunkHead, choices: [], usage }] : [];
  const end = message.error
    ? [openAiError(500, String(message.error.message))]
    : [chunk({}, finish_reason), ...counted, "[DONE]"];
  return { type: "streaming", events: [...deltas.map((delta) => chunk(delta)), ...end].map((data) => ({ data })) };
}
