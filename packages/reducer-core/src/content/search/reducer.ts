/** Says the path of each file's search hits once, above them, as `rg --heading` does. */

import type { ReduceContext } from "../../context.js";
import { upTo } from "../../group-by.js";
import type { Span } from "../../plan/plan.js";
import type { StretchReducer } from "../../reducers/reducer.js";
import { Code } from "../../text/code.js";
import type { Lines } from "../../text/lines.js";
import { endOfMatch } from "../../text/match-at.js";
import { endOfRun, nextRun } from "../../text/runs.js";
import { ranSearch } from "../hints.js";
import { Parts } from "../parts.js";
import { fairShare, Room } from "../room.js";
import { type FileHits, nextHits, PATHLESS, parseHits } from "./parse-hits.js";
import { LONGEST_HIT, partFromAbove, writeBestHits, writeFile } from "./write-hits.js";

/** A compiler puts one space after the place, and Ruby the word "in". A hit has its own indentation: none, or more. */
const DIAGNOSTIC = /(?::\d+)*:(?: [^\s*]| +(?:error|warning|note)\b|in [`']|\n)|(?::\d+)+\n/y;
const LIKE_A_HIT = /--\n|(?:[A-Za-z]:)?[^\s:]{1,400}?\.[A-Za-z]\w*[:-]/y;
/** Without a search in the command, this many lines are needed to be sure. */
const LEAST_UNHINTED = 8;
/** Leaves room for paths and marks. */
const LONG_HITS_SHARE = 0.8;
/** The lines looked at to tell hits from diagnostics. */
const SAMPLE = 200;

export const searchReducer: StretchReducer = {
  id: "search",
  opens: (lines, line) => lines.codes[lines.start(line)]! > Code.comma,
  reduce(lines, from, context) {
    const isHinted = ranSearch(context);
    if (isHinted && endOfMatch(PATHLESS, lines.text, lines.start(from)) >= 0) return keepPathless(lines, from, context);
    if (!isHinted && context.exitCode) return lines.count;
    const runs = parseHits(lines, from);
    const to = runs.at(-1)?.to ?? from;
    const isLikely = isHinted || (to - from >= LEAST_UNHINTED && runs.some(hasFolder));
    if (to - from < 2 || !isLikely || areDiagnostics(lines, runs)) {
      const next = Math.max(to, from + 1);
      return nextHits(lines, isHinted ? next : nextRun(LIKE_A_HIT, lines, next, LEAST_UNHINTED));
    }

    const room = new Room(lines, from, to, context);
    let out = new Parts(lines);
    // Long hits share what the others leave of the room.
    const sizes = room.isOver
      ? runs.flatMap((run) => upTo(run.to - run.from).map((at) => lines.get(run.from + at).length - run.path.length))
      : [];
    const longest = Math.max(LONGEST_HIT, fairShare(sizes, room.limit * LONG_HITS_SHARE));
    for (const run of runs) if (out.size <= room.ceiling) writeFile(out, lines, run, room, Math.floor(longest));
    if (!room.holds(out)) out = writeBestHits(lines, runs, room);
    partFromAbove(out, lines, to);
    const isShorter = out.size < lines.start(to) - lines.start(from);
    return [isShorter ? out.toSpan(from, to) : { kind: "show", from, to }];
  },
};

/** The hits in one file have nothing to share, and are claimed so that they are not taken for a repetitive log. */
function keepPathless(lines: Lines, from: number, context: ReduceContext): Span[] | number {
  const to = endOfRun(PATHLESS, lines, from);
  const fits = new Room(lines, from, to, context).holds(lines.slice(from, to));
  return fits ? [{ kind: "show", from, to }] : to;
}

function hasFolder({ path }: FileHits): boolean {
  return /[\\/].*\.[A-Za-z]\w*$/.test(path) && !path.includes(" ");
}

function areDiagnostics(lines: Lines, runs: readonly FileHits[]): boolean {
  let hits = 0;
  let diagnostics = 0;
  for (const { path, from, to } of runs) {
    for (let line = from; line < to && path !== "" && hits < SAMPLE; line++) {
      hits++;
      if (endOfMatch(DIAGNOSTIC, lines.text, lines.start(line) + path.length) >= 0) diagnostics++;
    }
  }
  return diagnostics > hits / 3;
}
