/** Lays records out as a table: nested keys become dotted columns, and a value that every row has is said once. */
import { sameText } from "../../text/match-at.js";
import { MOST_FIELDS } from "./survey.js";
import { NODE, type Tape } from "./tape.js";

/** An array of up to this many records, such as a pod's containers, becomes columns too. */
const MOST_INDEXED = 4;
const PLAIN_KEY = /^"[\w\u00c0-\u1fff\u3040-\ud7ff@$/:-]+"$/;

const [CONSTANT, EXTRA] = [-1, -2];

export interface Field {
  name: string;
  node: number;
}

export interface Table {
  constants: Field[];
  columns: string[];
  /** For each row its node in each column, and the fields that too few rows have to be columns. */
  rows: Array<{ cells: Array<number | undefined>; extras: Field[] }>;
  /** Whether `wanted` left a field out. */
  narrowed: boolean;
}

/** The way from a record to one of its fields. Each is named once, however many records have it. */
class Path {
  readonly fields: Field[] = [];
  readonly steps = new Map<number, Path>();
  /** A column's index, `CONSTANT` or `EXTRA`. */
  place = EXTRA;

  /** `member` has the last key on the way, if that was a key and not an index. */
  constructor(
    readonly name: string,
    readonly member = -1,
  ) {}
}

/** Returns nothing if the records have too little in common. */
export function layOutTable(
  tape: Tape,
  records: readonly number[],
  wanted: (field: Field, record: number) => boolean,
): Table | undefined {
  const root = new Path("");
  const used: Path[] = [];
  const fields: Array<Field & { path: Path }> = [];
  let narrowed = false;
  let record = 0;
  const flatten = (node: number, path: Path): boolean => {
    const isRecord = tape.isRecord(node);
    if (
      tape.isLeaf(node) ||
      !(path === root || (isRecord ? tape.hasAtMost(node, MOST_FIELDS) : isFewRecords(tape, node)))
    ) {
      const field = { name: path.name, node, path };
      if (!wanted(field, record)) narrowed = true;
      // A key that one record has twice.
      else if (path.fields.length > 0 && path.fields[path.fields.length - 1]!.node > record) return false;
      else if (path.fields.push(fields[fields.push(field) - 1]!) === 1) used.push(path);
      return true;
    }
    for (let child = node + NODE, index = 0; child < tape.after(node); child = tape.after(child), index++) {
      const next = isRecord ? stepByKey(tape, path, child) : stepByIndex(path, index);
      if (!next || !flatten(child, next)) return false;
    }
    return true;
  };
  for (record of records) if (!flatten(record, root)) return undefined;

  const constants: Field[] = [];
  const columns: string[] = [];
  let placed = 0;
  for (const path of used) {
    const own = path.fields;
    if (own.length <= records.length / 2) continue;
    placed += own.length;
    const isConstant = own.length === records.length && own.every(({ node }) => isSame(tape, node, own[0]!.node));
    if (isConstant) constants.push(own[0]!);
    path.place = isConstant ? CONSTANT : columns.push(path.name) - 1;
  }
  if (columns.length === 0 || placed < fields.length / 3) return undefined;

  let next = 0;
  const rows = records.map((one) => {
    const row: Table["rows"][number] = { cells: columns.map(() => undefined), extras: [] };
    for (; next < fields.length && fields[next]!.node < tape.after(one); next++) {
      const { node, path } = fields[next]!;
      if (path.place === EXTRA) row.extras.push(fields[next]!);
      else if (path.place !== CONSTANT) row.cells[path.place] = node;
    }
    return row;
  });
  return { constants, columns, rows, narrowed };
}

function isFewRecords(tape: Tape, list: number): boolean {
  return tape.hasAtMost(list, MOST_INDEXED) && tape.children(list).every((item) => tape.isRecord(item));
}

/** Nothing if another key has the same hash, so that no value is ever written under a wrong name. */
function stepByKey(tape: Tape, { name, steps }: Path, member: number): Path | undefined {
  const known = steps.get(tape.keyHash(member));
  if (known) {
    const start = tape.keyStart(member);
    const isKey =
      known.member >= 0 && sameText(tape.codes, tape.keyStart(known.member), start, tape.keyEnd(member) - start);
    return isKey ? known : undefined;
  }
  const key = tape.key(member);
  const path = new Path(`${name}${name && "."}${PLAIN_KEY.test(key) ? key.slice(1, -1) : key}`, member);
  steps.set(tape.keyHash(member), path);
  return path;
}

function stepByIndex({ name, steps }: Path, index: number): Path | undefined {
  if (!steps.has(index)) steps.set(index, new Path(`${name}[${index}]`));
  return steps.get(index)!.member < 0 ? steps.get(index) : undefined;
}

function isSame(tape: Tape, one: number, other: number): boolean {
  return (
    tape.size(one) === tape.size(other) && sameText(tape.codes, tape.start(one), tape.start(other), tape.size(one))
  );
}
