/**
 * An event is a record that recurs under one heading with only its numbers and ids changed. Of each, the first is shown
 * with its count, and so are the last and those that stand out. Within the budget only a log's routine and progress are
 * events. Other lines, however alike, may be the results or debug prints that the agent is after.
 */

import { ranSearch } from "../content/hints.js";
import { MARK_SIZE } from "../content/parts.js";
import { choose, Rank } from "../fit.js";
import { groupBy, groupByHash } from "../group-by.js";
import { cellText, exactHash, kindsOf, Standouts } from "../odd/cells.js";
import { type Column, HTTP_STATUS, judgeColumn } from "../odd/column.js";
import { isSorted } from "../odd/orders.js";
import type { Draft, Label } from "../plan/draft.js";
import { blockAround } from "../records/block.js";
import { FRAME, headWith } from "../records/borders.js";
import { type Field, fieldsOf } from "../records/fields.js";
import { recordsAbout } from "../records/intent.js";
import { Kinds, LONGEST_RECORD } from "../records/kinds.js";
import { OPEN, PINNED } from "../records/marked-lines.js";
import { hasPlace, Level, levelOf } from "../signals.js";
import { Flag } from "../text/scan.js";
import type { Reducer } from "./reducer.js";

export const events: Reducer = { id: "log-templates", family: "log", needs: Flag.field | Flag.log, apply };
const SIMILAR: Label = { text: "similar lines", by: events, yields: true };
const SIMILAR_RECORDS: Label = { ...SIMILAR, text: "similar entries" };

/** How often an event must occur. */
const FEWEST = { log: 5, progress: 10, other: 30 };
/**
 * So few repeated lines in all are shown whole, or up to this share of the budget if they have a time and no routine
 * level, as results that a script stamped do. Past that, two are folded for each one added, so a view shrinks gently.
 */
const SHOWN_WHOLE = { lines: 25, share: 0.3 };
/** A share, or a count that is not part of a date. */
const PROGRESS = /(?<![\d./])(\d+(?:\.\d+)?)(?: ?%|(?:\/| of )\d+(?![\d/]))/;
/** A debug print with no time before it, or a measurement that is no size or duration. */
const RESULT = /^\W?DEBUG|[A-Za-z][=:] ?-?\d+\.\d+(?![\d.]| ?(?:%|[kKMG]i?B|[mµ]?s\b|it\/s))|score|accuracy|coverage/;
/** One word, or a version: a list of names is not more of the same, however long it is. */
const LISTED = /^[^\s,;]*$|(?<![\d.])\d+\.\d+\.\d+(?![\d.])/;
const ROUTINE = /\b(?:trace|debug|info|notice|log)\b|^I\d{4} |" [123]\d\d /i;
/** A search hit under its file's name, as agents' own search tools print it. */
const HIT = /^(?:L|Line )\d+[:-] /;
/** The levels of pino and bunyan. */
const LEVEL = /^[1-6]0$/;
/** Lines that are no log's are data or names, and are summed up only this many times over the budget. */
const TOLERANCE = 1.25;
/** The share of the budget for the records that stand out, and the lines of one that are shown with its odd line. */
const ODD = { share: 0.5, lines: 16 };
/** Errors that differ only in their numbers may be about different things. Up to `all` are all shown, and of more, `some`. */
const VARIANTS = { failure: { all: 30, some: 12 }, trouble: { all: 12, some: 4 } };
/** With more events than this, the last line of each is no longer worth a line and a mark. */
const MOST_WITH_LAST = 6;
/** The measurements whose range is given, with the lines where they are lowest and highest. */
const MOST_RANGES = 6;
/** So many records of events follow each other in a run. */
const RUN = 4;
const MOST_EVENTS = 20_000;
const MOST_NAMES = 2;
const MOST_ASKED = 30;

interface Event {
  rows: number[];
  level: number;
}

function apply(draft: Draft): void {
  const isOver = draft.isOver();
  // What a search picked from a log is the answer.
  if (!isOver && ranSearch(draft.context)) return;
  const spared = new Uint8Array(draft.lines.count);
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
  const found = inRuns(draft, alike.filter(isEvent))
    .flatMap((rows) => byStatus(draft, rows))
    .slice(0, MOST_EVENTS);
  if (found.length === 0) return;
  const all = linesOf(
    found.map(({ rows }) => rows),
    draft.lines.count,
  );
  const hasLevel = found.some(({ rows: [first] }) => !draft.has(first!, Flag.log) || ROUTINE.test(draft.text(first!)));
  const whole = Math.max(SHOWN_WHOLE.lines, hasLevel ? 0 : (draft.room * SHOWN_WHOLE.share) / draft.size(all[0]!));
  if (all.length <= whole && !isOver) return;

  const { end, context } = draft;
  const { intent } = context;
  if (!isOver) for (const line of all.subarray(2 * (all.length - whole))) spared[line] = 1;
  const asked = isOver && intent ? recordsAbout(intent, all.length, (at) => draft.text(all[at]!)) : [];
  for (const at of asked.slice(0, MOST_ASKED)) spared[all[at]!] = 1;
  const odd = new Standouts(draft.lines.count);
  const ranges = found.map((event) => {
    const { rows, level } = event;
    const shown = [0, ...(level > Level.none ? variants(draft, rows, level, isOver) : [])];
    if (level > Level.none || found.length <= MOST_WITH_LAST || rows.at(-1) === all.at(-1)) shown.push(rows.length - 1);
    // Outside a log, each line with a bad status names something else that is wrong.
    if (level > Level.remark && !draft.has(rows[0]!, Flag.log))
      for (const line of rows) odd.mark(line, Rank.rare, rows[0]);
    const text = judge(draft, event, odd, shown, found.length <= MOST_WITH_LAST);
    for (const row of shown) spared[rows[row]!] = 1;
    return text;
  });
  spareOdd(draft, all, odd, spared);
  for (const [at, { rows, level }] of found.entries()) {
    const first = rows[0]!;
    if (draft.state[first] !== OPEN) continue;
    let folded = 0;
    for (let row = 0; row < rows.length; row++) {
      const line = rows[row]!;
      if (spared[line] === 1) continue;
      draft.foldRecord(line, end[line]!, end[line]! > line + 1 ? SIMILAR_RECORDS : SIMILAR);
      folded++;
    }
    if (folded < FEWEST.log) continue;
    if (!draft.isPart) draft.append(first, ` [${rows.length} of this kind${ranges[at]}]`);
    if (level === Level.failure && (draft.fails(first) || !draft.has(first, Flag.log))) draft.state[first] = PINNED;
  }
}

/** The first lines of all the events' records, in order. */
function linesOf(found: readonly number[][], count: number): Int32Array {
  const lines = new Int32Array(count);
  for (const rows of found) for (let row = 0; row < rows.length; row++) lines[rows[row]!] = 1;
  let length = 0;
  for (let line = 0; line < count; line++) if (lines[line] === 1) lines[length++] = line;
  return lines.subarray(0, length);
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

/** Marks an event's odd records, adds the rows of its extremes to `shown`, and returns the ranges of its measurements. */
function judge(draft: Draft, { rows }: Event, odd: Standouts, shown: number[], areFew: boolean): string {
  const first = rows[0]!;
  const isLog = draft.has(first, Flag.log);
  const judgeField = (field: Field, at: number): Column =>
    judgeColumn(
      field,
      field.cells,
      (cell, rank, kind = 0) => {
        // Of a log, one line is enough to show a state that is common too.
        if (rank > Rank.example || !isLog || kind === cell + 1)
          odd.mark(rows[cell / 2]!, rank, first + (at << 26) + kind);
      },
      "field",
    );
  // An item of a list may differ from the others in any of its lines.
  for (let line = first + 1; line < draft.end[first]! && !isLog; line++) {
    const column = rows.map((head) => head + line - first);
    if (draft.has(line, Flag.field) && column.every((one) => draft.template[one] === draft.template[line]))
      fieldsOf(draft, column).map(judgeField);
  }
  const isData = !isLog || (areFew && (PROGRESS.test(draft.text(first)) || RESULT.test(draft.text(first))));
  const ranges = fieldsOf(draft, rows).flatMap((field, at) => {
    const { numbers, kinds } = judgeField(field, at);
    if (!isData || !numbers || (kinds && Number.isInteger(numbers.values[0]))) return [];
    return { field, ...numbers };
  });
  let text = "";
  for (const { field, least, most, unread, isSorted } of ranges.slice(0, MOST_RANGES)) {
    shown.push(least / 2, most / 2);
    if (field.name !== "" && unread === 0 && !isSorted)
      text += `; ${field.name}: ${cellText(field, least)} to ${cellText(field, most)}`;
  }
  return text;
}

/** Spares the records that stand out, as far as there is room, each with the lines that name it. */
function spareOdd(draft: Draft, all: Int32Array, { ranks, kinds }: Standouts, spared: Uint8Array): void {
  const heads: number[] = [];
  for (let at = 0; at < all.length; at++) {
    const line = all[at]!;
    if (ranks[line]! > Rank.filler) heads.push(line);
    // A line that breaks a run is odd too.
    if (draft.has(line, Flag.log) || at + 1 === all.length) continue;
    const next = draft.nextShown(draft.end[line]!);
    if (next < all[at + 1]! && draft.nextShown(draft.end[next]!) === all[at + 1]) {
      ranks[next] = Rank.rare;
      heads.push(next);
    }
  }
  const blocks = Array.from(heads, (line) => {
    const block = draft.has(line, Flag.log) ? undefined : blockAround(draft, line);
    return block && block.to - block.from <= ODD.lines ? block : { from: line, to: draft.end[line]! };
  });
  const kept = choose(
    {
      count: heads.length,
      rank: (at) => ranks[heads[at]!]!,
      kind: (at) => kinds[heads[at]!]!,
      size: (at) => draft.lines.start(blocks[at]!.to) - draft.lines.start(blocks[at]!.from) + MARK_SIZE * 2,
    },
    { target: draft.room * ODD.share },
  );
  for (const [at, { from, to }] of blocks.entries()) if (kept[at] === 1) spared.fill(1, from, to);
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
  const kinds = new Kinds(draft);
  const common: number[][] = [];
  const rare: number[] = [];
  const withText: number[] = [];
  for (const rows of groupByHash(heads, (head) => kinds.ofRecord(head))!) {
    const first = rows[0]!;
    if (rows.length >= FEWEST.log) common.push(rows);
    else if (!draft.has(first, Flag.log)) continue;
    else if (end[first]! > first + 1) withText.push(...rows);
    else if (!draft.fails(first)) rare.push(...rows);
  }

  const byKind = new Map(withText.length === 0 ? [] : common.map((rows) => [kinds.ofRecord(rows[0]!), rows]));
  for (const head of withText) if (byKind.get(kinds.ofLine(head))?.push(head)) spared[head] = 1;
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
  for (const field of fieldsOf(draft, rows, /^[1-6]\d\d?$/)) {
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

/** The first rows of an error or a warning whose numbers or ids differ. Within the budget, all of them. */
function variants(draft: Draft, rows: readonly number[], level: number, isOver: boolean): number[] {
  const { all, some } = level === Level.failure ? VARIANTS.failure : VARIANTS.trouble;
  const most = !isOver && level > Level.remark ? rows.length : all;
  const firsts = new Map<string, number>();
  for (let row = 0; row < rows.length && firsts.size <= most; row++) {
    const message = draft.message(rows[row]!);
    if (!firsts.has(message)) firsts.set(message, row);
  }
  return [...firsts.values()].slice(0, firsts.size > most ? some : most);
}
