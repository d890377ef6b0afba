/**
 * Writes JSON without its indentation and with records as tables. A value that has too little room shows the best of its
 * members, which share the room: small ones stay whole, and large ones are written in the same way.
 */

import { Rank } from "../../fit.js";
import { endOfMatch } from "../../text/match-at.js";
import { counted, type Parts } from "../parts.js";
import { fairShare, runsOf } from "../room.js";
import { chooseItems, LEAST, leastRoom, type Writing } from "./choose-items.js";
import { type Field, layOutTable, type Table } from "./layout-table.js";
import { CELL, narrow } from "./narrow.js";
import type { Tape } from "./tape.js";
import { writeJsonString } from "./write-string.js";

/** Fewer records do not pay for a header. */
const LEAST_ROWS = 3;
/** From this many on, the strings of an array are written as a table's cells are. */
const LEAST_LIST = 24;
/** A string needs no quotes in a table unless it could be read as another value, as several cells or as the end. */
const BARE = /"(?!(?:true|false|null|NaN|-?Infinity|-|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)")[^\s"[\]{…\\][^\s"\]]*"/y;

/** Of each cell, less its key. */
function weightsOf(tape: Tape, { rows }: Table): number[] {
  const weights: number[] = [];
  const add = (node?: number): number =>
    weights.push(node === undefined ? 0 : tape.weight(node) - (tape.keyEnd(node) - tape.keyStart(node)));
  for (const { cells, extras } of rows) {
    for (const node of cells) add(node);
    for (const { node } of extras) add(node);
  }
  return weights;
}

export class JsonWriter {
  private readonly tape: Tape;

  constructor(
    private readonly writing: Writing,
    private readonly out: Parts,
  ) {
    this.tape = writing.tape;
  }

  writeAll(roots: readonly number[]): Parts {
    const room = this.writing.survey ? this.writing.room.limit : Infinity;
    if (roots.length === 1) this.value(roots[0]!, room);
    else this.collection(roots, "\n", false, room);
    return this.out;
  }

  private value(node: number, room: number): void {
    const { tape, out } = this;
    if (tape.isString(node)) writeJsonString(out, tape, node, room, this.writing.room);
    else if (tape.isLeaf(node)) out.write(tape.bareText(node));
    else {
      out.write(tape.text[tape.start(node)]!);
      const [items, keyed] = [tape.children(node), tape.isObject(node)];
      // A few pieces of a long value say less than they cost.
      const isCut = room <= CELL && tape.weight(node) > 2 * CELL && this.writing.survey!.rank(node) < Rank.rare;
      if (isCut)
        out.cut(counted(items.length, keyed ? "key" : "item"), tape.keyStart(items[0]!), tape.end(items.at(-1)!));
      else this.collection(items, ",", keyed, room);
      if (!this.writing.unclosed.includes(node)) out.write(tape.text[tape.end(node) - 1]!);
    }
  }

  private collection(items: readonly number[], separator: string, keyed: boolean, room: number): void {
    const { tape, out, writing } = this;
    const isLog = writing.isLog && separator === "\n";
    const isTight = isLog || (room < Infinity && items.reduce((sum, node) => sum + tape.weight(node), 0) > room);
    const areRows = !keyed && items.length >= LEAST_ROWS && items.every((node) => tape.isRecord(node));
    const columns = areRows && isTight ? narrow(tape, items, room, writing.room) : undefined;
    const kept = isTight
      ? chooseItems(writing, items, keyed, room, columns?.width, isLog)
      : new Uint8Array(items.length).fill(1);
    const nodes = isTight ? items.filter((_, index) => kept[index] === 1) : items;
    // A dropped column still shows its odd cells, and its numbers and short words in a row that failed.
    const wanted = ({ name, node }: Field, record: number): boolean =>
      !columns?.dropped.has(name) ||
      writing.survey!.rank(node) >= Rank.rare ||
      (writing.survey!.rank(record) === Rank.failure && tape.size(node) < CELL / 4);
    const table = areRows && (columns || !isTight) && nodes.length > 1 ? layOutTable(tape, nodes, wanted) : undefined;
    const share = isTight
      ? fairShare(table ? weightsOf(tape, table) : nodes.map((node) => tape.weight(node)), room)
      : Infinity;
    const roomOf = (node: number): number =>
      Math.max(share, leastRoom(writing, node, table ? CELL : LEAST[keyed ? "member" : "item"], room));

    const summaries = nodes.length < items.length ? writing.survey!.summaries(items[0]!) : [];
    if (table) {
      out.write([counted(items.length, "JSON row"), ...summaries].join("; "));
      if (table.constants.length > 0) out.write(`\neach row ${nodes.length < items.length ? "shown" : "below"} has`);
      this.row({ cells: [], extras: table.constants }, roomOf);
      out.write(`\n${table.columns.join(" ")}\n`);
    } else if (summaries.length > 0) out.write(`${counted(items.length, "item")}; ${summaries.join("; ")}\n`);

    const isList =
      !keyed && items.length >= LEAST_LIST && separator === "," && nodes.every((node) => tape.isString(node));
    const between = table ? "\n" : isList ? " " : separator;
    let row = 0;
    for (const [from, to, isKept] of runsOf(kept)) {
      for (let index = from; index < (isKept ? to : from + 1); index++) {
        const node = items[index]!;
        if (index > 0) out.write(between);
        if (!isKept) {
          out.cut(
            counted(to - from, table ? "row" : keyed ? "key" : "item"),
            tape.keyStart(node),
            tape.end(items[to - 1]!),
          );
          continue;
        }
        out.write(writing.interruptions.get(node) ?? "");
        // The space after the colon stays, so that a member reads as it does in the original.
        if (keyed) out.write(`${tape.key(node)}${tape.start(node) > tape.keyEnd(node) + 1 ? ": " : ":"}`);
        if (table) this.row(table.rows[row++]!, roomOf);
        else if (isList) this.cell(node, roomOf(node));
        else this.value(node, roomOf(node));
      }
    }
    // The agent may be looking for any name, so no row with one is more of the same.
    const others = table && !isLog && columns?.brief.size ? items.filter((_, index) => kept[index] === 0) : [];
    const brief = layOutTable(tape, others, ({ name }) => columns!.brief.has(name));
    if (brief) out.write(`\nthe rows left out, in brief:\n${brief.columns.join(" ")}`);
    for (const row of brief?.rows ?? []) {
      out.write("\n");
      this.row(row, roomOf);
    }
    if (table?.narrowed) {
      out.write("\n");
      out.cut("these rows with all their fields", tape.start(items[0]!), tape.end(items.at(-1)!));
    }
    if (table && separator === ",") out.write("\n");
  }

  private row({ cells, extras }: Table["rows"][number], roomOf: (node: number) => number): void {
    for (let column = 0; column < cells.length; column++) {
      const node = cells[column];
      if (column > 0) this.out.write(" ");
      if (node === undefined) this.out.write("-");
      else this.cell(node, roomOf(node));
    }
    for (const { name, node } of extras) {
      this.out.write(` ${name}=`);
      this.cell(node, roomOf(node));
    }
  }

  private cell(node: number, room: number): void {
    const { tape } = this;
    const isBare =
      tape.isString(node) &&
      tape.size(node) <= CELL &&
      endOfMatch(BARE, tape.text, tape.start(node)) === tape.end(node);
    if (isBare) this.out.write(tape.text.slice(tape.start(node) + 1, tape.end(node) - 1));
    else this.value(node, room);
  }
}
