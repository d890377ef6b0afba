/** What only a column with a name can tell: which of its cells are failures, and its counts or range for a summary. */
import { Rank } from "../fit.js";
import { type Cells, cellText, type Hash, kindsOf, type Mark } from "../odd/cells.js";
import { judgeColumn, markAll, markStates } from "../odd/column.js";
import type { Numbers } from "../odd/orders.js";
import { Words } from "../odd/words.js";
import { isTrouble } from "../signals.js";
import { Code } from "../text/code.js";
import { standsAt } from "../text/match-at.js";
import { counted } from "./parts.js";

const FAILURE_NAME = /^(?:err|error|exception|exc_info|stack|traceback|failure)(?:s|_?(?:message|reason|trace)s?)?$/i;
const NOTHING = /^(?:null|false|0|""|\[\s*\]|\{\s*\}|)$/;
const STATUS_NAME = /status|code/i;
const MESSAGE_NAME = /^@?(?:msg|message|event|log|text|output)$/i;
const DESCRIPTION_NAME = /(?:title|description|body|name|path|url|resolved)s?$/i;

/** Fewer cells need no summary. */
const LEAST_SUMMED = 12;
/** A summary lists this many kinds, each up to this long. More numbers than this are given as a range. */
const LISTED = { kinds: 12, length: 100, numbers: 5 };
/** Whoever sorts by size wants about so many of the largest, and may want so many. */
const LARGEST = { first: 20, all: 100 };

/** Tells apart empty cells, strings, nulls and other values. */
const typeHash: Hash = (codes, start, end) => {
  if (codes[start] === Code.quote || end === start) return Number(end - start > 2);
  return end - start === 4 && (standsAt(codes, start, "null") || standsAt(codes, start, "NULL")) ? 2 : 3;
};

/** Marks the notable cells. Returns the column's counts or range, or "" if it has neither. */
export function profileColumn(source: Cells, cells: number[], name: string, mark: Mark): string {
  const isMessage = MESSAGE_NAME.test(name);
  const hasSentences = cells.slice(0, LEAST_SUMMED).some((cell) => cellText(source, cell).includes(" "));
  const isProse = isMessage || hasSentences || FAILURE_NAME.test(name);
  const { values, kinds, numbers, versions, hasGrain } = judgeColumn(
    source,
    cells,
    mark,
    isProse ? "prose" : undefined,
  );

  // A title or an address may speak of errors without being one.
  const failureRank = DESCRIPTION_NAME.test(name) ? Rank.example : Rank.failure;
  for (const kind of values ?? kinds ?? (isProse && !numbers ? cells.map((cell) => [cell]) : [])) {
    const value = cellText(source, kind[0]!);
    // A client's error is often routine.
    if (/^"?4\d\d"?$/.test(value) && STATUS_NAME.test(name)) markAll(kind, Rank.rare, mark);
    else if (tellsOfFailure(name, value)) for (const cell of kind) mark(cell, failureRank);
  }
  const isCategory = kinds !== undefined && kinds === values;
  if (!isCategory || !hasGrain) markStates(kindsOf(source, cells, typeHash, Infinity)!, cells.length, mark);
  // A text has fields of its own, such as the status in a message.
  if (isProse && !isCategory && !numbers) {
    const bound = (at: number): number => source.bounds[at]!;
    const odd = new Words(source, cells, bound, (cell) => bound(cell + 1)).standouts();
    for (const [at, rank] of odd.ranks.entries())
      if (rank >= Rank.rare) mark(cells[at]!, isMessage ? rank : rank - 1, odd.kinds[at]);
  }
  for (const kind of (isMessage && kinds) || []) for (const cell of [kind[0]!, kind.at(-1)!]) mark(cell, Rank.example);

  if (cells.length < LEAST_SUMMED) return "";
  const range = numbers ? rangeOf(source, numbers, mark) : versions;
  const isListed = kinds && (isMessage || (isCategory && kinds.length <= (numbers ? LISTED.numbers : LISTED.kinds)));
  return isListed ? countsOf(source, kinds, isCategory ? "" : "like ") : (range ?? "");
}

/** Marks the extremes too, and the top of a table that is sorted by this column. */
function rangeOf(source: Cells, { cells, values, least, most, unread, isSorted }: Numbers, mark: Mark): string {
  for (const cell of [least, most]) mark(cell, Rank.example, cell);
  // Ids and times rise or fall too, but evenly: their middle one is not far below their largest.
  if (isSorted && Math.max(values[0]!, values.at(-1)!) > 3 * Math.abs(values[values.length >> 1]!)) {
    const largest = values[0]! > values.at(-1)! ? cells.slice(0, LARGEST.all) : cells.slice(-LARGEST.all).reverse();
    for (const [at, cell] of largest.entries()) mark(cell, at < LARGEST.first ? Rank.edge : Rank.rare);
  }
  const rest = unread > 0 ? `, ${counted(unread, "other value")}` : "";
  return `${cellText(source, least)} to ${cellText(source, most)}${rest}`;
}

/** A word of trouble, or what only the column's name gives its meaning. */
function tellsOfFailure(name: string, value: string): boolean {
  if (FAILURE_NAME.test(name)) return !NOTHING.test(value);
  if (value === "false") return /^(?:ok|success|passed|healthy|ready|valid)$/i.test(name);
  if (/^"?5\d\d"?$/.test(value)) return STATUS_NAME.test(name);
  // The levels of pino and bunyan, from "warn" up.
  if (/^[456]0$/.test(value)) return name === "level";
  return isTrouble(value);
}

function countsOf(source: Cells, kinds: readonly number[][], prefix: string): string {
  const listed = kinds
    .filter((kind) => kinds.length <= LISTED.kinds || kind.length > 2)
    .sort((a, b) => b.length - a.length)
    .slice(0, LISTED.kinds)
    .map((kind) => ({ value: cellText(source, kind[0]!), count: kind.length }))
    .filter(({ value }) => value.length <= LISTED.length)
    .map(({ value, count }) => `${count > 1 ? prefix : ""}${value || '""'} ×${count}`);
  if (listed.length > 0 && listed.length < kinds.length) listed.push(`${kinds.length - listed.length} other kinds`);
  return listed.join(", ");
}
