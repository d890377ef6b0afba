/**
 * Reads a response of OpenAI's Chat Completions API. A stream is chunks with deltas, one with a `finish_reason`, one
 * with usage if the request asked for it, and `[DONE]`. The deltas of a call are told apart by its `index`.
 */
import { type Fields, fieldsOf, isObject, itemsOf } from "../../../json-value.js";
import type { Request } from "../../wire.js";
import { hasUsage, inputOf, Reader } from "../message.js";

const STOP_REASONS = new Map<unknown, string>([
  ["stop", "end_turn"],
  ["length", "max_tokens"],
  ["tool_calls", "tool_use"],
  ["content_filter", "refusal"],
]);

export class ChatReader extends Reader {
  private readonly calls: Fields[] = [];
  private hasRole = false;
  private done = false;

  constructor(private readonly request: Request) {
    super();
  }

  protected body({ choices, usage }: Fields): void {
    const { message, finish_reason } = itemsOf(choices)[0] ?? {};
    const whole = fieldsOf(message);
    this.delta({ ...whole, tool_calls: itemsOf(whole.tool_calls).map((call, index) => ({ ...call, index })) });
    this.finish(finish_reason);
    this.noteUsage(usage);
    this.checkWhole("the body", true);
  }

  protected event(name: string, data: Fields | string): void {
    if (name === "ping") return;
    if (this.done) this.report("order", "comes after [DONE]");
    if (data === "[DONE]") this.done = true;
    else if (!isObject(data)) this.report("event-data", "its data is not a JSON object");
    else if (data.error) this.fail(data.error);
    else if (!Array.isArray(data.choices)) this.report("event-data", "its data has no choices");
    else {
      const choice = itemsOf(data.choices).find(({ index }) => !index) ?? {};
      this.delta(fieldsOf(choice.delta));
      this.finish(choice.finish_reason);
      this.noteUsage(data.usage);
    }
    this.isOpen = this.block !== undefined && !this.message.stopReason;
  }

  protected streamEnded(): void {
    if (!this.done) this.report("order", "the stream ends without [DONE]");
    this.checkWhole("the stream", Boolean(fieldsOf(this.request.body.stream_options).include_usage));
  }

  private checkWhole(subject: string, owesUsage: boolean): void {
    if (!this.hasRole) this.report("event-data", `${subject} has no role`);
    if (!this.message.stopReason) this.report("missing-stop-reason", `${subject} has no finish_reason`);
    if (owesUsage && !hasUsage(this.message)) this.report("missing-usage", `${subject} has no usage`);
    this.checkInputs();
  }

  private delta({ role, content, refusal, reasoning_content, reasoning, tool_calls }: Fields): void {
    this.hasRole ||= role === "assistant";
    const calls = itemsOf(tool_calls);
    if (this.message.stopReason && (content || calls.length > 0)) this.report("order", "comes after the finish_reason");
    // OpenAI has no field for thinking here. These two are what compatible servers use.
    this.append("thinking", reasoning_content ?? reasoning);
    this.append("text", content || refusal);
    for (const call of calls) this.call(call);
  }

  private call({ index, id, function: named }: Fields): void {
    const { name, arguments: piece } = fieldsOf(named);
    if (index === this.calls.length) {
      const block = { type: "tool_use", id, name, input: {} };
      this.calls.push(block);
      this.message.blocks.push(block);
    }
    this.block = typeof index === "number" ? this.calls[index] : undefined;
    const { block } = this;
    if (!block) this.report("block-index", `a call has index ${index}, expected at most ${this.calls.length}`);
    else if (id && block.id && id !== block.id) this.report("block-index", `a second call has index ${index}`);
    else if (typeof (piece ?? "") !== "string") this.report("tool-input", "a call's arguments are not JSON text");
    else
      Object.assign(block, {
        id: block.id || id,
        name: block.name || name,
        partial_json: `${block.partial_json ?? ""}${piece ?? ""}`,
      });
  }

  private finish(reason: unknown): void {
    if (!reason) return;
    if (!STOP_REASONS.has(reason))
      this.report("event-data", `${JSON.stringify(reason)} is no finish_reason of this API`);
    Object.assign(this.message, { stopReason: STOP_REASONS.get(reason) ?? reason, ownStopReason: reason });
    for (const call of this.calls.filter((one) => "partial_json" in one)) {
      call.input = inputOf(call.partial_json);
      delete call.partial_json;
    }
  }

  private noteUsage(usage: unknown): void {
    if (isObject(usage))
      this.message.usage = { input_tokens: usage.prompt_tokens, output_tokens: usage.completion_tokens };
  }
}
