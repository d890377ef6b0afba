/**
 * Reads a response of the Anthropic Messages API as a client would, and notes where it breaks the protocol. A stream
 * is `message_start`, then blocks one after another (start, deltas, stop), then `message_delta` and `message_stop`.
 * Pings and events of unknown types may come anywhere, and an `error` excuses whatever it cuts short.
 */
import type { StreamEvent } from "@pith/fixture-schema";
import { type Fields, fieldsOf, isObject, itemsOf, objectOrText, type RecordedResponse } from "./wire.js";

export type ViolationCode =
  | "event-data"
  | "order"
  | "block-index"
  | "unclosed-block"
  | "delta-type"
  | "tool-input"
  | "missing-usage"
  | "missing-stop-reason";

export interface Violation {
  code: ViolationCode;
  /** The index in `events`. Absent for the end of the stream, and for a body that is no stream. */
  event?: number;
  message: string;
}

/** The message that a response adds up to, however it was cut into events. */
export interface Message {
  blocks: Fields[];
  stopReason: unknown;
  usage: Fields;
  error?: Fields;
}

export interface Reading {
  message: Message;
  violations: Violation[];
}

/** For each kind of delta: the blocks that take it, its own field, and the block's field that it extends. */
export const DELTAS: ReadonlyMap<unknown, { blocks: RegExp; from: string; to: string }> = new Map([
  ["text_delta", { blocks: /^text$/, from: "text", to: "text" }],
  ["thinking_delta", { blocks: /^thinking$/, from: "thinking", to: "thinking" }],
  ["signature_delta", { blocks: /^thinking$/, from: "signature", to: "signature" }],
  ["input_json_delta", { blocks: /tool_use$/, from: "partial_json", to: "partial_json" }],
]);

export function readMessage(response: RecordedResponse): Reading {
  if (response.type === "json") return readBody(response.body, response.status ?? 200);
  const reader = new StreamReader();
  for (const event of response.events) reader.push(event);
  return reader.end();
}

function readBody(body: Fields | string, status: number): Reading {
  const { content, stop_reason: stopReason = null, usage, error } = fieldsOf(body);
  const message: Message = { blocks: itemsOf(content), stopReason, usage: fieldsOf(usage) };
  if (status >= 400) return { message: { ...message, error: fieldsOf(error) }, violations: [] };
  if (!isObject(body))
    return { message, violations: [{ code: "event-data", message: "the body is not a JSON object" }] };
  const violations: Violation[] = [];
  if (!stopReason) violations.push({ code: "missing-stop-reason", message: "the body has no stop_reason" });
  if (!hasUsage(message)) violations.push({ code: "missing-usage", message: "the body has no usage" });
  message.blocks.forEach((block, index) => {
    if (!isToolCall(block) || isObject(block.input)) return;
    violations.push({ code: "tool-input", message: `the input of block ${index} is not a JSON object` });
  });
  return { message, violations };
}

export function hasUsage({ usage }: Message): boolean {
  return typeof usage.input_tokens === "number" && typeof usage.output_tokens === "number";
}

export function isToolCall(block: Fields): boolean {
  return String(block.type).endsWith("tool_use");
}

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

export class StreamReader {
  readonly message: Message = { blocks: [], stopReason: null, usage: {} };
  /** The block that has started and not stopped, under the index that its start gave. */
  open: { index: unknown; block: Fields } | undefined;
  private readonly violations: Violation[] = [];
  private phase: Phase = "before";
  private at = -1;
  private name = "";
  private finalUsage = false;
  /** The event that started the latest block. */
  private lastStart = -1;

  push({ event, data }: StreamEvent): void {
    this.at++;
    this.name = event;
    const order = ORDER.get(event);
    if (!order && event !== "error") return;
    if (!isObject(data)) this.report("event-data", "its data is not a JSON object");
    else if (data.type !== event) this.report("event-data", `its data has the type ${JSON.stringify(data.type)}`);
    if (order) {
      if (!order.after.includes(this.phase)) this.report("order", `comes ${PLACES[this.phase]}`);
      if (this.phase !== "over") this.phase = order.begins;
    } else if (this.phase === "over") this.report("order", `comes ${PLACES.over}`);
    this.apply(event, fieldsOf(data));
  }

  end(): Reading {
    const { message, open } = this;
    if (this.phase !== "over" && !message.error) {
      if (open) this.violations.push({ code: "unclosed-block", message: `the stream ends inside block ${open.index}` });
      this.violations.push({ code: "order", message: "the stream ends without message_stop" });
    }
    // With fine-grained tool streaming, the token limit may end the last block's input anywhere.
    const excused = ({ code, event = 0 }: Violation): boolean =>
      code === "tool-input" && message.stopReason === "max_tokens" && event > this.lastStart;
    return { message, violations: this.violations.filter((violation) => !excused(violation)) };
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
        this.lastStart = this.at;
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
        message.error = fieldsOf(data.error);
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
    if (this.open) this.report("unclosed-block", `block ${this.open.index} has no content_block_stop`);
    this.open = undefined;
  }

  private report(code: ViolationCode, problem: string): void {
    this.violations.push({ code, event: this.at, message: `events[${this.at}] ${this.name}: ${problem}` });
  }
}
