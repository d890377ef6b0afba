/**
 * Finds the cells of a column that an agent would want to see. A column is read at the finest grain at which it
 * repeats itself: exact values, then templates, then openings or types. At that grain, what is rare stands out.
 */
import { Rank } from "../../fit.js";
import { isTrouble } from "../../signals.js";
import { templateHash } from "../../text/template.js";
import { rankByShape } from "../unusual.js";
import { type Cells, cellText, exactHash, type Hash, kindsOf, type Mark, openingHash, typeHash } from "./kinds.js";
import { markNumbers, markVersions } from "./ranges.js";

const FAILURE_NAME = /^(?:err|error|exception|exc_info|stack|traceback|failure)(?:s|_?(?:message|reason|trace)s?)?$/i;
const NOTHING = /^(?:null|false|0|""|\[\s*\]|\{\s*\}|)$/;
const MESSAGE_NAME = /^@?(?:msg|message|event|log|text|output)$/i;
const DESCRIPTION_NAME = /(?:title|description|body|name|path|url|resolved)s?$/i;

/** In fewer cells nothing can be called rare. */
const LEAST_CELLS = 12;
/** More values than this are data, not categories. */
const MOST_CATEGORIES = 48;
/** Bounds the memory for a column of messages that are all different. */
const MOST_MESSAGES = 20_000;
/** Where more kinds than this are rare, being rare is normal. */
const MOST_RARE_KINDS = 8;
/** And so it is where rare kinds make up more of the column than this. */
const MOST_RARE_SHARE = 1 / 8;
/** A rare kind is shown in full up to this many cells. */
const MOST_OF_A_KIND = 12;
/** A summary lists this many kinds, each up to this long. More numbers than this are given as a range. */
const LISTED = { kinds: 12, length: 100, numbers: 5 };

export function isRare(count: number, total: number): boolean {
  return total >= LEAST_CELLS && count <= Math.ceil(total * 0.03);
}

export function markRare(cells: readonly number[], mark: Mark): void {
  const shown = cells.length <= MOST_OF_A_KIND ? cells : [cells[0]!, cells[1]!, cells.at(-1)!];
  for (const cell of shown) mark(cell, Rank.rare);
}

/** Marks the notable cells. Returns the column's counts or range, or "" if it has neither. */
export function profileColumn(source: Cells, cells: number[], name: string, mark: Mark): string {
  const isMessage = MESSAGE_NAME.test(name);
  const values = kindsOf(source, cells, exactHash, MOST_CATEGORIES);
  const isCategory = values !== undefined && values.length <= cells.length / 4;
  const range = cells.length >= LEAST_CELLS ? markNumbers(source, cells, mark) : undefined;
  const isProse = !range && (isMessage || FAILURE_NAME.test(name) || hasSentences(source, cells));
  let kinds = isCategory ? values : undefined;
  if (!range) kinds ??= kindsOf(source, cells, templateHash, isProse ? MOST_MESSAGES : MOST_CATEGORIES);

  // A title or an address may speak of errors without being one.
  const failureRank = DESCRIPTION_NAME.test(name) ? Rank.example : Rank.failure;
  for (const kind of values ?? kinds ?? (isProse ? cells.map((cell) => [cell]) : [])) {
    if (tellsOfFailure(name, cellText(source, kind[0]!))) for (const cell of kind) mark(cell, failureRank);
  }
  const markAt = (hash: Hash, most: number): boolean =>
    markRareKinds(kindsOf(source, cells, hash, most), cells.length, isProse, mark);
  let hasGrain = markRareKinds(kinds, cells.length, isProse, mark);
  if (isCategory && !range) hasGrain ||= markAt(templateHash, MOST_CATEGORIES);
  if (isMessage && !hasGrain) markAt(openingHash, MOST_MESSAGES);
  // A template hides the one 404 among the 200s.
  for (const kind of (isMessage && !isCategory && kinds) || []) {
    const ranks = kind.length < LEAST_CELLS ? [] : rankByShape(kind.length, (at) => cellText(source, kind[at]!));
    for (const [at, rank] of ranks.entries()) if (rank === Rank.rare) mark(kind[at]!, rank);
  }
  if (!isCategory || values.length > MOST_RARE_KINDS) markAt(typeHash, Infinity);
  for (const kind of (isMessage && kinds) || []) for (const cell of [kind[0]!, kind.at(-1)!]) mark(cell, Rank.example);

  if (cells.length < LEAST_CELLS) return "";
  if (kinds && (isMessage || (isCategory && kinds.length <= (range ? LISTED.numbers : LISTED.kinds)))) {
    return countsOf(source, kinds, isCategory ? "" : "like ");
  }
  return range ?? markVersions(source, cells, mark) ?? "";
}

function hasSentences(source: Cells, cells: readonly number[]): boolean {
  return cells.slice(0, LEAST_CELLS).some((cell) => cellText(source, cell).includes(" "));
}

/** Returns false if, at this grain, too much is rare for that to mean anything. */
function markRareKinds(kinds: readonly number[][] | undefined, total: number, isProse: boolean, mark: Mark): boolean {
  const rare = kinds?.filter((kind) => isRare(kind.length, total));
  if (!rare || rare.reduce((sum, kind) => sum + kind.length, 0) > total * MOST_RARE_SHARE) return false;
  for (const kind of rare) {
    if (rare.length <= MOST_RARE_KINDS) markRare(kind, mark);
    // Of a long tail of values, only sentences and what occurs once or twice are still worth a row.
    else if (isProse || kind.length <= 2) mark(kind[0]!, isProse && kind.length <= 2 ? Rank.rare : Rank.example);
  }
  return true;
}

/** A word of trouble, or what only the column's name gives its meaning. */
function tellsOfFailure(name: string, value: string): boolean {
  if (FAILURE_NAME.test(name)) return !NOTHING.test(value);
  if (value === "false") return /^(?:ok|success|passed|healthy|ready|valid)$/i.test(name);
  if (/^"?[45]\d\d"?$/.test(value)) return /status|code/i.test(name);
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
