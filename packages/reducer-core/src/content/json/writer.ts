/** Writes JSON without its indentation and with records as tables, at one level of detail. */
import { counted, type Parts } from "../parts.js";
import { Rank } from "../rows/profile-column.js";
import { selectRows } from "../rows/select-rows.js";
import { writeString } from "../write-string.js";
import type { Detail } from "./detail.js";
import { type Field, layOutTable, type Table } from "./layout-table.js";
import { MOST_FIELDS, type Survey } from "./survey.js";
import type { Tape } from "./tape.js";

/** Fewer records do not pay for a header. */
const LEAST_ROWS = 3;
/** From this many on, the strings of an array are written as a table's cells are. */
const LEAST_LIST = 24;
/** A cut collection starts with this many records, to show its shape. */
const HEAD_ROWS = 3;
/** Fewer characters cost no more than their mark. */
const LEAST_CUT = 80;
/** A string needs no quotes in a table unless it could be read as another value, or as several cells. */
const BARE = /^"(?!(?:true|false|null|NaN|-?Infinity|-|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)"$)[^\s"[{…\\][^\s"]*"$/;
/** The nested fields that say what a row is. */
const IDENTIFYING = /\.(?:name|login|image|title|status|state|phase|reason|version|message)$/i;

export interface Job {
  tape: Tape;
  /** Absent when the document is within its budget. */
  survey: Survey | undefined;
  mayCut: boolean;
  /** Lines that are not JSON, by the top-level value that follows them. */
  interruptions: ReadonlyMap<number, string>;
}

export class JsonWriter {
  private readonly tape: Tape;

  /** Gives up once `out` is longer than `limit`. */
  constructor(
    private readonly job: Job,
    private readonly detail: Detail,
    private readonly out: Parts,
    private readonly limit: number,
  ) {
    this.tape = job.tape;
  }

  writeAll(roots: readonly number[]): void {
    if (roots.length === 1) this.value(roots[0]!, 0);
    else this.collection(roots, "\n", 0, false);
  }

  private value(node: number, depth: number): void {
    const { tape, out, job } = this;
    const start = tape.start(node);
    const end = tape.end(node);
    if (tape.isString(node) && job.mayCut) writeString(out, tape.text, start, end, this.detail.string);
    else if (tape.isLeaf(node)) out.write(tape.text.slice(start, end).replace(/^([[{])\s+/, "$1"));
    else {
      const children = tape.children(node);
      const keyed = tape.isObject(node);
      out.write(tape.text[start]!);
      if (depth >= this.detail.depth && end - start > LEAST_CUT && job.survey!.rank(node) < Rank.failure) {
        this.cut(children, 0, children.length, keyed ? "key" : "item");
      } else this.collection(children, ",", depth + 1, keyed);
      out.write(tape.text[end - 1]!);
    }
  }

  private collection(items: readonly number[], separator: string, depth: number, keyed: boolean): void {
    const { tape, out } = this;
    const shown = this.choose(items, keyed);
    const nodes = shown.map((index) => items[index]!);
    const isTable = !keyed && nodes.length >= LEAST_ROWS && nodes.every((node) => tape.isRecord(node));
    const table = isTable ? layOutTable(tape, nodes, (field) => this.wants(field), this.limit) : undefined;
    const summaries = shown.length < items.length ? this.job.survey!.summaries(items[0]!) : [];
    if (table) this.heading(table, items.length, summaries, depth);
    else if (summaries.length > 0) out.write(`${counted(items.length, "item")}; ${summaries.join("; ")}\n`);

    const isList =
      !keyed && items.length >= LEAST_LIST && separator === "," && nodes.every((node) => tape.isString(node));
    const between = table ? "\n" : isList ? " " : separator;
    let next = 0;
    for (const [row, index] of shown.entries()) {
      if (out.size > this.limit) return;
      if (row > 0) out.write(between);
      if (index > next) {
        this.cut(items, next, index, table ? "row" : keyed ? "key" : "item");
        out.write(between);
      }
      next = index + 1;
      const node = items[index]!;
      out.write(this.job.interruptions.get(node) ?? "");
      // The space after the colon stays, so that a member reads as it does in the original.
      if (keyed) out.write(`${tape.key(node)}${tape.start(node) > tape.keyEnd(node) + 1 ? ": " : ":"}`);
      if (table) this.row(table.rows[row]!, depth);
      else if (isList) this.cell(node, depth);
      else this.value(node, depth);
    }
    if (table?.narrowed) {
      out.write("\n");
      out.cut("these rows with all their fields", tape.start(items[0]!), tape.end(items.at(-1)!));
    }
    if (table && separator === ",") out.write("\n");
  }

  /** The indexes of the items to show. The last is always among them. */
  private choose(items: readonly number[], keyed: boolean): number[] {
    const { tape, detail } = this;
    const { survey, interruptions } = this.job;
    const scalars = tape.isLeaf(items[0]!);
    const least = Math.max(scalars ? detail.scalars : detail.records, keyed ? MOST_FIELDS + 1 : 0);
    // The keys of a map are names too, so a map is cut no sooner than a list of scalars.
    if (!survey || items.length < Math.max(least, keyed ? detail.scalars : 0)) return items.map((_, index) => index);
    const chosen = selectRows({
      count: items.length,
      rank: (index) => survey.rank(items[index]!),
      signature: (index) => survey.signature(items[index]!),
      head: scalars || keyed ? detail.scalars / 2 : HEAD_ROWS,
      extras: detail.extras,
    });
    const shown: number[] = [];
    let at = 0;
    for (let index = 0; index < items.length; index++) {
      const isChosen = chosen[at] === index;
      const bordersText =
        interruptions.size > 0 && (interruptions.has(items[index]!) || interruptions.has(items[index + 1]!));
      if (isChosen) at++;
      const isLoneGap = shown.at(-1) === index - 1 && chosen[at] === index + 1 && tape.size(items[index]!) < LEAST_CUT;
      if (isChosen || bordersText || isLoneGap) shown.push(index);
    }
    return shown;
  }

  private wants({ name, node }: Field): boolean {
    const { tape } = this;
    if (this.detail.fields === "all" || this.job.survey!.rank(node) >= Rank.odd) return true;
    if (tape.size(node) > 2 * LEAST_CUT || tape.text.startsWith('"http', tape.start(node))) return false;
    return this.detail.fields === "short" || !name.includes(".") || IDENTIFYING.test(name);
  }

  private heading(table: Table, count: number, summaries: readonly string[], depth: number): void {
    this.out.write([counted(count, "JSON row"), ...summaries].join("; "));
    if (table.constants.length > 0) this.out.write(`\neach row ${table.rows.length < count ? "shown" : "below"} has`);
    this.fields(table.constants, depth);
    this.out.write(`\n${table.columns.join(" ")}\n`);
  }

  private row({ cells, extras }: Table["rows"][number], depth: number): void {
    for (const [column, node] of cells.entries()) {
      if (column > 0) this.out.write(" ");
      if (node === undefined) this.out.write("-");
      else this.cell(node, depth);
    }
    this.fields(extras, depth);
  }

  private fields(fields: readonly Field[], depth: number): void {
    for (const { name, node } of fields) {
      this.out.write(` ${name}=`);
      this.cell(node, depth);
    }
  }

  private cell(node: number, depth: number): void {
    const { tape } = this;
    const source = tape.size(node) <= 2 * LEAST_CUT ? tape.text.slice(tape.start(node), tape.end(node)) : "";
    if (BARE.test(source)) this.out.write(source.slice(1, -1));
    else this.value(node, depth + 1);
  }

  private cut(items: readonly number[], from: number, to: number, noun: string): void {
    this.out.cut(counted(to - from, noun), this.tape.keyStart(items[from]!), this.tape.end(items[to - 1]!));
  }
}
