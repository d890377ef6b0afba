import type { LineRange } from "../plan/plan.js";
import type { MarkedLines } from "./marked-lines.js";

/** The lines of the longest record with headings, of the longest paragraph, and of the longest record with no border. */
const LONGEST = { nested: 120, paragraph: 16, flat: 12 };

/** The lines from `from` up to the next blank one, or -1 if those are too many. */
export function endOfParagraph(draft: MarkedLines, from: number): number {
  let to = from;
  while (to < draft.lines.count && !draft.isBlank(to)) if (++to - from > LONGEST.paragraph) return -1;
  return to;
}

/** The whole thing that a line tells of, such as a manifest, a resource or an entry of a few lines. An odd value needs its name. */
export function blockAround(draft: MarkedLines, line: number): LineRange {
  const { parent, end, template, lines } = draft;
  let top = line;
  while (parent[top]! >= 0 && end[parent[top]!]! - parent[top]! <= LONGEST.nested) top = parent[top]!;
  let from = top;
  while (from > 0 && !draft.isBlank(from - 1) && top - from <= LONGEST.paragraph) from--;
  if (endOfParagraph(draft, from) > top) return { from, to: Math.max(endOfParagraph(draft, from), end[top]!) };
  // Records with nothing between them repeat their lines at a fixed distance.
  for (let period = 1; period <= LONGEST.flat && end[top] === top + 1; period++) {
    if (
      [line - 1, line + 1].some(
        (near) => template[near] && [near - period, near + period].some((far) => template[far] === template[near]),
      )
    )
      return { from: Math.max(0, line - period + 1), to: Math.min(lines.count, line + period) };
  }
  return { from: top, to: end[top]! };
}
