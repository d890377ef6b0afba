/** Reads JSON of which nothing is known, as it comes from a program or off the wire. */

export type Fields = Record<string, unknown>;

/** A value's fields, or none if it is no object. */
export function fieldsOf(value: unknown): Fields {
  return isObject(value) ? value : {};
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value's items, each as fields, or none if it is no array. */
export function itemsOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

/** The JSON value that a text holds, or else the text. */
export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The JSON object that a text holds, or else the text. */
export function objectOrText(text: string): Fields | string {
  const value = jsonOrText(text);
  return isObject(value) ? value : text;
}
