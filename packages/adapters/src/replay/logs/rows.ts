/** Neither host documents its log, so every value is read as if it might be anything. */
import { type Fields, fieldsOf } from "../../json-value.js";

export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
export const stringOrEmpty = (value: unknown): string => (typeof value === "string" ? value : "");
export const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, value as number) : 0);
export const timeOf = (row: Fields): number | undefined => Date.parse(stringOrEmpty(row.timestamp)) || undefined;

/** Content is a string, or a list of parts of which some are text. */
export function textsOf(content: unknown): string[] {
  return (typeof content === "string" ? [content] : listOf(content).map(({ text }) => stringOrEmpty(text))).filter(
    Boolean,
  );
}
