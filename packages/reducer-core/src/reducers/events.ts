/** Folds the records of each event, but for the first with its count, the last and those that stand out. */

import { ranSearch } from "../content/hints.js";
import { MARK_SIZE } from "../content/parts.js";
import { choose, Rank } from "../fit.js";
import { cellText, Standouts } from "../odd/cells.js";
import { type Column, judgeColumn } from "../odd/column.js";
import type { Draft, Label } from "../plan/draft.js";
import { blockAround } from "../records/block.js";
import { type Field, fieldsOf } from "../records/fields.js";
import { recordsAbout } from "../records/intent.js";
import { OPEN, PINNED } from "../records/marked-lines.js";
import { Level } from "../signals.js";
import { Flag } from "../text/scan.js";
import { type Event, FEWEST, findEvents, isMeasurement, SHOWN_WHOLE } from "./find-events.js";
import type { Reducer } from "./reducer.js";

export const events: Reducer = { id: "log-templates", family: "log", needs: Flag.field | Flag.log, apply };
const SIMILAR: Label = { text: "similar lines", by: events, yields: true };
const SIMILAR_RECORDS: Label = { ...SIMILAR, text: "similar entries" };

const ROUTINE = /\b(?:trace|debug|info|notice|log)\b|^I\d{4} |" [123]\d\d /i;
/** The share of the budget for the records that stand out, and the lines of one that are shown with its odd line. */
const ODD = { share: 0.5, lines: 16 };
/** Errors that differ only in their numbers may be about different things. Up to `all` are all shown, and of more, `some`. */
const VARIANTS = { failure: { all: 30, some: 12 }, trouble: { all: 12, some: 4 } };
/** With more events than this, the last line of each is no longer worth a line and a mark. */
const MOST_WITH_LAST = 6;
/** The measurements whose range is given, with the lines where they are lowest and highest. */
const MOST_RANGES = 6;
const MOST_ASKED = 30;

function apply(draft: Draft): void {
  const isOver = draft.isOver();
  // What a search picked from a log is the answer.
  if (!isOver && ranSearch(draft.context)) return;
  const spared = new Uint8Array(draft.lines.count);
  const found = findEvents(draft, spared, isOver);
  if (found.length === 0) return;
  const all = new Int32Array(([] as number[]).concat(...found.map(({ rows }) => rows))).sort();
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
  const isData = !isLog || (areFew && isMeasurement(draft.text(first)));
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
