/** Neither host documents its log, so every value is read as if it might be anything. */
export type Row = Record<string, unknown>;

export const rowOf = (value: unknown): Row => Object(value);
export const listOf = (value: unknown): Row[] => (Array.isArray(value) ? value.map(rowOf) : []);
export const stringOrEmpty = (value: unknown): string => (typeof value === "string" ? value : "");
export const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, value as number) : 0);
export const timeOf = (row: Row): number | undefined => Date.parse(stringOrEmpty(row.timestamp)) || undefined;

/** Content is a string, or a list of parts of which some are text. */
export function textsOf(content: unknown): string[] {
  return (typeof content === "string" ? [content] : listOf(content).map(({ text }) => stringOrEmpty(text))).filter(
    Boolean,
  );
}
