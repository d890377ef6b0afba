/**
 * Reads a response of OpenAI's Responses API. A stream says everything three times: in deltas, in each item when it is
 * done, and in the whole response at the end. Clients differ in which they read, so all three must agree.
 */
import { isDeepStrictEqual } from "node:util";
import { type Fields, fieldsOf, isObject, itemsOf } from "../../../json-value.js";
import { hasUsage, inputOf, isToolCall, Reader } from "../message.js";

/** For each kind of delta, the type of item that takes it. */
const DELTAS = new Map([
  ["response.output_text.delta", "message"],
  ["response.refusal.delta", "message"],
  ["response.function_call_arguments.delta", "function_call"],
  ["response.custom_tool_call_input.delta", "custom_tool_call"],
  ["response.reasoning_summary_text.delta", "reasoning"],
  ["response.reasoning_text.delta", "reasoning"],
]);
const ENDS = ["response.completed", "response.incomplete", "response.failed"];

/** All that an item's deltas should add up to. */
function textOf({ summary, content, arguments: args, input }: Fields): string {
  const parts = [...itemsOf(summary), ...itemsOf(content)];
  return String(args ?? input ?? parts.map(({ text, refusal }) => text ?? refusal ?? "").join(""));
}

function blockOf(item: Fields, text = textOf(item)): Fields {
  const call = { type: "tool_use", id: item.call_id, name: item.name };
  if (item.type === "message") return { type: "text", text };
  if (item.type === "function_call") return { ...call, input: inputOf(text) };
  if (item.type === "custom_tool_call") return { ...call, input: { input: text } };
  if (item.type !== "reasoning") return { ...item };
  return { type: "thinking", thinking: text, ...(item.encrypted_content ? { signature: item.encrypted_content } : {}) };
}

interface Item {
  added: Fields;
  block: Fields;
  /** Its deltas so far, if it has had any. */
  streamed?: string;
  parts: number;
  done: boolean;
}

export class ResponsesReader extends Reader {
  private readonly items: Item[] = [];
  private phase: "before" | "items" | "over" = "before";

  protected body(response: Fields): void {
    this.message.blocks = itemsOf(response.output).map((item) => blockOf(item));
    this.finish(response, response.status);
  }

  protected event(name: string, data: Fields | string): void {
    // Many servers end with it, and the SDKs pass over it.
    if (data === "[DONE]" && this.phase === "over") return;
    const fields = fieldsOf(data);
    const type = String(fields.type ?? name);
    this.block = undefined;
    if (!isObject(data)) this.report("event-data", "its data is not a JSON object");
    else if (name && name !== fields.type)
      this.report("event-data", `its data has the type ${JSON.stringify(fields.type)}`);
    if (type === "error" || fields.error) this.fail(fields.error ?? fields);
    else if (type.startsWith("response.")) {
      if (this.phase === "over") this.report("order", "comes after the response has ended");
      else if (this.phase === "before" && type !== "response.created")
        this.report("order", "comes before response.created");
      if (this.phase === "before") this.phase = "items";
      this.apply(type, fields);
    }
    this.isOpen = this.items.some(({ done }) => !done);
  }

  protected streamEnded(): void {
    if (this.phase !== "over") this.report("order", "the stream ends without response.completed");
  }

  protected override fail(error: unknown): void {
    const { type, code, message } = fieldsOf(error);
    super.fail(type && type !== "error" ? error : { type: code, message });
  }

  private apply(type: string, data: Fields): void {
    if (type === "response.output_item.added") this.add(data);
    else if (type === "response.output_item.done") this.close(data);
    else if (type === "response.content_part.added") {
      const item = this.openItem(data);
      if (item) item.parts++;
    } else if (DELTAS.has(type)) this.extend(DELTAS.get(type)!, data);
    else if (ENDS.includes(type)) this.ended(fieldsOf(data.response), type.slice("response.".length));
  }

  private add({ output_index: index = this.items.length, item }: Fields): Item {
    if (index !== this.items.length)
      this.report("block-index", `has output_index ${index}, expected ${this.items.length}`);
    const added = fieldsOf(item);
    this.block = blockOf(added);
    this.message.blocks.push(this.block);
    this.items.push({ added, block: this.block, parts: itemsOf(added.content).length, done: false });
    return this.items.at(-1)!;
  }

  private openItem({ output_index: index, item_id: id }: Fields): Item | undefined {
    const item = this.items[Number(index)];
    if (!item || item.done) this.report("block-index", `has output_index ${index}, which is no open item`);
    else if (id !== undefined && id !== item.added.id)
      this.report("block-index", `has another item_id than item ${index}`);
    this.block = item?.block;
    return item?.done ? undefined : item;
  }

  private extend(itemType: string, data: Fields): void {
    const item = this.openItem(data);
    if (!item) return;
    if (item.added.type !== itemType) this.report("delta-type", `is in an item of the type ${item.added.type}`);
    else if (typeof data.delta !== "string") this.report("event-data", "has no delta");
    else {
      if (itemType === "message" && item.streamed === undefined && item.parts === 0)
        this.report("order", "comes before response.content_part.added");
      item.streamed = (item.streamed ?? "") + data.delta;
      if (item.block.type !== "tool_use") Object.assign(item.block, blockOf(item.added, item.streamed));
    }
  }

  /** An item may come whole, with no start. */
  private close(data: Fields): void {
    const isNew = (data.output_index ?? this.items.length) === this.items.length;
    const item = isNew ? this.add(data) : this.openItem(data);
    if (!item) return;
    const whole = fieldsOf(data.item);
    if (item.streamed !== undefined && item.streamed !== textOf(whole))
      this.report("inconsistent", "its item is not what the deltas add up to");
    Object.assign(item.block, blockOf(whole));
    item.done = true;
  }

  private ended(response: Fields, status: string): void {
    this.phase = "over";
    const open = this.items.findIndex(({ done }) => !done);
    if (open >= 0 && status === "completed")
      this.report("unclosed-block", `item ${open} has no response.output_item.done`);
    // Encrypted reasoning differs each time that it is sent, and some servers leave the output out here.
    const [final, streamed] = [itemsOf(response.output).map((item) => blockOf(item)), this.message.blocks].map(
      (blocks) => blocks.map((block) => ({ ...block, signature: undefined })),
    );
    if (open < 0 && final!.length > 0 && !isDeepStrictEqual(final, streamed))
      this.report("inconsistent", "its output is not the items that were streamed");
    this.finish(response, status);
  }

  private finish(response: Fields, status: unknown): void {
    const { message } = this;
    if (status === "failed") {
      this.fail(response.error);
      return;
    }
    const { reason } = fieldsOf(response.incomplete_details);
    const { input_tokens, output_tokens } = fieldsOf(response.usage);
    message.usage = { input_tokens, output_tokens };
    message.ownStopReason = reason ?? status;
    if (status === "incomplete") message.stopReason = reason === "content_filter" ? "refusal" : "max_tokens";
    else if (status === "completed") message.stopReason = message.blocks.some(isToolCall) ? "tool_use" : "end_turn";
    else this.report("missing-stop-reason", `the response has the status ${JSON.stringify(status ?? null)}`);
    if (!hasUsage(message)) this.report("missing-usage", "the response has no usage");
    this.checkInputs();
  }
}
