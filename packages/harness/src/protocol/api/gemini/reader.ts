/**
 * Reads a response of the Gemini API. A stream is a run of responses, each with the next parts, and the last with a
 * `finishReason`. A call comes whole. Without `alt=sse`, the run comes as one JSON list.
 */
import { type Fields, fieldsOf, isObject, itemsOf, jsonOrText } from "../../../json-value.js";
import { hasUsage, isToolCall, Reader, type Reading } from "../message.js";

const REFUSALS = /^(?:SAFETY|RECITATION|BLOCKLIST|PROHIBITED_CONTENT|SPII)$/;

export class GeminiReader extends Reader {
  protected override readonly hasIds = false;

  override readBody(body: Fields | string, status: number): Reading {
    const list = typeof body === "string" && jsonOrText(body);
    if (!Array.isArray(list)) return super.readBody(body, status);
    for (const data of itemsOf(list)) this.push({ data });
    return this.end();
  }

  protected body(body: Fields): void {
    this.event("", body);
    this.checkWhole("the body");
  }

  protected event(_name: string, data: Fields | string): void {
    if (!isObject(data)) this.report("event-data", "its data is not a JSON object");
    // Code Assist wraps each response.
    const { candidates, usageMetadata, promptFeedback, error } = fieldsOf(fieldsOf(data).response ?? data);
    const { content, finishReason = fieldsOf(promptFeedback).blockReason } = itemsOf(candidates)[0] ?? {};
    const { message } = this;
    if (error) this.fail(error);
    for (const part of itemsOf(fieldsOf(content).parts)) this.part(part);
    if (finishReason) {
      const stop = message.blocks.some(isToolCall) ? "tool_use" : "end_turn";
      const known = finishReason === "STOP" ? stop : finishReason === "MAX_TOKENS" ? "max_tokens" : finishReason;
      Object.assign(message, {
        stopReason: REFUSALS.test(String(finishReason)) ? "refusal" : known,
        ownStopReason: finishReason,
      });
    }
    if (isObject(usageMetadata) && "promptTokenCount" in usageMetadata) {
      // A count of 0 is left out.
      const { promptTokenCount, candidatesTokenCount = 0, thoughtsTokenCount = 0 } = usageMetadata;
      message.usage = {
        input_tokens: promptTokenCount,
        output_tokens: Number(candidatesTokenCount) + Number(thoughtsTokenCount),
      };
    }
    this.isOpen = this.block !== undefined && !message.stopReason;
  }

  protected streamEnded(): void {
    this.checkWhole("the stream");
  }

  protected override fail(error: unknown): void {
    super.fail({ type: fieldsOf(error).status, ...fieldsOf(error) });
  }

  private checkWhole(subject: string): void {
    if (!this.message.stopReason) this.report("missing-stop-reason", `${subject} has no finishReason`);
    if (!hasUsage(this.message)) this.report("missing-usage", `${subject} has no usageMetadata`);
    this.checkInputs();
  }

  private part({ text, thought, thoughtSignature, functionCall, ...rest }: Fields): void {
    if (this.message.stopReason && (text || functionCall)) this.report("order", "comes after the finishReason");
    if (functionCall || (text === undefined && Object.keys(rest).length > 0)) {
      const { id, name, args = {} } = fieldsOf(functionCall);
      this.block = functionCall
        ? { type: "tool_use", ...(id ? { id } : {}), name, input: args }
        : { type: Object.keys(rest)[0], content: rest };
      this.message.blocks.push(this.block);
    } else this.append(thought ? "thinking" : "text", text);
    if (thoughtSignature && this.block) this.block.signature = thoughtSignature;
  }
}
