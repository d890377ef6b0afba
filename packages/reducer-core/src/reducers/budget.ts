/**
 * The last resort, for a view that is still too long: ranks what is left and folds the least informative. A small record
 * stays or goes whole, and a large one is thinned line by line. Distinct failures and their places may exceed the budget,
 * and yield only to a hard limit.
 */

import { choose, Rank } from "../fit.js";
import { Standouts } from "../odd/cells.js";
import type { Draft, Label } from "../plan/draft.js";
import { cutLongLine, LONG_LINE } from "../plan/long-line.js";
import { renderSpan } from "../plan/render.js";
import { blockAround, endOfParagraph } from "../records/block.js";
import { FRAME, headWith, recordHash } from "../records/borders.js";
import { OPEN, PINNED } from "../records/marked-lines.js";
import { hasPlace, isRemarkable, isSummary } from "../signals.js";
import { Code } from "../text/code.js";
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
/** A failure's place, and the top of its trace, follow it within this many shown lines. The first frames count as it does. */
const TRACE = { within: 40, frames: 8, first: 3 };
/** So many of the first failures keep their top frames and, if they are tests, so many of the lines under them. */
const IN_FULL = { failures: 20, lines: 10 };
const ENDS = { start: 6, end: 20 };
/** A warning is news up to this many of a kind. Beside a failure, only so many lines at each end of a CI log are weighed. */
const RARE = { warnings: 3, atEnds: 150 };
/** So many odd lines get so many of the lines that name their record. */
const NAMED = { odd: 300, lines: 2 };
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
  const weighed = rankLines(draft, shown, target);

  // Each unit is a small record or a single line: `shown[starts[unit]]` up to the next unit's.
  const starts = new Int32Array(count + 1);
  const sizes = new Float64Array(count);
  const ranks = new Uint8Array(count);
  const kinds = new Int32Array(count);
  let units = 0;
  const small = Math.min(SMALL.characters, target * SMALL.share);
  const isSmall = (from: number, end: number): boolean => {
    let size = 0;
    for (let at = from; at < count && shown[at]! < end && size <= small; at++)
      size += at - from < SMALL.lines ? draft.size(shown[at]!) : small;
    return size <= small;
  };
  for (let at = 0; at < shown.length; ) {
    const head = shown[at]!;
    const end = draft.end[head]!;
    const paragraph = head === 0 || draft.isBlank(head - 1) ? endOfParagraph(draft, head) : -1;
    const to =
      paragraph > end && isSmall(at, paragraph) ? paragraph : end === head + 1 || isSmall(at, end) ? end : head + 1;
    let size = 0;
    let rank = -1;
    for (starts[units] = at; at < shown.length && shown[at]! < to; at++) {
      size += cost(shown[at]!) + (shown[at]! > 0 && draft.isBlank(shown[at]! - 1) ? 1 : 0);
      if (weighed.ranks[at]! > rank) kinds[units] = weighed.kinds[at]!;
      rank = Math.max(rank, weighed.ranks[at]!);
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
      kind: (unit) => (ranks[unit] === Rank.near || ranks[unit] === Rank.edge ? unit : kinds[unit]!),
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

function rankLines(draft: Draft, shown: Int32Array, target: number): Standouts {
  const weighed = new Standouts(shown.length);
  const { ranks, kinds } = weighed;
  const raise = (rank: number, from: number, to = from + 1): void => {
    for (let at = Math.max(0, from); at < to && at < ranks.length; at++) if (ranks[at]! < rank) ranks[at] = rank;
  };
  raiseOdd(draft, shown, weighed);

  let [sections, tests] = [0, 0];
  for (const line of shown) {
    if (draft.has(line, Flag.section)) sections++;
    if (draft.has(line, Flag.test)) tests++;
  }
  const perSection = (target * SECTIONS_SHARE[draft.found! & Flag.failure ? "besideFailure" : "alone"]) / sections;
  const mark = markSize(draft);
  const failures = new Set<string | number>();
  const trace = { from: -Infinity, places: 0 };
  let [opening, inFull] = [0, 0];
  for (let at = 0; at < shown.length; at++) {
    const line = shown[at]!;
    const isSection = draft.has(line, Flag.section);
    opening = (isSection ? perSection : opening) - draft.size(line);
    if (isSection || opening > 0 || draft.has(line, Flag.diagnostic))
      raise(isSection && perSection > 2 * draft.size(line) + mark ? Rank.edge : Rank.example, at);
    if (draft.state[line] === PINNED) raise(Rank.failure, at);
    // What a line announces with a colon means as much as it does.
    if (at > 0 && draft.last(shown[at - 1]!) === Code.colon && shown[at - 1] === line - 1) raise(ranks[at - 1]!, at);
    if (draft.has(line, Flag.failure)) {
      // A failure that was shown before is news only as another test's, or with another trace.
      const own = draft.end[line]! - line > SMALL.lines ? 0 : recordHash(draft, line);
      // Where tests fail, what the program logs is news only once for each kind.
      const isAside = tests > 0 && draft.has(line, Flag.log);
      const key = isAside ? kinds[at]! : `${headWith(draft, line, Flag.test)} ${own} ${draft.message(line)}`;
      if (isAside) raise(Rank.rare, at);
      if (failures.has(key)) continue;
      failures.add(key);
      const endsStep = draft.opens(line, /##\[error\]/y) && at - trace.from > 1;
      const [close, near] = endsStep ? AROUND.beforeStepError : AROUND.before;
      if (!isAside) raise(Rank.near, at - near!, at + AROUND.after[1]! + 1);
      raise(isAside ? Rank.rare : Rank.edge, at - close!, at + AROUND.after[0]! + 1);
      raise(Rank.failure, endsStep ? at - close! : at, at + 1);
      if (draft.has(line, Flag.test) && inFull++ < IN_FULL.failures) {
        const end = draft.blockEnd(line);
        for (let under = at; shown[under]! < end && under <= at + IN_FULL.lines; under++) raise(Rank.failure, under);
      }
      [trace.from, trace.places] = [at, 0];
    } else if (
      at - trace.from <= TRACE.within &&
      trace.places < TRACE.frames &&
      (draft.opens(line, FRAME) || (draft.has(line, Flag.field) && hasPlace(draft.text(line))))
    ) {
      raise(trace.places++ < (failures.size > IN_FULL.failures ? 1 : TRACE.first) ? Rank.failure : Rank.edge, at);
    }
  }
  raise(Rank.near, 0, ENDS.start);
  raise(Rank.edge, shown.length - ENDS.end, shown.length);
  return weighed;
}

/** Gives each line its kind, and their first ranks to odd lines, to their records' names and to each kind's first and last warnings. */
function raiseOdd(draft: Draft, shown: Int32Array, weighed: Standouts): void {
  const { ranks, kinds } = weighed;
  const passed = draft.found! & Flag.failure && draft.lines.isStamped ? Math.max(0, shown.length - 2 * RARE.atEnds) : 0;
  const searched =
    passed > 0 ? Int32Array.of(...shown.subarray(0, RARE.atEnds), ...shown.subarray(-RARE.atEnds)) : shown;
  const words = draft.wordsOf(searched);
  const [odd, nameless] = [words.standouts(), words.namelessHashes()];
  for (let at = 0; at < shown.length; at++) kinds[at] = draft.template[shown[at]!]!;

  const warnings = new Map<number, number[]>();
  let counts: Map<number, number> | undefined;
  let named = 0;
  for (let index = 0; index < searched.length; index++) {
    const line = searched[index]!;
    const at = index < RARE.atEnds ? index : index + passed;
    if (!draft.has(line, Flag.diagnostic) && ranks[at] === Rank.filler) kinds[at] = nameless[index]!;
    const rank = odd.ranks[index]!;
    if (draft.has(line, Flag.failure)) continue;
    weighed.mark(at, rank, odd.kinds[index] || kinds[at]);
    if (draft.has(line, Flag.notable) && !warnings.get(nameless[index]!)?.push(at))
      warnings.set(nameless[index]!, [at]);
    if (rank < Rank.rare || draft.has(line, Flag.log) || (rank < Rank.near && named++ > NAMED.odd)) continue;
    counts ??= searched.reduce(
      (all, one) => all.set(draft.exact[one]!, (all.get(draft.exact[one]!) ?? 0) + 1),
      new Map(),
    );
    const { from, to } = blockAround(draft, line);
    let first = at;
    while (shown[first - 1]! >= from) first--;
    for (let near = first, left = NAMED.lines; left > 0 && shown[near]! < to; near++) {
      if (near === at || counts.get(draft.exact[shown[near]!]!) !== 1) continue;
      weighed.mark(near, rank, kinds[at]! + left--);
    }
  }
  for (const same of warnings.values()) {
    for (const at of same.length > RARE.warnings ? [...same.slice(0, RARE.warnings), same.at(-1)!] : same) {
      const text = draft.text(shown[at]!);
      if (isSummary(text)) ranks[at] = Rank.failure;
      else if (draft.has(shown[at]!, Flag.troubled) && isRemarkable(text)) weighed.mark(at, Rank.rare, kinds[at]);
    }
  }
}
