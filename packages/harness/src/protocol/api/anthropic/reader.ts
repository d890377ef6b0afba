/**
 * Reads a response of the Anthropic Messages API as a client would, and notes where it breaks the protocol. A stream
 * is `message_start`, then blocks one after another (start, deltas, stop), then `message_delta` and `message_stop`.
 * Pings and events of unknown types may come anywhere, and an `error` excuses whatever it cuts short.
 */
import { type Fields, fieldsOf, isObject, itemsOf, objectOrText } from "../../../json-value.js";
import { hasUsage, isToolCall, Reader, type Reading } from "../message.js";

/** For each kind of delta: the blocks that take it, its own field, and the block's field that it extends. */
export const DELTAS: ReadonlyMap<unknown, { blocks: RegExp; from: string; to: string }> = new Map([
  ["text_delta", { blocks: /^text$/, from: "text", to: "text" }],
  ["thinking_delta", { blocks: /^thinking$/, from: "thinking", to: "thinking" }],
  ["signature_delta", { blocks: /^thinking$/, from: "signature", to: "signature" }],
  ["input_json_delta", { blocks: /tool_use$/, from: "partial_json", to: "partial_json" }],
]);

/** The events that have a place in the order, each with the phases that it may follow and the one that it begins. */
type Phase = "before" | "blocks" | "closing" | "over";
const ORDER: ReadonlyMap<string, { after: readonly Phase[]; begins: Phase }> = new Map([
  ["message_start", { after: ["before"], begins: "blocks" }],
  ["content_block_start", { after: ["blocks"], begins: "blocks" }],
  ["content_block_delta", { after: ["blocks"], begins: "blocks" }],
  ["content_block_stop", { after: ["blocks"], begins: "blocks" }],
  ["message_delta", { after: ["blocks", "closing"], begins: "closing" }],
  ["message_stop", { after: ["blocks", "closing"], begins: "over" }],
] as const);
const PLACES: Record<Phase, string> = {
  before: "before message_start",
  blocks: "after message_start",
  closing: "after message_delta",
  over: "after message_stop",
};

export class AnthropicReader extends Reader {
  /** The block that has started and not stopped, under the index that its start gave. */
  private open: { index: unknown; block: Fields } | undefined;
  private phase: Phase = "before";
  private finalUsage = false;
  /** The event that started the latest block. */
  private lastStart = -1;

  protected body({ content, stop_reason: stopReason = null, usage }: Fields): void {
    Object.assign(this.message, { blocks: itemsOf(content), stopReason, usage: fieldsOf(usage) });
    if (!stopReason) this.report("missing-stop-reason", "the body has no stop_reason");
    if (!hasUsage(this.message)) this.report("missing-usage", "the body has no usage");
    this.checkInputs();
  }

  protected event(event: string, data: Fields | string): void {
    const closing = event === "content_block_stop" ? this.open : undefined;
    const order = ORDER.get(event);
    if (order || event === "error") {
      if (!isObject(data)) this.report("event-data", "its data is not a JSON object");
      else if (data.type !== event) this.report("event-data", `its data has the type ${JSON.stringify(data.type)}`);
      if (order ? !order.after.includes(this.phase) : this.phase === "over")
        this.report("order", `comes ${PLACES[this.phase]}`);
      if (order && this.phase !== "over") this.phase = order.begins;
      this.apply(event, fieldsOf(data));
    }
    this.block = (this.open ?? closing)?.block;
    this.isOpen = this.open !== undefined;
  }

  protected streamEnded(): void {
    if (this.phase === "over") return;
    if (this.open) this.report("unclosed-block", `the stream ends inside block ${this.open.index}`);
    this.report("order", "the stream ends without message_stop");
  }

  override end(): Reading {
    // With fine-grained tool streaming, the token limit may end the last block's input anywhere.
    if (this.message.stopReason === "max_tokens") {
      this.violations = this.violations.filter(
        ({ code, event = 0 }) => code !== "tool-input" || event <= this.lastStart,
      );
    }
    return super.end();
  }

  private apply(event: string, data: Fields): void {
    const { message } = this;
    switch (event) {
      case "message_start":
        message.usage = { ...fieldsOf(fieldsOf(data.message).usage) };
        if (typeof message.usage.input_tokens !== "number") this.report("missing-usage", "has no usage.input_tokens");
        break;
      case "content_block_start":
        this.expectNoOpenBlock();
        if (data.index !== message.blocks.length) {
          this.report("block-index", `has index ${data.index}, expected ${message.blocks.length}`);
        }
        this.open = { index: data.index, block: { ...fieldsOf(data.content_block) } };
        message.blocks.push(this.open.block);
        this.lastStart = this.at!;
        break;
      case "content_block_delta":
        if (this.namesOpenBlock(data)) this.extend(this.open!.block, fieldsOf(data.delta));
        break;
      case "content_block_stop":
        if (this.namesOpenBlock(data)) this.close(this.open!.block);
        break;
      case "message_delta":
        this.expectNoOpenBlock();
        message.stopReason = fieldsOf(data.delta).stop_reason ?? message.stopReason;
        for (const [key, count] of Object.entries(fieldsOf(data.usage))) if (count !== null) message.usage[key] = count;
        this.finalUsage ||= typeof fieldsOf(data.usage).output_tokens === "number";
        break;
      case "message_stop":
        if (message.error) break;
        this.expectNoOpenBlock();
        if (!message.stopReason) this.report("missing-stop-reason", "no message_delta gave a stop_reason");
        if (!this.finalUsage) this.report("missing-usage", "no message_delta gave usage.output_tokens");
        break;
      case "error":
        this.fail(data.error);
    }
  }

  private extend(block: Fields, delta: Fields): void {
    if (delta.type === "citations_delta") block.citations = [...itemsOf(block.citations), delta.citation];
    const kind = DELTAS.get(delta.type);
    if (!kind) return;
    const piece = delta[kind.from];
    if (!kind.blocks.test(String(block.type))) this.report("delta-type", `${delta.type} in a ${block.type} block`);
    else if (typeof piece !== "string") this.report("event-data", `${delta.type} has no ${kind.from}`);
    else block[kind.to] = `${block[kind.to] ?? ""}${piece}`;
  }

  private close(block: Fields): void {
    if (block.partial_json) block.input = objectOrText(String(block.partial_json));
    delete block.partial_json;
    if (isToolCall(block) && block.input !== undefined && !isObject(block.input)) {
      this.report("tool-input", `the input of block ${this.open!.index} is not a JSON object`);
    }
    this.open = undefined;
  }

  private namesOpenBlock({ index }: Fields): boolean {
    if (this.open && this.open.index === index) return true;
    this.report(
      "block-index",
      `has index ${index}, but ${this.open ? `block ${this.open.index}` : "no block"} is open`,
    );
    return false;
  }

  private expectNoOpenBlock(): void {
    if (!this.open) return;
    this.report("unclosed-block", `block ${this.open.index} has no content_block_stop`);
    this.close(this.open.block);
  }
}
