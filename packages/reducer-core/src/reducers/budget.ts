/**
 * The last resort, for a view that is still too long: ranks what is left and folds the least informative. A small record
 * stays or goes whole, and a large one is thinned line by line. Distinct failures and their places may exceed the budget,
 * and yield only to a hard limit.
 */

import { choose, Rank } from "../fit.js";
import type { Draft, Label } from "../plan/draft.js";
import { cutLongLine, LONG_LINE } from "../plan/long-line.js";
import { renderSpan } from "../plan/render.js";
import { endOfParagraph } from "../records/block.js";
import { OPEN } from "../records/marked-lines.js";
import { Flag } from "../text/scan.js";
import { ciSteps } from "./ci-steps.js";
import { rankLines } from "./rank-lines.js";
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
  const weighed = rankLines(draft, shown, target, mark);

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
