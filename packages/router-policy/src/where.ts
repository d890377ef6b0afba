import { stripVTControlCharacters } from "node:util";
import { compileCondition, ExprError, pathsIn } from "@pith/expr-engine";
import { parse as parseLossless } from "lossless-json";
import { fieldsOf } from "./where/fields.js";
import { type Row, readings } from "./where/tables.js";

export interface Selection {
  /** Each matching row as it is written in the text, less its line breaks. A row of a map comes with its key. */
  rows: string[];
  /** How many rows were tested. */
  total: number;
  /** How many more looked like rows and were not valid JSON. */
  unreadable: number;
}

interface Parsed extends Row {
  readonly source: string;
  readonly record: object;
}

/**
 * The rows of a JSON or JSON-lines text for which `condition` holds. The rows may be nested under a key or lie among
 * other lines: they are the outermost objects that have the condition's fields. Throws an `ExprError` for a bad
 * condition, for a field that no row has, and with the code `HOST-NO-ROWS` for a text without rows.
 */
export function selectRows(text: string, condition: string): Selection {
  const roots = pathsIn(condition).flatMap((keys) => keys.slice(0, 1));
  const plain = text.includes("\x1b") ? stripVTControlCharacters(text) : text;
  let closest: ExprError | undefined;

  for (const reading of readings(plain)) {
    const parsed = reading.flatMap((row) => parseRow(plain, row) ?? []);
    if (parsed.length === 0) continue;
    const rows = relevant(parsed, roots);
    try {
      const holds = compileCondition(condition, { fields: fieldsOf(rows.map((row) => row.record)) });
      const matches = rows.filter((row) => holds(row.record));
      return { rows: matches.map(oneLine), total: rows.length, unreadable: reading.length - parsed.length };
    } catch (error) {
      if (!(error instanceof ExprError) || error.code !== "EXPR-SEMANTIC-UNKNOWN-SIGNAL") throw error;
      // The reading that got furthest through the condition is the one that its writer had in mind.
      if (!closest || error.span.start > closest.span.start) closest = error;
    }
  }
  throw closest ?? new ExprError("HOST-NO-ROWS", "the text holds no JSON objects to select from");
}

/** A double holds every whole number of up to 15 digits. */
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

function exactNumber(text: string): number | bigint {
  return /^-?\d{16,}$/.test(text) ? BigInt(text) : Number(text);
}

function parseRow(text: string, row: Row): Parsed | undefined {
  const source = text.slice(row.container.start, row.container.end);
  try {
    const record = LONG_NUMBER.test(source)
      ? parseLossless(source, null, { parseNumber: exactNumber, onDuplicateKey: ({ newValue }) => newValue })
      : JSON.parse(source);
    return { container: row.container, table: row.table, key: row.key, source, record };
  } catch {
    return undefined;
  }
}

/** Leaves out the tables that have none of the fields, such as the links beside a page of results. */
function relevant(rows: Parsed[], roots: string[]): Parsed[] {
  const tables = new Set<string>();
  const isNamed = (key: string): boolean => roots.includes(key) || roots.includes(key.split(".", 1)[0]!);
  for (const { table, record } of rows) if (!tables.has(table) && Object.keys(record).some(isNamed)) tables.add(table);
  return tables.size ? rows.filter(({ table }) => tables.has(table)) : rows;
}

/** No JSON string holds a line break, so only layout is lost. */
function oneLine({ source, key }: Parsed): string {
  const line = source.includes("\n") ? source.replace(/\r?\n\s*/g, "") : source;
  return key ? `{${key}:${line}}` : line;
}
