/** Says what each shown line is worth to a view that is over its budget: failures and what explains them, then the odd. */
import { Rank } from "../fit.js";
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
/** A warning is news up to this many of a kind. Beside a failure, only so many lines at each end of a CI log are weighed. */
const RARE = { warnings: 3, atEnds: 150 };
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
  raiseOdd(draft, shown, weighed);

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
