/** Reads payloads whose shape belongs to someone else: a value of the wrong type is a missing one. */

export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Fields) : {};

export const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
