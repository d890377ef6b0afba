import type { Draft } from "../plan/draft.js";
import { FOLDED, OPEN } from "../records/marked-lines.js";
import { Flag } from "../text/scan.js";
import type { StretchReducer } from "./reducer.js";

/** Offers each open line to the content reducers, and gives a stretch to the first that takes it. */
export function claimStretches(draft: Draft, reducers: readonly StretchReducer[]): void {
  const { lines, state, flags, context } = draft;
  // Their syntax runs across lines, and so across the timestamps.
  if (lines.isStamped) return;
  const resume = new Int32Array(reducers.length);
  for (let line = 0; line < lines.count; line++) {
    // A stretch may open with a word, as in `commit …` or a table's heading, but its next line does not.
    if (state[line] !== OPEN || (line + 1 < lines.count && (flags[line]! & flags[line + 1]! & Flag.prose) !== 0))
      continue;
    for (let at = 0; at < reducers.length; at++) {
      const reducer = reducers[at]!;
      if (line < resume[at]! || !reducer.opens(lines, line)) continue;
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

/** A rule that knows the tool has done better than a reducer that only knows the shape. */
function isMostlyFolded({ state }: Draft, from: number, to: number): boolean {
  let folded = 0;
  for (let line = from; line < to; line++) if (state[line] === FOLDED) folded++;
  return folded * 2 > to - from;
}
