/** Drops a table's padding and rules. A table that is still too long keeps its heading, its counts and its notable rows. */

import { Rank } from "../../fit.js";
import { type Cells, cellText, type Mark, Standouts } from "../../odd/cells.js";
import type { ContentReducer } from "../../reducers/reducer.js";
import { Code } from "../../text/code.js";
import type { Lines } from "../../text/lines.js";
import { templateOf } from "../../text/template.js";
import { counted, Parts } from "../parts.js";
import { profileColumn } from "../profile-column.js";
import { ROW_BUDGETS, Room, runsOf } from "../room.js";
import { BARS, CAPITALS, parseDelimited, parseTable, type Table } from "./parse-table.js";

/** With the heading. Fewer lines may be aligned by chance. */
const LEAST_ROWS = 4;
/** The heading and the first rows, to show the shape. */
const HEAD_ROWS = 4;

export const tableReducer: ContentReducer = {
  id: "table",
  // An output's first line, a heading in capitals, or a rule.
  opens: new RegExp(`(?<![^])|${CAPITALS.source}|.[-+=─━═]{2}`, "y"),
  reduce(lines, from, context) {
    const table = parseTable(lines, from) ?? (from === 0 ? parseDelimited(lines) : undefined);
    if (!table || table.rows.length < LEAST_ROWS || (table.isPadded && table.width < 2)) return from + 1;
    const { rows, to } = table;
    if (table.isAmbiguous) return to;
    const cells = { text: lines.text, codes: lines.codes, bounds: new Int32Array(table.bounds) };
    const room = new Room(lines, from, to, context, ROW_BUDGETS);
    const writeRow = table.isPadded ? rowWriter(lines, table, cells) : (row: number) => `${lines.get(rows[row]!)}\n`;

    let out = new Parts(lines);
    let written = 0;
    while (written < rows.length && out.size <= room.ceiling) out.write(writeRow(written++));
    if (room.holds(out)) {
      if (!table.isPadded) return [{ kind: "show", from, to }];
      return out.size < lines.start(to) - lines.start(from) ? [out.toSpan(from, to)] : to;
    }

    const { ranks, kinds, summaries } = survey(table, cells);
    const shrinkage = out.size / (lines.start(rows[written - 1]! + 1) - lines.start(from));
    const text = (row: number): string => lines.get(rows[row]!);
    const kept = room.keep({
      count: rows.length,
      rank: (row) => (row < HEAD_ROWS || row === rows.length - 1 ? Rank.edge : ranks[row]!),
      size: (row) => (lines.start(rows[row]! + 1) - lines.start(rows[row]!)) * shrinkage,
      kind: (row) => (ranks[row] === Rank.failure ? templateOf(text(row).replace(/ +/g, " ")) : kinds[row]!),
      text,
      marksGaps: true,
    });
    kept[0] = 1;
    out = new Parts(lines);
    out.write(`${[counted(rows.length - Number(table.hasHeading), "row"), ...summaries].join("; ")}\n`);
    for (const [first, end, isKept] of runsOf(kept)) {
      if (isKept || end - first === 1) for (let row = first; row < end; row++) out.write(writeRow(row));
      else out.cutLines(counted(end - first, "row"), rows[first]!, rows[end - 1]! + 1);
    }
    return [out.toSpan(from, to)];
  },
};

/**
 * Cells are parted by the table's own bar, so that a row still reads as it was printed, or by one space where that
 * cannot be misread, or else by a tab.
 */
function rowWriter(lines: Lines, { rows, width, bounds, bar }: Table, cells: Cells): (row: number) => string {
  const isFramed = bar !== undefined && BARS.test(lines.text[lines.first(rows[0]!)]!);
  let separator = bar === undefined ? " " : ` ${bar} `;
  for (let cell = 0; cell < bounds.length && separator === " "; cell += 2) {
    const isLast = (cell / 2) % width === width - 1;
    if (!isLast && !isOneWord(lines.codes, bounds[cell]!, bounds[cell + 1]!)) separator = "\t";
  }
  // Rules between some rows part groups, totals, or rows of several lines.
  const keepsRules = rows.some((line, row) => row > 1 && line === rows[row - 1]! + 1);
  const indentOf = (row: number): number => bounds[row * width * 2]! - lines.start(rows[row]!);
  return (row) => {
    const first = cellText(cells, row * width * 2);
    // Names in the first column are indented to show nesting, as in a coverage report; numbers only to align them.
    let text =
      /^\D/.test(first) && indentOf(row) - indentOf(0) > 0 ? " ".repeat(indentOf(row) - indentOf(0)) + first : first;
    for (let column = 1; column < width; column++) text += separator + cellText(cells, (row * width + column) * 2);
    const rule = keepsRules && row > 1 && rows[row]! > rows[row - 1]! + 1 ? "--\n" : "";
    return isFramed ? `${rule}${bar} ${text} ${bar}\n` : `${rule}${text.trimEnd()}\n`;
  };
}

function isOneWord(codes: Uint16Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (codes[at]! === Code.space) return false;
  return end > start;
}

function survey({ rows, width, hasHeading }: Table, cells: Cells): Standouts & { summaries: string[] } {
  const found = new Standouts(rows.length);
  const mark: Mark = (cell, rank, kind) => found.mark(Math.floor(cell / 2 / width), rank, kind);
  const summaries: string[] = [];
  for (let column = 0; column < width; column++) {
    const name = hasHeading ? cellText(cells, column * 2) : `column ${column + 1}`;
    const members: number[] = [];
    for (let row = Number(hasHeading); row < rows.length; row++) members.push((row * width + column) * 2);
    const summary = profileColumn(cells, members, name, mark);
    if (summary !== "") summaries.push(`${name}: ${summary}`);
  }
  return Object.assign(found, { summaries });
}
