import { ANY_OPENING } from "../content/index.js";
import { Parts } from "../content/parts.js";
import { shareOf } from "../content/room.js";
import { upTo } from "../group-by.js";
import { Draft } from "../plan/draft.js";
import { FOLDED, OPEN } from "../records/marked-lines.js";
import { Lines } from "../text/lines.js";
import { TIME } from "../text/margins.js";
import { endOfMatch, sameText } from "../text/match-at.js";
import { Flag } from "../text/scan.js";
import type { ContentReducer } from "./reducer.js";

/** Fewer characters of one job hold no data worth a note about their prefix. */
const LEAST_PREFIXED = 2000;
/** A line that shares so many first characters with one that opened nothing opens nothing either. */
const TELLING = 12;

/** Offers each open line to the content reducers, and gives a stretch to the first that takes it. */
export function claimStretches(draft: Draft, reducers: readonly ContentReducer[]): void {
  const { lines, state, flags, context } = draft;
  // Their syntax runs across lines, and so across the timestamps.
  if (lines.isStamped) return;
  const resume = new Int32Array(reducers.length);
  const opensAt = (pattern: RegExp, line: number): boolean => endOfMatch(pattern, lines.text, lines.start(line)) >= 0;
  let [prefixed, searched, likely] = [0, 0, -1];
  for (let line = 0; line < lines.count; line++) {
    // A stretch may open with a word, as in `commit …` or a table's heading, but its next line does not.
    if (state[line] !== OPEN || (line + 1 < lines.count && (flags[line]! & flags[line + 1]! & Flag.prose) !== 0))
      continue;
    if (draft.margin[line]! > lines.start(line) && line >= prefixed)
      prefixed = claimBehindPrefix(draft, line, reducers);
    if (line >= searched && opensAt(ANY_OPENING, line)) likely = line;
    const isAsAbove = likely < line && sameText(draft.codes, lines.start(line), lines.start(line + 1), TELLING);
    if (!isAsAbove && opensAt(ANY_OPENING, line + 1)) likely = line + 1;
    searched = line + 2;
    for (let at = 0; at < reducers.length && state[line] === OPEN; at++) {
      const reducer = reducers[at]!;
      const { opens } = reducer;
      if (
        line < resume[at]! ||
        !(typeof opens === "function"
          ? opens(lines, line)
          : likely >= line && (opensAt(opens, line) || opensAt(opens, line + 1)))
      )
        continue;
      const spans = reducer.reduce(lines, line, context);
      const to = typeof spans === "number" ? spans : spans.at(-1)!.to;
      resume[at] = to;
      if (typeof spans === "number" || isMostlyFolded(draft, line, to)) continue;
      draft.claim(spans, { id: reducer.id, family: reducer.id });
      line = to - 1;
      break;
    }
  }
}

/** Offers the lines that have one prefix without it. It is then said once, less any time in it. Returns where they end. */
function claimBehindPrefix(draft: Draft, from: number, reducers: readonly ContentReducer[]): number {
  const { lines, margin, context } = draft;
  const afterTime = (line: number): number =>
    Math.max(lines.start(line), endOfMatch(TIME, lines.text, lines.start(line)));
  const prefixOf = (line: number): string => lines.text.slice(afterTime(line), margin[line]).trim();
  const prefix = prefixOf(from);
  let [to, text] = [from, ""];
  for (; to < lines.count && prefixOf(to) === prefix; to++) text += `${lines.text.slice(margin[to], lines.end(to))}\n`;
  if (text.length < LEAST_PREFIXED || !context.planOf || isMostlyFolded(draft, from, to)) return to;
  const hasTime = upTo(to - from).some((at) => afterTime(from + at) > lines.start(from + at));
  if (hasTime && !context.mayFold) return to;
  const inner = new Lines(text, text);
  const budget = context.budget * shareOf(lines.start(to) - lines.start(from), lines);
  const behind = new Draft(inner, { ...context, budget, planOf: undefined });
  claimStretches(behind, reducers);
  const offsetOf = (offset: number): number => {
    const line = offset < text.length ? inner.lineAt(offset) : inner.count;
    return offset === inner.start(line) ? lines.start(from + line) : margin[from + line]! + offset - inner.start(line);
  };
  for (const { spans, by } of behind.claims.values()) {
    const [first, end] = [from + spans[0]!.from, from + spans.at(-1)!.to];
    if (lines.start(end) - lines.start(first) < LEAST_PREFIXED) continue;
    const out = new Parts(lines);
    if (prefix !== "") out.write(`[lines ${lines.nameLines(first, end)} begin with "${prefix} "]\n`);
    out.embed(inner, spans, offsetOf);
    if (hasTime) out.cutLines("these lines with their times", first, end);
    draft.claim([out.toSpan(first, end)], by);
  }
  return to;
}

/** A rule that knows the tool has done better than a reducer that only knows the shape. */
function isMostlyFolded({ state }: Draft, from: number, to: number): boolean {
  let folded = 0;
  for (let line = from; line < to; line++) if (state[line] === FOLDED) folded++;
  return folded * 2 > to - from;
}
