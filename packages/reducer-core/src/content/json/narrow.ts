/** A missing row costs more than a missing field, so a table with too little room first gives up columns. */
import { Rank } from "../../fit.js";
import { templateHash } from "../../text/template.js";
import type { Room } from "../room.js";
import { layOutTable } from "./layout-table.js";
import type { Tape } from "./tape.js";

/** A longer cell is a text, which is cut when room is short. */
export const CELL = 160;
/** The keys that say what a record is. */
export const IDENTIFYING: RegExp =
  /(?:^|[."])(?:id|number|name|login|image|title|status|state|phase|reason|version|message|body)"?$/i;
const ADDRESS = /^"(?:https?:|[\w+=-]{24,}")/;
const ID = /^(?:id|number)$/i;
/** A column has names if this share of its values differ in more than their numbers. */
const NAMES_SHARE = 0.75;
const PAGE = /^(?:html|web)_?url$/i;
/** A row is narrowed to the first width if every row then fits, and otherwise only to the second. */
const LEAST_WIDTH = { all: 100, some: 360 };
/** The rows by which the columns are judged. */
const SAMPLE = 24;

export interface Narrowing {
  /** The columns to leave out, and how wide a row then is. */
  dropped: Set<string>;
  width: number;
  /** The columns that tell the rows apart by name, after any id, if all rows have room with these alone. */
  brief: Set<string>;
}

/** Nothing if the records make no table. */
export function narrow(tape: Tape, records: readonly number[], size: number, room: Room): Narrowing | undefined {
  const step = Math.ceil(records.length / SAMPLE);
  const table = layOutTable(
    tape,
    records.filter((_, at) => at % step === 0),
    () => true,
  );
  if (!table) return undefined;
  const columns = new Map<string, { name: string; width: number; node: number }>();
  let whole = 0;
  const add = (name: string, node: number | undefined, more: number, rows: number): void => {
    if (node === undefined) return;
    const width = (columns.get(name)?.width ?? 0) + (Math.min(tape.size(node), CELL) + more) / rows;
    whole += ((tape.size(node) + more) / rows) * records.length;
    columns.set(name, { name, width, node });
  };
  for (const { name, node } of table.constants) add(name, node, name.length, records.length);
  for (const { cells, extras } of table.rows) {
    for (const [at, node] of cells.entries()) add(table.columns[at]!, node, 0, table.rows.length);
    for (const { name, node } of extras) add(name, node, name.length + 2, table.rows.length);
  }

  const all = [...columns.values()];
  const rank = (at: number): number => {
    const { name, node } = all[at]!;
    if (IDENTIFYING.test(name)) return name.split(".").length > 2 ? Rank.near : Rank.edge;
    if (!PAGE.test(name) && ADDRESS.test(tape.text.slice(tape.start(node), tape.end(node)))) return Rank.filler;
    return name.includes(".") || !tape.isLeaf(node) ? Rank.example : Rank.rare;
  };
  // Addresses go before any text or row is cut.
  const most = size / records.length >= LEAST_WIDTH.all ? size / records.length : LEAST_WIDTH.some;
  const kept = room.keep(
    {
      count: all.length,
      rank,
      size: (at) => all[at]!.width,
      text: (at) => all[at]!.name,
      fromTop: true,
      routine: whole > size ? 0 : undefined,
    },
    most,
  );
  const templateAt = (node = 0): number => node && templateHash(tape.codes, tape.start(node), tape.end(node));
  const named = table.columns.find(
    (name, at) =>
      rank(all.indexOf(columns.get(name)!)) >= Rank.rare &&
      new Set(table.rows.map(({ cells }) => templateAt(cells[at]))).size > table.rows.length * NAMES_SHARE,
  );
  const brief = all.filter(({ name }) => name === named || ID.test(name));
  const fits = brief.reduce((sum, { width }) => sum + width, 0) * records.length <= size;
  return {
    brief: new Set(named && fits ? brief.map(({ name }) => name) : []),
    dropped: new Set(all.filter((_, at) => kept[at] === 0).map(({ name }) => name)),
    width: all.reduce((sum, { width }, at) => sum + width * kept[at]!, 1),
  };
}
