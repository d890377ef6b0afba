/**
 * The one mechanism for the odd one out. A column holds one field of records that look alike, whether they are rows, JSON
 * entries or lines of text. It is read at the finest grain at which it repeats itself, and there what is rare stands out.
 */
import { Rank } from "../fit.js";
import { templateHash } from "../text/template.js";
import { type Cells, cellText, exactHash, type Hash, kindsOf, type Mark } from "./cells.js";
import { markNumbers, markVersions, type Numbers } from "./orders.js";

/** In fewer cells nothing can be called rare. */
export const LEAST_CELLS = 8;
/** More values than this are data or measurements, and no states. */
const MOST_STATES = { ofWords: 48, ofNumbers: 12 };
/** Bounds the memory for a column of messages that are all different. */
const MOST_MESSAGES = 20_000;
/** Where more kinds than this are rare, or they make up more of the column, being rare is normal. */
const MOST_RARE = { kinds: 8, share: 1 / 8 };
/** One or two cells against so few other values are the odd one out, and come before what is merely rare. */
const LONE = { cells: 2, kinds: 4 };
/** A state is in the minority where the commonest is this many times as common, and rare at the second number. */
const MINORITY = { least: 4, rare: 9 };
const MANY = 40;
export const HTTP_STATUS: RegExp = /^"?(?:101|20[0-6]|30[1-8]|4[0-2]\d|499|50[0-4])"?$/;
/** Times are most of what would be hashed, and their length tells them from anything else. */
const TIME = /^"?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d\S*$/;
const lengthHash: Hash = (_, start, end) => end - start;

export interface Column {
  /** The cells of each value, if there are few values. */
  values: number[][] | undefined;
  /** The cells of each value or, if those do not repeat, of each template. */
  kinds: number[][] | undefined;
  numbers: Numbers | undefined;
  /** The lowest and the highest version. */
  versions?: string | undefined;
  /** Whether it repeats itself enough for anything to be rare. */
  hasGrain: boolean;
}

export const isRare = (count: number, total: number): boolean =>
  total >= LEAST_CELLS && count <= Math.ceil(total * 0.03);

/**
 * Marks the cells that stand out. `field`: they have one template, and nobody asks for their range if they have states.
 * `prose`: they are sentences.
 */
export function judgeColumn(source: Cells, cells: number[], mark: Mark, sort?: "field" | "prose"): Column {
  const values = kindsOf(source, cells, exactHash, MOST_STATES.ofWords);
  const column: Column = { values, kinds: values, numbers: undefined, hasGrain: true };
  if (values?.length === 1) return column;
  const isStatus = values?.every(([cell]) => HTTP_STATUS.test(cellText(source, cell!)));
  for (const same of isStatus ? values! : [])
    if (/^"?5/.test(cellText(source, same[0]!))) markAll(same, Rank.near, mark);
  const hasStates = (most: number): boolean =>
    values !== undefined && values.length <= Math.min(most, cells.length / 4);
  const isState = sort === "field" && hasStates(MOST_STATES.ofNumbers) && !cellText(source, cells[0]!).includes(".");
  if (isState && markStates(values!, cells.length, mark)) return column;

  const numbers = cells.length < LEAST_CELLS ? undefined : markNumbers(source, cells, mark);
  if (!hasStates(numbers && !isStatus ? MOST_STATES.ofNumbers : MOST_STATES.ofWords)) column.kinds = undefined;
  column.hasGrain =
    column.kinds !== undefined && !numbers?.drifts && markStates(values!, cells.length, mark, sort === "prose");
  if (numbers) return { ...column, numbers };
  column.versions = markVersions(source, cells, mark);
  if (column.hasGrain || sort === "field") return column;
  const hash = TIME.test(cellText(source, cells[0]!)) ? lengthHash : templateHash;
  const templates = kindsOf(source, cells, hash, sort === "prose" ? MOST_MESSAGES : MOST_STATES.ofWords);
  column.kinds ??= templates;
  column.hasGrain = templates !== undefined && markStates(templates, cells.length, mark, sort === "prose");
  return column;
}

/** Of very many cells, most are more of the same. */
export function markAll(cells: readonly number[], rank: number, mark: Mark): void {
  for (let at = 0; at < cells.length; at++)
    mark(cells[at]!, cells.length <= MANY || at < 2 || at === cells.length - 1 ? rank : rank - 1, cells[0]! + 1);
}

/** Returns false if, at this grain, too much is rare for that to mean anything. */
export function markStates(states: readonly number[][], total: number, mark: Mark, isProse = false): boolean {
  const rare = states.filter(({ length }) => isRare(length, total));
  if (rare.reduce((sum, { length }) => sum + length, 0) > total * MOST_RARE.share) return false;
  const usual = states.reduce((most, { length }) => Math.max(most, length), 0);
  for (const same of states) {
    const { length } = same;
    const isFew = length <= LONE.cells;
    if (!isRare(length, total)) {
      if (states.length > MOST_RARE.kinds || length * MINORITY.least > usual) continue;
      markAll(same, length * MINORITY.rare <= usual && states.length <= LONE.kinds ? Rank.rare : Rank.example, mark);
    } else if (rare.length <= MOST_RARE.kinds) {
      markAll(same, isFew && states.length <= LONE.kinds ? Rank.near : Rank.rare, mark);
      // Of a long tail of values, only sentences and what occurs once or twice are still worth a row.
    } else if (isProse || isFew) mark(same[0]!, isProse && isFew ? Rank.rare : Rank.example, same[0]! + 1);
  }
  return true;
}
