import type { StreamEvent } from "@pith/fixture-schema";
import { type Fields, fieldsOf, isObject, objectOrText } from "../../json-value.js";

export type ViolationCode =
  | "event-data"
  | "order"
  | "block-index"
  | "unclosed-block"
  | "delta-type"
  | "tool-call"
  | "tool-input"
  | "inconsistent"
  | "missing-usage"
  | "missing-stop-reason";

export interface Violation {
  code: ViolationCode;
  /** The index in `events`. Absent for the end of the stream, and for a body that is no stream. */
  event?: number;
  message: string;
}

/** What a response adds up to, however it was cut into events. In every API it has Anthropic's words. */
export interface Message {
  /** Of type `text`, `thinking`, `tool_use`, or one that only the API has. */
  blocks: Fields[];
  stopReason: unknown;
  /** The API's own word for it. */
  ownStopReason?: unknown;
  usage: Fields;
  error?: Fields;
}

export interface Reading {
  message: Message;
  violations: Violation[];
}

export function hasUsage({ usage }: Message): boolean {
  return typeof usage.input_tokens === "number" && typeof usage.output_tokens === "number";
}

export function isToolCall(block: Fields): boolean {
  return String(block.type).endsWith("tool_use");
}

/** The input of a call whose arguments come as JSON text. */
export function inputOf(text: unknown): unknown {
  return text === "" || text === undefined ? {} : objectOrText(String(text));
}

/** Takes one response: a body, or events and then their end. An error excuses whatever it cuts short. */
export abstract class Reader {
  readonly message: Message = { blocks: [], stopReason: null, usage: {} };
  /** The block that the latest event belonged to, and whether more of it may come. */
  block: Fields | undefined;
  isOpen = false;
  protected violations: Violation[] = [];
  /** The index of the event that is being read. */
  protected at: number | undefined;
  private count = 0;
  private name = "";

  protected abstract event(name: string, data: Fields | string): void;
  /** Notes what a stream without an error still owes at its end. */
  protected abstract streamEnded(): void;
  protected abstract body(body: Fields): void;

  push({ event = "", data }: StreamEvent): void {
    this.at = this.count++;
    this.name = event;
    this.event(event, data);
  }

  end(): Reading {
    this.at = undefined;
    if (!this.message.error) this.streamEnded();
    return this.reading();
  }

  readBody(body: Fields | string, status: number): Reading {
    if (status >= 400) this.fail(fieldsOf(body).error);
    else if (isObject(body)) this.body(body);
    else this.report("event-data", "the body is not a JSON object");
    return this.reading();
  }

  protected fail(error: unknown): void {
    this.message.error = fieldsOf(error);
  }

  protected report(code: ViolationCode, problem: string): void {
    const place = this.at === undefined ? "" : `${`events[${this.at}] ${this.name}`.trimEnd()}: `;
    this.violations.push({ code, event: this.at, message: place + problem });
  }

  /** Adds to the last block if it is of this type, for APIs whose streams do not mark where a block begins. */
  protected append(type: "text" | "thinking", piece: unknown): void {
    if (typeof piece !== "string" || piece === "") return;
    if (this.message.blocks.at(-1)?.type !== type) this.message.blocks.push({ type, [type]: "" });
    this.block = this.message.blocks.at(-1)!;
    this.block[type] += piece;
  }

  /** The token limit may end the last block's input anywhere. */
  protected checkInputs(): void {
    const { blocks, stopReason } = this.message;
    for (const [index, block] of blocks.entries()) {
      const cut = stopReason === "max_tokens" && index === blocks.length - 1;
      if (!isToolCall(block) || isObject(block.input) || cut) continue;
      this.report("tool-input", `the input of block ${index} is not a JSON object`);
    }
  }

  /** Whether a call needs an id, which its result then names. */
  protected readonly hasIds: boolean = true;

  private reading(): Reading {
    const { message } = this;
    const ids = new Set<unknown>();
    for (const [index, block] of message.blocks.entries()) {
      if (!isToolCall(block)) continue;
      if (!block.name) this.report("tool-call", `the call in block ${index} has no name`);
      if (!block.id && this.hasIds) this.report("tool-call", `the call in block ${index} has no id`);
      if (block.id && ids.has(block.id))
        this.report("tool-call", `the call in block ${index} has the id of an earlier one`);
      ids.add(block.id);
    }
    return { message, violations: this.violations };
  }
}
