type Fields = Map<string, Fields>;

/** Deeper than this, any path is let through unchecked. */
const DEPTH = 8;

/** The dotted paths to every value that is not an object in any of the records. */
export function fieldsOf(records: readonly object[]): string[] {
  const fields: Fields = new Map();
  for (const record of records) gather(record, fields, 1);
  return paths(fields);
}

function gather(record: object, fields: Fields, depth: number): void {
  for (const key in record) {
    const value: unknown = record[key as keyof object];
    const inner = fields.get(key) ?? fields.set(key, new Map()).get(key)!;
    if (depth < DEPTH && value && typeof value === "object" && !Array.isArray(value)) gather(value, inner, depth + 1);
  }
}

function paths(fields: Fields): string[] {
  return [...fields].flatMap(([key, inner]) => (inner.size ? paths(inner).map((path) => `${key}.${path}`) : [key]));
}
