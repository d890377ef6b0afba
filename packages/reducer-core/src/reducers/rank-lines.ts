/** Says what each shown line is worth to a view that is over its budget: failures and what explains them, then the odd. */
import { Rank } from "../fit.js";
import { groupBy, upTo } from "../group-by.js";
import { Standouts } from "../odd/cells.js";
import type { Draft } from "../plan/draft.js";
import { blockAround } from "../records/block.js";
import { FRAME, headWith, recordHash } from "../records/borders.js";
import { PINNED } from "../records/marked-lines.js";
import { hasPlace, isRemarkable, isSummary } from "../signals.js";
import { Code } from "../text/code.js";
import { Flag } from "../text/scan.js";

/** How many shown lines after and before a failure go with it, and how many more are near it. A step's error ends its story. */
const AROUND = { after: [3, 12], before: [1, 4], beforeStepError: [10, 40] };
/** A failure's place, and the top of its trace, follow it within this many shown lines. The first frames count as it does. */
const TRACE = { within: 40, frames: 8, first: 3 };
/** So many of the first failures keep their top frames and, if they are tests, so many of the lines under them. */
const IN_FULL = { failures: 20, lines: 10 };
const ENDS = { start: 6, end: 20 };
/** A warning is news up to this many of a kind. In a failed CI log, only so many lines at each end are searched for them. */
const WARNINGS = { ofAKind: 3, atEnds: 300 };
/** So many odd lines get so many of the lines that name their record. */
const NAMED = { odd: 300, lines: 2 };
/** The share of the room that sections have for their openings. */
const SECTIONS_SHARE = { alone: 0.5, besideFailure: 0.15 };
/** A failure with more lines under it is known by its own line alone. */
const LONGEST_TRACE = 16;

export function rankLines(draft: Draft, shown: Int32Array, target: number, mark: number): Standouts {
  const weighed = new Standouts(shown.length);
  const { ranks, kinds } = weighed;
  const raise = (rank: number, from: number, to = from + 1): void => {
    for (let at = Math.max(0, from); at < to && at < ranks.length; at++) if (ranks[at]! < rank) ranks[at] = rank;
  };
  // A CI log is read for its failure, which leaves next to no room for what is merely odd.
  const isFailedJob = (draft.found! & Flag.failure) !== 0 && draft.lines.isStamped;
  for (let at = 0; at < shown.length; at++) kinds[at] = draft.template[shown[at]!]!;
  const odd = isFailedJob ? undefined : draft.wordsOf(shown);
  for (const [at, hash] of odd?.namelessHashes().entries() ?? [])
    if (!draft.has(shown[at]!, Flag.diagnostic)) kinds[at] = hash!;
  raiseWarnings(draft, shown, weighed, isFailedJob ? WARNINGS.atEnds : Infinity);
  if (odd) raiseOdd(draft, shown, weighed, odd.standouts());

  let [sections, tests] = [0, 0];
  for (const line of shown) {
    if (draft.has(line, Flag.section)) sections++;
    if (draft.has(line, Flag.test)) tests++;
  }
  const perSection = (target * SECTIONS_SHARE[draft.found! & Flag.failure ? "besideFailure" : "alone"]) / sections;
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
      const own = draft.end[line]! - line > LONGEST_TRACE ? 0 : recordHash(draft, line);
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

/** Raises the summaries, and each kind's first and last warnings. */
function raiseWarnings(draft: Draft, shown: Int32Array, { ranks, kinds }: Standouts, atEnds: number): void {
  const notable = upTo(shown.length).filter(
    (at) =>
      (at < atEnds || at >= shown.length - atEnds) &&
      (draft.flags[shown[at]!]! & (Flag.notable | Flag.failure)) === Flag.notable,
  );
  for (const same of groupBy(notable, (at) => kinds[at]!)) {
    for (const at of new Set(same.slice(0, WARNINGS.ofAKind)).add(same.at(-1)!)) {
      const text = draft.text(shown[at]!);
      if (isSummary(text)) ranks[at] = Rank.failure;
      else if (draft.has(shown[at]!, Flag.troubled) && isRemarkable(text)) ranks[at] = Rank.rare;
    }
  }
}

/** Raises the odd lines, and with each the first lines of its record that no other record has. */
function raiseOdd(draft: Draft, shown: Int32Array, weighed: Standouts, odd: Standouts): void {
  let counts: Map<number, number> | undefined;
  for (let at = 0, named = 0; at < shown.length; at++) {
    const [line, rank] = [shown[at]!, odd.ranks[at]!];
    if (draft.has(line, Flag.failure)) continue;
    weighed.mark(at, rank, odd.kinds[at] || weighed.kinds[at]);
    if (rank < Rank.rare || draft.has(line, Flag.log) || (rank < Rank.near && named++ > NAMED.odd)) continue;
    counts ??= shown.reduce((all, one) => all.set(draft.exact[one]!, (all.get(draft.exact[one]!) ?? 0) + 1), new Map());
    const { from, to } = blockAround(draft, line);
    let first = at;
    while (shown[first - 1]! >= from) first--;
    for (let near = first, left = NAMED.lines; left > 0 && shown[near]! < to; near++) {
      if (near === at || draft.has(shown[near]!, Flag.failure) || counts.get(draft.exact[shown[near]!]!) !== 1)
        continue;
      weighed.mark(near, rank, weighed.kinds[at]! + left--);
    }
  }
}
