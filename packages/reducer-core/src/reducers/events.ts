/**
 * An event is a record that recurs under one heading with only its numbers and ids changed. Of each, the first is shown
 * with its count, and so are the last and those that stand out. Within the budget only a log's routine and progress are
 * events. Other lines, however alike, may be the results or debug prints that the agent is after.
 */

import { ranSearch } from "../content/hints.js";
import { groupBy, groupsOf, tally } from "../group-by.js";
import type { Draft, Label } from "../plan/draft.js";
import { FRAME, headWith } from "../records/borders.js";
import { type Field, fieldsAmong, fieldsOf, oddRows } from "../records/fields.js";
import { recordsAbout } from "../records/intent.js";
import { Kinds, LONGEST_RECORD } from "../records/kinds.js";
import { OPEN, PINNED } from "../records/marked-lines.js";
import { namelessHashes } from "../records/nameless.js";
import { isSorted, spreadOf } from "../records/spread.js";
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
/** HTTP's, and the levels of pino and bunyan. */
const STATUS = /^(?:[1-6]0|101|20[0-6]|30[1-8]|4[0-2]\d|499|50[0-4])$/;
/** Errors that differ only in their numbers may be about different things. Up to `all` are all shown, and of more, `some`. */
const VARIANTS = { failure: { all: 30, some: 12 }, trouble: { all: 12, some: 4 } };
/** With more events than this, the last line of each is no longer worth a line and a mark. */
const MOST_WITH_LAST = 6;
/** The measurements whose range is given, with the lines where they are lowest and highest. */
const MOST_RANGES = 6;
const MOST_EVENTS = 20_000;
const MOST_NAMES = 2;
const MOST_ASKED = 30;

interface Event {
  rows: number[];
  fields: Field[];
  level: number;
}

function apply(draft: Draft): void {
  const isOver = draft.isOver();
  // What a search picked from a log is the answer.
  if (!isOver && ranSearch(draft.context)) return;
  const spared = new Uint8Array(draft.lines.count);
  const found = alikeRecords(draft, spared)
    .filter((rows) => isEvent(draft, rows, isOver))
    .flatMap((rows) => byStatus(draft, rows))
    .slice(0, MOST_EVENTS);
  if (found.length === 0) return;
  const all = linesOf(found, draft.lines.count);
  const isRoutine = found.some(({ rows: [first] }) => !draft.has(first!, Flag.log) || ROUTINE.test(draft.text(first!)));
  const whole = Math.max(SHOWN_WHOLE.lines, isRoutine ? 0 : (draft.room * SHOWN_WHOLE.share) / draft.size(all[0]!));
  if (all.length <= whole && !isOver) return;

  const { end, context } = draft;
  const { intent } = context;
  if (!isOver) for (const line of all.subarray(2 * (all.length - whole))) spared[line] = 1;
  const asked = isOver && intent ? recordsAbout(intent, all.length, (at) => draft.text(all[at]!)) : [];
  for (const at of asked.slice(0, MOST_ASKED)) spared[all[at]!] = 1;
  for (const event of found) {
    const { rows, level } = event;
    const first = rows[0]!;
    if (draft.state[first] !== OPEN) continue;
    const { shown, ranges } = notableRows(draft, event, isOver, found.length <= MOST_WITH_LAST);
    if (level > Level.none || found.length <= MOST_WITH_LAST || rows.at(-1) === all.at(-1)) shown.add(rows.length - 1);
    for (const row of shown) spared[rows[row]!] = 1;
    let folded = 0;
    for (let row = 0; row < rows.length; row++) {
      const line = rows[row]!;
      if (spared[line] === 1) continue;
      draft.foldRecord(line, end[line]!, end[line]! > line + 1 ? SIMILAR_RECORDS : SIMILAR);
      folded++;
    }
    if (folded < FEWEST.log) continue;
    if (!draft.isPart) draft.append(first, ` [${rows.length} of this kind${ranges}]`);
    if (level === Level.failure) draft.state[first] = PINNED;
  }
}

/** The first lines of all the events' records, in order. */
function linesOf(found: readonly Event[], count: number): Int32Array {
  const lines = new Int32Array(count);
  for (const { rows } of found) for (let row = 0; row < rows.length; row++) lines[rows[row]!] = 1;
  let length = 0;
  for (let line = 0; line < count; line++) if (lines[line] === 1) lines[length++] = line;
  return lines.subarray(0, length);
}

/** The rows to show besides the last, and the ranges of the measurements. */
function notableRows(
  draft: Draft,
  { rows, fields, level }: Event,
  isOver: boolean,
  areFew: boolean,
): { shown: Set<number>; ranges: string } {
  const first = rows[0]!;
  const shown = new Set([
    0,
    ...fields.flatMap(oddRows),
    ...(level > Level.none ? variants(draft, rows, level, isOver) : []),
  ]);
  // An item of a list may differ from the others in any of its lines.
  for (let line = first + 1; line < draft.end[first]! && !draft.has(first, Flag.log); line++) {
    const column = rows.map((head) => head + line - first);
    if (!draft.has(line, Flag.field) || column.some((one) => draft.template[one] !== draft.template[line])) continue;
    for (const row of fieldsOf(draft, column).flatMap(oddRows)) shown.add(row);
  }
  const isData =
    !draft.has(first, Flag.log) || (areFew && (PROGRESS.test(draft.text(first)) || RESULT.test(draft.text(first))));
  const measured = fields.filter(
    ({ kind, statuses }) => isData && (kind === "decimal" || (kind === "whole" && !statuses)),
  );
  let ranges = "";
  for (const { name, values, isExact } of measured.slice(0, MOST_RANGES)) {
    const { least, most } = spreadOf(values);
    shown.add(least).add(most);
    if (isExact && !isSorted(values)) ranges += `; ${name}: ${values[least]} to ${values[most]}`;
  }
  return { shown, ranges };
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
  const isLog = (head: number): boolean => draft.has(head, Flag.log);
  for (const rows of groupsOf(heads, tally(heads, (head) => kinds.ofRecord(head))!, FEWEST.log, isLog)) {
    const first = rows[0]!;
    if (rows.length >= FEWEST.log) common.push(rows);
    else if (end[first]! > first + 1) withText.push(...rows);
    else if (!draft.fails(first)) rare.push(...rows);
  }

  const byKind = new Map(withText.length === 0 ? [] : common.map((rows) => [kinds.ofRecord(rows[0]!), rows]));
  for (const head of withText) if (byKind.get(kinds.ofLine(head))?.push(head)) spared[head] = 1;
  for (const rows of byKind.values()) if (spared[rows.at(-1)!] === 1) rows.sort((a, b) => a - b);

  const hashes = rare.length > 0 && draft.isOver(SHOWN_WHOLE.share) ? namelessHashes(draft, rare, MOST_NAMES) : [];
  const named = groupBy(rare, (head, at) =>
    hashes[at] === undefined ? undefined : `${parent[head]} ${draft.fieldCount[head]} ${hashes[at]}`,
  );
  const merged = named.filter(({ length }) => length >= FEWEST.progress).map((rows) => rows.sort((a, b) => a - b));
  return [...common, ...merged].sort((a, b) => a[0]! - b[0]!);
}

function isEvent(draft: Draft, rows: readonly number[], isOver: boolean): boolean {
  const first = rows[0]!;
  const text = draft.text(first);
  if (!isOver && (RESULT.test(text) || headWith(draft, first, Flag.test) >= 0)) return false;
  // Recursion, and threads or reports with one trace.
  const isTrace = (line: number): boolean => draft.opens(line, FRAME) && hasPlace(draft.text(line));
  if (draft.has(first, Flag.log) || isTrace(first) || isTrace(draft.end[first]! - 1)) return true;
  if (rows.length < FEWEST.progress || draft.fails(first) || HIT.test(text)) return false;
  // A run that failed and has no word of failure may be saying it in another language, in just these lines.
  const isUnexplained =
    Boolean(draft.context.exitCode) && (draft.found! & Flag.failure) === 0 && draft.labels.length === 0;
  if (isOver && rows.length >= FEWEST.other && (!isUnexplained || draft.isOver(2)))
    return !LISTED.test(text) && !draft.context.commands.some(([program]) => program === "sort");
  // Progress only goes one way. Any other number beside it is a result, unless it is a rate or a time to wait.
  if (
    !PROGRESS.test(text) ||
    !isSorted(Float64Array.from(rows, (line) => Number(PROGRESS.exec(draft.text(line))?.[1])))
  )
    return false;
  return (
    /\/s\b|\beta\b/i.test(text) || fieldsOf(draft, rows).every(({ kind, values }) => kind === "id" || isSorted(values))
  );
}

/** Lines that differ in a status are different events, and each has its own count. */
function byStatus(draft: Draft, rows: number[]): Event[] {
  const fields = fieldsOf(draft, rows);
  const level = levelOf(draft.text(rows[0]!));
  for (const field of fields) {
    const { kind, name, values, statuses = [] } = field;
    const isStatus = ([row]: number[]): boolean =>
      (values[row!]! > 100 || name === "level") && STATUS.test(`${values[row!]}`);
    if (kind !== "whole" || statuses.length < 2 || !statuses.every(isStatus)) continue;
    return statuses.map((some) => {
      const value = values[some[0]!]!;
      const part = some.map((row) => rows[row]!);
      const own = value >= 400 && !draft.has(part[0]!, Flag.log) ? Level.failure : levelOf(draft.text(part[0]!));
      return { rows: part, fields: fieldsAmong(fields, some), level: Math.max(own, value >= 400 ? Level.trouble : 0) };
    });
  }
  return [{ rows, fields, level }];
}

/** The first rows of an error or a warning whose numbers or ids differ. Within the budget, all of them. */
function variants(draft: Draft, rows: readonly number[], level: number, isOver: boolean): number[] {
  const { all, some } = level === Level.failure ? VARIANTS.failure : VARIANTS.trouble;
  const most = !isOver && level > Level.remark ? rows.length : all;
  const firsts = new Map<number, number>();
  for (let row = 0; row < rows.length && firsts.size <= most; row++) {
    if (!firsts.has(draft.exact[rows[row]!]!)) firsts.set(draft.exact[rows[row]!]!, row);
  }
  return [...firsts.values()].slice(0, firsts.size > most ? some : most);
}
