import { type Fields, isObject } from "../../../json-value.js";
import { namedEvents, type RecordedResponse, type Request } from "../../wire.js";
import { argumentsOf, callId, deltasOf, portable, tokensOf } from "../deltas.js";
import type { Message } from "../message.js";

const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  529: "overloaded_error",
};

export function anthropicError(status: number, message: string): Fields {
  return { type: "error", error: { type: ERROR_TYPES[status] ?? "api_error", message } };
}

/** A block whole, as it starts, and its deltas. */
function formsOf(block: Fields, index: number): [whole: Fields, start: Fields, deltas: Fields[]] {
  const { type, text, thinking, name, input, signature = "c2lnbmF0dXJl" } = block;
  if (type === "text") {
    return [{ type, text }, { type, text: "" }, deltasOf(text).map((text) => ({ type: "text_delta", text }))];
  }
  if (type === "thinking") {
    const deltas = deltasOf(thinking).map((thinking) => ({ type: "thinking_delta", thinking }));
    return [
      { type, thinking, signature },
      { type, thinking: "", signature: "" },
      [...deltas, { type: "signature_delta", signature }],
    ];
  }
  const start = { type, id: callId(block, index, "toolu"), name, input: {} };
  const deltas = ["", ...deltasOf(argumentsOf(block))].map((partial_json) => ({
    type: "input_json_delta",
    partial_json,
  }));
  return [isObject(input) ? { ...start, input } : start, start, deltas];
}

export function writeAnthropic(message: Message, { body }: Request): RecordedResponse {
  const forms = portable(message).map(formsOf);
  const { input, output } = tokensOf(message);
  const stop = { stop_reason: message.stopReason, stop_sequence: null };
  const head = { id: "msg_1", type: "message", role: "assistant", model: body.model };
  if (!body.stream) {
    const usage = { input_tokens: input, output_tokens: output };
    return { type: "json", body: { ...head, content: forms.map(([whole]) => whole), ...stop, usage } };
  }
  const empty = {
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage: { input_tokens: input, output_tokens: 1 },
  };
  const start = { type: "message_start", message: { ...head, ...empty } };
  const blocks = forms.flatMap(([, content_block, deltas], index) => [
    { type: "content_block_start", index, content_block },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ]);
  const rest = message.error
    ? [...blocks.slice(0, -1), anthropicError(500, String(message.error.message))]
    : [...blocks, { type: "message_delta", delta: stop, usage: { output_tokens: output } }, { type: "message_stop" }];
  return namedEvents([start, { type: "ping" }, ...rest]);
}
