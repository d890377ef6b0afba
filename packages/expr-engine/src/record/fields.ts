import { type ExprError, errorAt, type Span } from "../diagnostic.js";
import { limits } from "../limits.js";
import { keysOf, type Reader, reader } from "./path.js";
import { admits, gather, pathsOf, Shape } from "./shape.js";

export interface RecordOptions {
  /**
   * The fields that records may have, as dotted paths. Any other name is an error that lists them. Without this, a
   * misspelt name can be told only from the records, so one that they lack is an error when it is read.
   */
  readonly fields?: readonly string[];
}

/** Enough to show a wide table's columns; a map with a key for each file would flood the reader. */
const LISTED = 60;

/** Binds a name to its reader. A path is known if it is a listed field, leads to one or lies under one. */
export function bindField(source: string, name: string, span: Span, { fields }: RecordOptions): Reader {
  const keys = keysOf(name);
  if (keys.length > limits.nesting) {
    throw errorAt(source, span, "EXPR-SEMANTIC-LIMIT", `a path has over ${limits.nesting} keys`);
  }
  const path = `${keys.join(".")}.`;
  const known = (field: string): boolean => path.startsWith(`${field}.`) || field.startsWith(path);
  if (!fields || keys.length === 0 || fields.some(known)) return reader(keys);
  throw unknownField(source, name, span, fields);
}

/** Throws unless one of the records has the path, or a null or an empty list on the way to it. */
export function requireField(source: string, name: string, span: Span, records: readonly object[], advice = ""): void {
  const keys = keysOf(name);
  const read = reader(keys);
  if (records.length === 0 || records.some((record) => read(record) !== undefined)) return;
  const shape = new Shape();
  for (const record of records) gather(record, shape);
  if (shape.keys.size > 0 && admits(shape, keys)) return;
  throw unknownField(source, name, span, pathsOf(shape).filter(Boolean), advice);
}

export function unknownField(
  source: string,
  name: string,
  span: Span,
  fields: readonly string[],
  advice = "",
): ExprError {
  const more = fields.length > LISTED ? ` and ${fields.length - LISTED} more` : "";
  const list = fields.length ? `the fields are ${fields.slice(0, LISTED).join(", ")}${more}` : "there are no fields";
  return errorAt(source, span, "EXPR-SEMANTIC-UNKNOWN-SIGNAL", `unknown field '${name}'; ${list}${advice}`);
}
