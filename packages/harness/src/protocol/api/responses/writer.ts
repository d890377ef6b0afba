import type { Fields } from "../../../json-value.js";
import { namedEvents, type RecordedResponse, type Request } from "../../wire.js";
import { argumentsOf, CREATED, callId, deltasOf, portable, tokensOf } from "../deltas.js";
import type { Message } from "../message.js";

const INCOMPLETE: Record<string, string> = { max_tokens: "max_output_tokens", refusal: "content_filter" };

/** An item when it is added and when it is done, and the events between. */
function formsOf(block: Fields, index: number): { added: Fields; done: Fields; inner: Fields[] } {
  const deltas = (kind: string, whole: unknown, place: Fields = {}): Fields[] =>
    deltasOf(whole).map((delta) => ({ type: `response.${kind}.delta`, ...place, delta }));
  if (block.type === "tool_use") {
    const call = { id: `fc_${index}`, type: "function_call", call_id: callId(block, index, "call"), name: block.name };
    const text = argumentsOf(block);
    return {
      added: { ...call, status: "in_progress", arguments: "" },
      done: { ...call, status: "completed", arguments: text },
      inner: [
        ...deltas("function_call_arguments", text),
        { type: "response.function_call_arguments.done", arguments: text },
      ],
    };
  }
  const isText = block.type === "text";
  const text = isText ? block.text : block.thinking;
  const [partKind, textKind] = isText
    ? ["content_part", "output_text"]
    : ["reasoning_summary_part", "reasoning_summary_text"];
  const place = isText ? { content_index: 0 } : { summary_index: 0 };
  const part = isText ? { type: "output_text", text, annotations: [] } : { type: "summary_text", text };
  const item = (status: string, parts: Fields[]): Fields =>
    isText
      ? { id: `msg_${index}`, type: "message", role: "assistant", status, content: parts }
      : { id: `rs_${index}`, type: "reasoning", summary: parts };
  return {
    added: item("in_progress", []),
    done: item("completed", [part]),
    inner: [
      { type: `response.${partKind}.added`, ...place, part: { ...part, text: "" } },
      ...deltas(textKind, text, place),
      { type: `response.${textKind}.done`, ...place, text },
      { type: `response.${partKind}.done`, ...place, part },
    ],
  };
}

export function writeResponses(message: Message, { body }: Request): RecordedResponse {
  const forms = portable(message).map(formsOf);
  const { input, output, total } = tokensOf(message);
  const reason = INCOMPLETE[String(message.stopReason)];
  const started = {
    ...{ id: "resp_1", object: "response", created_at: CREATED, model: body.model, status: "in_progress" },
    ...{ error: null, incomplete_details: null, output: [], usage: null },
    ...{ tools: body.tools ?? [], tool_choice: body.tool_choice ?? "auto", parallel_tool_calls: true },
  };
  const whole = {
    ...started,
    status: reason ? "incomplete" : "completed",
    incomplete_details: reason ? { reason } : null,
    output: forms.map(({ done }) => done),
    usage: {
      input_tokens: input,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: total,
    },
  };
  if (!body.stream) return { type: "json", body: whole };

  const failed = message.error && {
    ...started,
    status: "failed",
    error: { code: "server_error", message: message.error.message },
  };
  const response = failed ?? whole;
  const events: Fields[] = [
    { type: "response.created", response: started },
    { type: "response.in_progress", response: started },
    ...forms.flatMap(({ added, done, inner }, output_index) => [
      { type: "response.output_item.added", output_index, item: added },
      ...inner.map((event) => ({ ...event, item_id: added.id, output_index })),
      { type: "response.output_item.done", output_index, item: done },
    ]),
  ];
  // A failure comes after the last delta, before anything is done.
  if (failed) events.length = Math.max(2, events.findLastIndex(({ type }) => String(type).endsWith(".delta")) + 1);
  events.push({ type: `response.${response.status}`, response });
  return namedEvents(events.map((event, sequence_number) => ({ ...event, sequence_number })));
}
