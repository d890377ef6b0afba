import { stripVTControlCharacters } from "node:util";
import { compileCondition, ExprError, pathsIn } from "@pith/expr-engine";
import { parse as parseLossless } from "lossless-json";
import { type Fields, gatherFields, pathsOf } from "./where/fields.js";
import { type Row, readings } from "./where/tables.js";

export interface Selection {
  /** Each matching row as it is written in the text, less its line breaks. A row of a map comes with its key. */
  rows: string[];
  /** How many rows were tested. */
  total: number;
  /** How many more looked like rows and were not valid JSON. */
  unreadable: number;
}

interface Table {
  readonly fields: Fields;
  total: number;
}

/**
 * The rows of a JSON or JSON-lines text for which `condition` holds. The rows may be nested under a key or lie among
 * other lines: they are the outermost objects that have the condition's fields. Throws an `ExprError` for a bad
 * condition, for a field that no row has, and with the code `HOST-NO-ROWS` for a text without rows.
 */
export function selectRows(text: string, condition: string): Selection {
  const holds = compileCondition(condition);
  const roots = pathsIn(condition).flatMap((keys) => keys.slice(0, 1));
  const plain = text.includes("\x1b") ? stripVTControlCharacters(text) : text;
  const sourceOf = ({ container }: Row): string => plain.slice(container.start, container.end);
  let closest: ExprError | undefined;

  for (const reading of readings(plain)) {
    // Records are dropped as they are tested: all together they are several times the size of the text.
    const tables = new Map<string, Table>();
    let unreadable = 0;
    const matches = reading.filter((row) => {
      const record = parseRow(sourceOf(row));
      if (!record) {
        unreadable++;
        return false;
      }
      const table = tables.get(row.table) ?? { fields: new Map(), total: 0 };
      tables.set(row.table, table);
      table.total++;
      gatherFields(record, table.fields);
      return holds(record);
    });
    if (tables.size === 0) continue;

    const kept = relevant(tables, roots);
    const error = misspelling(condition, [...kept.values()]);
    if (!error) {
      const rows = matches.filter((row) => kept.has(row.table)).map((row) => oneLine(sourceOf(row), row.key));
      return { rows, total: [...kept.values()].reduce((sum, { total }) => sum + total, 0), unreadable };
    }
    // The reading that got furthest through the condition is the one that its writer had in mind.
    if (!closest || error.span.start > closest.span.start) closest = error;
  }
  throw closest ?? new ExprError("HOST-NO-ROWS", "the text holds no JSON objects to select from");
}

function misspelling(condition: string, tables: Table[]): ExprError | undefined {
  try {
    compileCondition(condition, { fields: [...new Set(tables.flatMap(({ fields }) => pathsOf(fields)))] });
    return undefined;
  } catch (error) {
    if (error instanceof ExprError) return error;
    throw error;
  }
}

/** A double holds every whole number of up to 15 digits. */
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

function exactNumber(text: string): number | bigint {
  return /^-?\d{16,}$/.test(text) ? BigInt(text) : Number(text);
}

function parseRow(source: string): object | undefined {
  try {
    if (!LONG_NUMBER.test(source)) return JSON.parse(source);
    return parseLossless(source, null, { parseNumber: exactNumber, onDuplicateKey: (key) => key.newValue }) as object;
  } catch {
    return undefined;
  }
}

/** Leaves out the tables that have none of the fields, such as the links beside a page of results. */
function relevant(tables: Map<string, Table>, roots: string[]): Map<string, Table> {
  const isNamed = (key: string): boolean => roots.includes(key) || roots.includes(key.split(".", 1)[0]!);
  const kept = [...tables].filter(([, { fields }]) => [...fields.keys()].some(isNamed));
  return kept.length > 0 ? new Map(kept) : tables;
}

/** No JSON string holds a line break, so only layout is lost. */
function oneLine(source: string, key: string): string {
  const line = source.replace(/\r?\n\s*/g, "");
  return key ? `{${key}:${line}}` : line;
}
