/** The keys that any of some records has, each with the keys found under it. */
export type Fields = Map<string, Fields>;

/** Deeper than this, any path is let through unchecked. */
const DEPTH = 8;

export function gatherFields(record: object, fields: Fields, depth = 1): void {
  for (const key in record) {
    const value: unknown = record[key as keyof object];
    const inner = fields.get(key) ?? fields.set(key, new Map()).get(key)!;
    const nests = value && typeof value === "object" && !Array.isArray(value);
    if (nests && depth < DEPTH) gatherFields(value, inner, depth + 1);
  }
}

/** The dotted paths to the values that hold no keys. */
export function pathsOf(fields: Fields): string[] {
  return [...fields].flatMap(([key, inner]) => (inner.size ? pathsOf(inner).map((path) => `${key}.${path}`) : [key]));
}
