import { parse as parseLossless } from "lossless-json";
import stripAnsi from "strip-ansi";
import { ExprError } from "../diagnostic.js";
import { compileRange, namesIn } from "../record/condition.js";
import { unknownField } from "../record/fields.js";
import { keysOf } from "../record/path.js";
import { admits, gather, pathsOf, Shape } from "../record/shape.js";
import { type Row, readings } from "./tables.js";

export interface Selection {
  /** Each matching row as it is written in the text, less its line breaks. A row of a map comes with its key. */
  rows: string[];
  /** How many rows were tested. */
  total: number;
  /** How many more looked like rows and were not valid JSON. */
  unreadable: number;
}

interface Table {
  readonly shape: Shape;
  total: number;
}

/**
 * The rows of a JSON or JSON-lines text for which `condition` holds. The rows may be nested under a key or lie among
 * other lines: they are the outermost objects that have the condition's fields. Throws an `ExprError` for a bad
 * condition, for a field that no row has, and with the code `HOST-NO-ROWS` for a text without rows.
 */
export function selectRows(text: string, condition: string): Selection {
  const holds = compileRange(condition, undefined, {});
  const names = namesIn(condition).map((node) => ({ ...node, keys: keysOf(node.name) }));
  const roots = names.flatMap(({ keys }) => keys.slice(0, 1));
  const plain = text.includes("\x1b") ? stripAnsi(text) : text;
  const sourceOf = ({ container }: Row): string => plain.slice(container.start, container.end);
  let closest: { reach: number; error: ExprError } | undefined;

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
      const table = tables.get(row.table) ?? { shape: new Shape(), total: 0 };
      tables.set(row.table, table);
      table.total++;
      gather(record, table.shape);
      return holds(record);
    });
    if (tables.size === 0) continue;

    const kept = relevant(tables, roots);
    const shapes = [...kept.values()].map(({ shape }) => shape);
    const has = (keys: string[]): boolean => shapes.some((shape) => shape.keys.size > 0 && admits(shape, keys));
    const unknown = names.find(({ keys }) => keys.length > 0 && !has(keys));
    if (!unknown) {
      const rows = matches.filter((row) => kept.has(row.table)).map((row) => oneLine(sourceOf(row), row.key));
      return { rows, total: [...kept.values()].reduce((sum, { total }) => sum + total, 0), unreadable };
    }
    // The reading that got furthest through the condition is the one that its writer had in mind.
    const reach = unknown.span.start + unknown.keys.findIndex((_, at) => !has(unknown.keys.slice(0, at + 1)));
    if (closest && reach <= closest.reach) continue;
    const fields = [...new Set(shapes.flatMap((shape) => pathsOf(shape)))].filter(Boolean);
    closest = { reach, error: unknownField(condition, unknown.name, unknown.span, fields) };
  }
  throw closest?.error ?? new ExprError("HOST-NO-ROWS", "the text holds no JSON objects to select from");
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
  const kept = [...tables].filter(([, { shape }]) => [...shape.keys.keys()].some(isNamed));
  return kept.length > 0 ? new Map(kept) : tables;
}

/** No JSON string holds a line break, so only layout is lost. */
function oneLine(source: string, key: string): string {
  const line = source.replace(/\r?\n\s*/g, "");
  return key ? `{${key}:${line}}` : line;
}
