import { groupBy } from "../group-by.js";
import { cellText, exactHash, kindsOf } from "../odd/cells.js";
import { HTTP_STATUS, judgeColumn } from "../odd/column.js";
import { isSorted } from "../odd/orders.js";
import type { Draft } from "../plan/draft.js";
import { FRAME, headWith } from "../records/borders.js";
import { type Field, fieldsOf } from "../records/fields.js";
import { kindOfLine, kindOfRecord, LONGEST_RECORD } from "../records/kinds.js";
import { OPEN } from "../records/marked-lines.js";
import { hasPlace, Level, levelOf } from "../signals.js";
import { Flag } from "../text/scan.js";

/** How often an event must occur. */
export const FEWEST: Record<"log" | "progress" | "other", number> = { log: 5, progress: 10, other: 30 };
/**
 * So few repeated lines in all are shown whole, or up to this share of the budget if they have a time and no routine
 * level, as results that a script stamped do. Past that, two are folded for each one added, so a view shrinks gently.
 */
export const SHOWN_WHOLE: Record<"lines" | "share", number> = { lines: 25, share: 0.3 };
/** A share, or a count that is not part of a date. */
const PROGRESS = /(?<![\d./])(\d+(?:\.\d+)?)(?: ?%|(?:\/| of )\d+(?![\d/]))/;
/** A debug print with no time before it, or a measurement that is no size or duration. */
const RESULT = /^\W?DEBUG|[A-Za-z][=:] ?-?\d+\.\d+(?![\d.]| ?(?:%|[kKMG]i?B|[mµ]?s\b|it\/s))|score|accuracy|coverage/;
/** One word, or a version: a list of names is not more of the same, however long it is. */
const LISTED = /^[^\s,;]*$|(?<![\d.])\d+\.\d+\.\d+(?![\d.])/;
/** A search hit under its file's name, as agents' own search tools print it. */
const HIT = /^(?:L|Line )\d+[:-] /;
/** The levels of pino and bunyan. */
const LEVEL = /^[1-6]0$/;
const STATUS = new RegExp(`${HTTP_STATUS.source}|${LEVEL.source}`);
/** Lines that are no log's are data or names, and are summed up only this many times over the budget. */
const TOLERANCE = 1.25;
/** So many records of events follow each other in a run. */
const RUN = 4;
const MOST_EVENTS = 20_000;
const MOST_NAMES = 2;

export interface Event {
  rows: number[];
  level: number;
}

export const isMeasurement = (text: string): boolean => PROGRESS.test(text) || RESULT.test(text);

export function findEvents(draft: Draft, spared: Uint8Array, isOver: boolean): Event[] {
  const alike = alikeRecords(draft, spared);
  const routine = new Set(alike.filter((rows) => isRoutine(draft, rows)));
  // What is routine goes anyway, and puts nothing else over the budget.
  let gone = 0;
  for (const rows of isOver ? routine : []) gone += (rows.length * draft.size(rows[0]!)) / draft.room;
  // A run that failed and has no word of failure may be saying it in another language, in just these lines.
  const isUnexplained =
    Boolean(draft.context.exitCode) && (draft.found! & Flag.failure) === 0 && draft.labels.length === 0;
  const isFarOver = isOver && draft.isOver(gone + (isUnexplained ? 2 : TOLERANCE));
  const isStillOver = isOver && draft.isOver(gone + 1);
  const isEvent = (rows: number[]): boolean =>
    routine.has(rows) || (isLogOrTrace(draft, rows[0]!) ? isStillOver : isFarOver && isMoreOfTheSame(draft, rows));
  return inRuns(draft, alike.filter(isEvent))
    .flatMap((rows) => byStatus(draft, rows))
    .slice(0, MOST_EVENTS);
}

/**
 * Lines that mostly stand among others that are no event, as a hash under a name does, are a field of those records. A log's
 * lines are whole records, unless each has other text under it.
 */
function inRuns(draft: Draft, found: number[][]): number[][] {
  const isIn = new Uint8Array(draft.lines.count + 1).fill(1, draft.lines.count);
  for (const rows of found) for (let row = 0; row < rows.length; row++) isIn[rows[row]!] = 1;
  const goesOn = (head: number): boolean => {
    let line = head;
    for (
      let left = draft.has(head, Flag.log) ? 1 : RUN;
      left > 0 && line < draft.lines.count && isIn[line] === 1;
      left--
    )
      line = draft.nextShown(draft.end[line]!);
    return isIn[line] === 1 || (draft.has(head, Flag.log) && (isIn[head - 1] === 1 || line > head + 2));
  };
  return found.filter(
    (rows) => rows.slice(0, FEWEST.other).filter(goesOn).length * 4 > Math.min(rows.length, FEWEST.other),
  );
}

/**
 * The open records that share their templates, their heading, their job and the very places in their traces. A log's line
 * that has other text under it counts with the lines like it that have none, and is marked in `spared`.
 */
function alikeRecords(draft: Draft, spared: Uint8Array): number[][] {
  const { lines, state, end, parent } = draft;
  const heads: number[] = [];
  for (let line = draft.nextShown(0); line < lines.count; line = draft.nextShown(line + 1)) {
    if (state[line] !== OPEN || !draft.has(line, end[line]! - line > LONGEST_RECORD ? Flag.log : Flag.field | Flag.log))
      continue;
    if (!draft.has(line, Flag.test | Flag.diagnostic | Flag.section)) heads.push(line);
  }
  if (heads.length < SHOWN_WHOLE.lines && !draft.isOver()) return [];
  const common: number[][] = [];
  const rare: number[] = [];
  const withText: number[] = [];
  for (const rows of groupBy(heads, (head) => kindOfRecord(draft, head))) {
    const first = rows[0]!;
    if (rows.length >= FEWEST.log) common.push(rows);
    else if (!draft.has(first, Flag.log)) continue;
    else if (end[first]! > first + 1) withText.push(...rows);
    else if (!draft.fails(first)) rare.push(...rows);
  }

  const byKind = new Map(withText.length === 0 ? [] : common.map((rows) => [kindOfRecord(draft, rows[0]!), rows]));
  for (const head of withText) if (byKind.get(kindOfLine(draft, head))?.push(head)) spared[head] = 1;
  for (const rows of byKind.values()) if (spared[rows.at(-1)!] === 1) rows.sort((a, b) => a - b);

  const hashes =
    rare.length > 0 && draft.isOver(SHOWN_WHOLE.share) ? draft.wordsOf(rare).namelessHashes(MOST_NAMES) : [];
  const named = groupBy(rare, (head, at) =>
    hashes[at] === undefined ? undefined : `${parent[head]} ${draft.fieldCount[head]} ${hashes[at]}`,
  );
  const merged = named.filter(({ length }) => length >= FEWEST.progress).map((rows) => rows.sort((a, b) => a - b));
  return [...common, ...merged].sort((a, b) => a[0]! - b[0]!);
}

/** A log's line, or a frame of recursion or of threads and reports with one trace. */
function isLogOrTrace(draft: Draft, first: number): boolean {
  const isTrace = (line: number): boolean => draft.opens(line, FRAME) && hasPlace(draft.text(line));
  return draft.has(first, Flag.log) || isTrace(first) || isTrace(draft.end[first]! - 1);
}

function isMoreOfTheSame(draft: Draft, rows: readonly number[]): boolean {
  const text = draft.text(rows[0]!);
  if (rows.length < FEWEST.other || draft.fails(rows[0]!) || HIT.test(text) || LISTED.test(text)) return false;
  return !draft.context.commands.some(([program]) => program === "sort");
}

function isRoutine(draft: Draft, rows: readonly number[]): boolean {
  const first = rows[0]!;
  const text = draft.text(first);
  if (RESULT.test(text) || headWith(draft, first, Flag.test) >= 0) return false;
  if (isLogOrTrace(draft, first)) return true;
  if (rows.length < FEWEST.progress || draft.fails(first) || HIT.test(text)) return false;
  // Progress only goes one way. Any other number beside it is a result, unless it is a rate or a time to wait.
  if (
    !PROGRESS.test(text) ||
    !isSorted(Float64Array.from(rows, (line) => Number(PROGRESS.exec(draft.text(line))?.[1])))
  )
    return false;
  const isResult = (field: Field): boolean => judgeColumn(field, field.cells, () => {}).numbers?.isSorted === false;
  return /\/s\b|\beta\b/i.test(text) || !fieldsOf(draft, rows).some(isResult);
}

/** Lines that differ in a status are different events, and each has its own count. */
function byStatus(draft: Draft, rows: number[]): Event[] {
  for (const field of fieldsOf(draft, rows, STATUS)) {
    const isStatus = (cell: number): boolean =>
      (field.name === "level" ? LEVEL : HTTP_STATUS).test(cellText(field, cell));
    const statuses = isStatus(0) ? kindsOf(field, field.cells, exactHash, FEWEST.other) : undefined;
    if (!statuses || statuses.length < 2 || !statuses.every(([cell]) => isStatus(cell!))) continue;
    return statuses.map((cells) => {
      const value = Number(cellText(field, cells[0]!));
      const part = cells.map((cell) => rows[cell / 2]!);
      const own = value >= 400 && !draft.has(part[0]!, Flag.log) ? Level.failure : levelOf(draft.text(part[0]!));
      return { rows: part, level: Math.max(own, value >= 400 ? Level.trouble : 0) };
    });
  }
  return [{ rows, level: levelOf(draft.text(rows[0]!)) }];
}
