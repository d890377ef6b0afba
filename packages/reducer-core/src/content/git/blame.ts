/** Says the commit of each run of `git blame` lines once, above the run, and its author and date only the first time. */

import { Rank } from "../../fit.js";
import { exactHash } from "../../odd/cells.js";
import type { StretchReducer } from "../../reducers/reducer.js";
import { isHexDigit } from "../../text/code.js";
import type { Lines } from "../../text/lines.js";
import { endOfMatch, matchAt } from "../../text/match-at.js";
import { endOfRun } from "../../text/runs.js";
import { counted, Parts } from "../parts.js";
import { Room, runsOf } from "../room.js";

const SHORTEST_HASH = 7;
const HASH = /\^?[0-9a-f]{7,64} /y;
/** The hash, perhaps a file name, the author and date, and then the line's number, which the match stops before. */
const ORIGIN = /(\^?[0-9a-f]{7,64}) ([^(\n]{0,300}\(.{1,120}? \d{4}-\d\d-\d\d(?: [\d:]{8} [+-]\d{4})?) +(?=\d+\))/y;
/** Fewer lines have little to share. */
const LEAST_LINES = 4;
/** Over budget, lines of one commit stay or go in stretches of up to this many. */
const STRETCH = 8;

export const gitBlameReducer: StretchReducer = {
  id: "git-blame",
  opens(lines, line) {
    const start = lines.start(line);
    for (let at = start + 1; at < start + SHORTEST_HASH; at++) if (!isHexDigit(lines.codes[at]!)) return false;
    return endOfMatch(HASH, lines.text, start) >= 0;
  },
  reduce(lines, from, context) {
    const to = endOfRun(ORIGIN, lines, from);
    if (to - from < LEAST_LINES) return to + 1;
    const room = new Room(lines, from, to, context);
    const out = write(lines, [from, to], Uint8Array.of(1), room.ceiling);
    if (room.holds(out)) return [out.toSpan(from, to)];

    // Commits take turns, so the one that changed a single line is shown.
    const commitOf = (line: number): number => exactHash(lines.codes, lines.start(line), lines.start(line) + 8) >> 1;
    const starts = [from];
    for (let line = from + 1; line <= to; line++) {
      if (line === to || line - starts.at(-1)! === STRETCH || commitOf(line) !== commitOf(line - 1)) starts.push(line);
    }
    const text = (at: number): string => lines.slice(starts[at]!, starts[at + 1]!);
    const margin = endOfMatch(ORIGIN, lines.text, lines.start(from)) - lines.start(from);
    const size = (at: number): number =>
      lines.start(starts[at + 1]!) - lines.start(starts[at]!) - margin * (starts[at + 1]! - starts[at]! - 0.5);
    const kept = room.keep({
      count: starts.length - 1,
      rank: () => Rank.example,
      size,
      kind: (at) => commitOf(starts[at]!),
      text,
      fromTop: true,
      marksGaps: true,
    });
    return [write(lines, starts, kept, Infinity).toSpan(from, to)];
  },
};

function write(lines: Lines, starts: readonly number[], kept: Uint8Array, ceiling: number): Parts {
  const out = new Parts(lines);
  const origins = new Map<string, string>();
  for (const [first, end, isKept] of runsOf(kept)) {
    const [from, to] = [starts[first]!, starts[end]!];
    if (!isKept) out.cutLines(counted(to - from, "line"), from, to);
    for (let line = from, previous = ""; isKept && line < to && out.size <= ceiling; line++) {
      const [whole, hash = "", origin = ""] = matchAt(ORIGIN, lines.text, lines.start(line))!;
      if (origins.get(hash) !== origin) out.write(`${hash} ${origin.replace(/ +/g, " ")})\n`);
      else if (hash !== previous) out.write(`${hash}\n`);
      origins.set(hash, origin);
      previous = hash;
      out.write(`${lines.text.slice(lines.start(line) + whole.length, lines.end(line))}\n`);
    }
  }
  return out;
}
