import type { Fields } from "../../json-value.js";
import type { Message } from "./message.js";

/** Short enough to cut the JSON of any call. */
const DELTA = /.{1,12}/gsu;

/** A text in the pieces that a model would stream. */
export const deltasOf = (text: unknown): string[] => String(text ?? "").match(DELTA) ?? [];

/** A call's input as JSON text, also one that was cut short. */
export function argumentsOf({ input = {}, partial_json }: Fields): string {
  return String(partial_json ?? (typeof input === "string" ? input : JSON.stringify(input)));
}

/** A recorded id has stars in it, which no API gives, and Gemini may give none. */
export function callId({ id }: Fields, index: number, prefix: string): string {
  return `${prefix}_${String(id ?? index).replace(/^[a-z]+_|[^\w-]/g, "")}`;
}

export function tokensOf({ usage }: Message): { input: number; output: number; total: number } {
  const [input, output] = [Number(usage.input_tokens ?? 0), Number(usage.output_tokens ?? 0)];
  return { input, output, total: input + output };
}

/** The blocks that every API can carry. */
export const portable = ({ blocks }: Message): Fields[] =>
  blocks.filter((block) => block.type === "tool_use" || block.text || block.thinking);

export const CREATED = 946_684_800;
