/**
 * The last resort, for a view that is still too long: ranks what is left and folds the least informative. A small record
 * stays or goes whole, and a large one is thinned line by line. Distinct failures and their places may exceed the budget,
 * and yield only to a hard limit.
 */

import { choose, Rank } from "../fit.js";
import { groupByHash, groupsOf, tally, upTo } from "../group-by.js";
import type { Draft, Label } from "../plan/draft.js";
import { cutLongLine, LONG_LINE } from "../plan/long-line.js";
import { renderSpan } from "../plan/render.js";
import { FRAME, headWith, recordHash } from "../records/borders.js";
import { OPEN, PINNED } from "../records/marked-lines.js";
import { namelessHashes } from "../records/nameless.js";
import { hasPlace, isRemarkable, isSummary } from "../signals.js";
import { Flag } from "../text/scan.js";
import { ciSteps } from "./ci-steps.js";
import type { Reducer } from "./reducer.js";

export const budget: Reducer = { id: "budget", family: "generic", needs: 0, apply };
const MORE: Label = { text: "more lines", by: budget, yields: true };
const MORE_FAILURES: Label = { ...MORE, text: "more lines about failure" };

/**
 * Folding lines that nothing recognised risks a second look at the whole output, so it must at least halve the view.
 * A CI log is read to find its failure, and gets no such slack.
 */
const SLACK = 2;
/** A record up to this size, and this share of the room, is not thinned. */
const SMALL = { lines: 16, characters: 900, share: 0.1 };
/** How many shown lines after and before a failure go with it, and how many more are near it. A step's error ends its story. */
const AROUND = { after: [3, 12], before: [1, 4], beforeStepError: [10, 40] };
/** A failure's place, and the top of its trace, follow it within this many shown lines. */
const TRACE = { within: 40, frames: 8 };
const ENDS = { start: 6, end: 20 };
/** A template, or a value among more than `among`, is rare up to this many records or this share. A warning is news up to this many. */
const RARE = { records: 2, share: 0.005, among: 8, warnings: 3, atEnds: 500 };
/** The share of the room that sections have for their openings. */
const SECTIONS_SHARE = { alone: 0.5, besideFailure: 0.15 };
/** A mark has a count and two line numbers. Past five digits each, it is longer than the usual. */
const markSize = ({ lines }: Draft): number => 40 + 3 * Math.max(0, `${lines.count}`.length - 5);
/** Where there is a failure to look at, what has nothing to do with it only fills this much of the budget. */
const UNRELATED_SHARE = 0.5;

function apply(draft: Draft): void {
  const { lines, state, context } = draft;
  if (!draft.isOver(draft.labels.some(({ by }) => by === ciSteps) ? 1 : SLACK)) return;
  const { size } = draft.claims;
  const most = context.most - releaseWeakClaims(draft);
  const target = Math.min(draft.room, most);
  if (draft.found === undefined || draft.claims.size < size) draft.survey();

  const mark = markSize(draft);
  const longest = Math.min(LONG_LINE, most / 4);
  const cost = (line: number): number =>
    draft.rewrites.size > 0 && draft.rewrites.has(line)
      ? renderSpan(lines, draft.rewrites.get(line)!).length
      : context.scope === "excerpt"
        ? draft.size(line)
        : Math.min(draft.size(line), longest);
  let count = 0;
  let shown = new Int32Array(lines.count);
  for (let line = 0; line < lines.count; line++) if (draft.isShown(line) && !draft.isBlank(line)) shown[count++] = line;
  shown = shown.subarray(0, count);
  const lineRanks = rankLines(draft, shown, target);

  // Each unit is a small record or a single line: `shown[starts[unit]]` up to the next unit's.
  const starts = new Int32Array(count + 1);
  const sizes = new Float64Array(count);
  const ranks = new Uint8Array(count);
  let units = 0;
  const small = Math.min(SMALL.characters, target * SMALL.share);
  for (let at = 0; at < shown.length; ) {
    const head = shown[at]!;
    const end = draft.end[head]!;
    const to = end - head <= SMALL.lines && lines.start(end) - lines.start(head) <= small ? end : head + 1;
    let size = 0;
    let rank = 0;
    for (starts[units] = at; at < shown.length && shown[at]! < to; at++) {
      size += cost(shown[at]!) + (shown[at]! > 0 && draft.isBlank(shown[at]! - 1) ? 1 : 0);
      rank = Math.max(rank, lineRanks[at]!);
    }
    sizes[units] = size;
    ranks[units++] = rank;
  }
  starts[units] = count;
  const linesOf = (unit: number): number[] => [...shown.subarray(starts[unit], starts[unit + 1])];
  const touches = (unit: number): boolean => shown[starts[unit]!]! - shown[starts[unit]! - 1]! <= 2;

  const kept = choose(
    {
      count: units,
      rank: (unit) => ranks[unit]!,
      // A record on its own splits a fold in two, and one between two kept ones closes a fold.
      size: (unit, chosen) =>
        sizes[unit]! +
        mark *
          (1 - Number(chosen[unit - 1] === 1 && touches(unit)) - Number(chosen[unit + 1] === 1 && touches(unit + 1))),
      kind: (unit) =>
        ranks[unit] === Rank.near || ranks[unit] === Rank.edge ? unit : draft.template[shown[starts[unit]!]!]!,
      text: (unit) =>
        linesOf(unit)
          .map((line) => draft.text(line))
          .join("\n"),
      failuresOfAKind: Infinity,
    },
    { target, most, filler: draft.found! & Flag.failure ? target * UNRELATED_SHARE : target },
    context.intent,
  );

  let spent = 0;
  const long: number[] = [];
  for (let unit = 0; unit < units; unit++) {
    if (kept[unit] === 1) spent += sizes[unit]! + mark;
    for (let at = starts[unit]!; at < starts[unit + 1]!; at++) {
      const line = shown[at]!;
      if (kept[unit] === 0) {
        state[line] = OPEN;
        draft.fold(line, draft.has(line, Flag.failure) ? MORE_FAILURES : MORE);
      } else if (cost(line) < draft.size(line) && !draft.rewrites.has(line)) long.push(line);
    }
  }
  for (let line = 1; line < lines.count; line++)
    if (draft.isBlank(line) && draft.isBlank(line - 1)) draft.fold(line, MORE, false);
  for (const line of long) cutLongLine(draft, line, longest + Math.max(0, target - spent) / long.length);
}

/** Tables and the like compete as lines, unless their reducer cut them to a quarter. Returns the size of those that it did. */
function releaseWeakClaims({ lines, state, claims, context }: Draft): number {
  let claimed = 0;
  for (const [from, { spans }] of claims) {
    const { to } = spans.at(-1)!;
    const size = spans.reduce((sum, span) => sum + renderSpan(lines, span).length, 0);
    if (size * 4 < lines.start(to) - lines.start(from) && claimed + size < context.most / 2) claimed += size;
    else if (claims.delete(from)) state.fill(OPEN, from, to);
  }
  return claimed;
}

function rankLines(draft: Draft, shown: Int32Array, target: number): Uint8Array {
  const { exact, state } = draft;
  const ranks = new Uint8Array(shown.length);
  const raise = (rank: number, from: number, to = from + 1): void => {
    for (let at = Math.max(0, from); at < to && at < ranks.length; at++) if (ranks[at]! < rank) ranks[at] = rank;
  };
  const hasFailure = (draft.found! & Flag.failure) !== 0;
  raiseRare(draft, shown, ranks);

  let sections = 0;
  for (let at = 0; at < shown.length; at++) if (draft.has(shown[at]!, Flag.section)) sections++;
  const perSection = (target * (hasFailure ? SECTIONS_SHARE.besideFailure : SECTIONS_SHARE.alone)) / sections;
  const mark = markSize(draft);
  const failures = new Set<number>();
  const trace = { from: -Infinity, places: 0 };
  let opening = 0;
  for (let at = 0; at < shown.length; at++) {
    const line = shown[at]!;
    const isSection = draft.has(line, Flag.section);
    opening = (isSection ? perSection : opening) - draft.size(line);
    if (isSection || opening > 0 || draft.has(line, Flag.diagnostic))
      raise(isSection && perSection > 2 * draft.size(line) + mark ? Rank.edge : Rank.example, at);
    if (state[line] === PINNED) raise(Rank.failure, at);
    if (draft.has(line, Flag.failure)) {
      // A failure that was shown before is news only as another test's, or with another trace.
      const own = draft.end[line]! - line > SMALL.lines ? exact[line]! : recordHash(draft, line);
      const key = own ^ Math.imul(headWith(draft, line, Flag.test), 0x9e3779b1);
      if (failures.has(key)) continue;
      failures.add(key);
      const endsStep = draft.opens(line, /##\[error\]/y) && at - trace.from > 1;
      const [close, near] = endsStep ? AROUND.beforeStepError : AROUND.before;
      raise(Rank.near, at - near!, at + AROUND.after[1]! + 1);
      raise(Rank.edge, at - close!, at + AROUND.after[0]! + 1);
      raise(Rank.failure, endsStep ? at - close! : at, at + 1);
      [trace.from, trace.places] = [at, 0];
    } else if (
      at - trace.from <= TRACE.within &&
      trace.places < TRACE.frames &&
      (draft.opens(line, FRAME) || (draft.has(line, Flag.field) && hasPlace(draft.text(line))))
    ) {
      raise(trace.places++ === 0 ? Rank.failure : Rank.edge, at);
    }
  }
  raise(Rank.near, 0, ENDS.start);
  raise(Rank.edge, shown.length - ENDS.end, shown.length);
  return ranks;
}

/** Gives their first ranks to the lines of rare kinds, to rare values, and to each kind's first and last warnings. */
function raiseRare(draft: Draft, shown: Int32Array, ranks: Uint8Array): void {
  const { template, exact } = draft;
  // Beside a failure, little room is left for what is merely rare, and of a CI log only the ends are searched for it.
  const passed = draft.found! & Flag.failure && draft.lines.isStamped ? Math.max(0, shown.length - 2 * RARE.atEnds) : 0;
  const searched = upTo(shown.length - passed).map((at) => (at < RARE.atEnds ? at : at + passed));
  const templateAt = (at: number): number => template[shown[at]!]!;

  // Lines that are unlike all others only in a name are of one kind.
  let byKind = tally(searched, templateAt)!;
  const single = searched
    .filter((_, index) => byKind.counts[byKind.kinds[index]!]! <= RARE.records)
    .map((at) => shown[at]!);
  const hashes = namelessHashes(draft, single);
  for (let at = 0; at < hashes.length; at++) template[single[at]!] = hashes[at]!;
  if (hashes.length > 0) byKind = tally(searched, templateAt)!;

  const { kinds, counts } = byKind;
  const isRare = new Uint8Array(counts.length);
  const warnings = new Int32Array(counts.length);
  const lastWarning = new Int32Array(counts.length);
  const weigh = (at: number): void => {
    const text = draft.text(shown[at]!);
    if (isSummary(text)) ranks[at] = Rank.failure;
    else if (ranks[at]! < Rank.rare && draft.has(shown[at]!, Flag.troubled) && isRemarkable(text))
      ranks[at] = Rank.rare;
  };
  for (let index = 0, seen = 0; index < searched.length; index++) {
    const at = searched[index]!;
    const kind = kinds[index]!;
    if (kind === seen && counts[seen++]! <= Math.max(RARE.records, shown.length * RARE.share)) {
      // Where most lines are unlike all others, as in prose, being so says nothing, unless the line breaks a run.
      const breaksRun = at > 0 && at + 1 < shown.length && templateAt(at - 1) === templateAt(at + 1);
      isRare[kind] = Number(breaksRun || counts.length < searched.length / 2);
    }
    if (isRare[kind] === 1) ranks[at] = Rank.rare;
    if (!draft.has(shown[at]!, Flag.notable) || draft.has(shown[at]!, Flag.failure)) continue;
    if (warnings[kind]!++ < RARE.warnings) weigh(at);
    else lastWarning[kind] = at;
  }
  for (const at of lastWarning) if (at > 0) weigh(at);

  // A setting that nearly every record has alike.
  for (const same of groupsOf(searched, byKind, RARE.among + 1)) {
    const most = Math.floor((same.length * RARE.records) / RARE.among);
    for (const some of groupByHash(same, (at) => exact[shown[at]!]!, most) ?? []) {
      if (some.length <= RARE.records) ranks[some[0]!] = Math.max(ranks[some[0]!]!, Rank.rare);
    }
  }
}
