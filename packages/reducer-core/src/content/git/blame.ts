/** Says the commit of each run of `git blame` lines once, above the run, and its author and date only the first time. */

import { Rank } from "../../fit.js";
import { exactHash } from "../../odd/cells.js";
import type { ContentReducer } from "../../reducers/reducer.js";
import type { Lines } from "../../text/lines.js";
import { endOfMatch, matchAt } from "../../text/match-at.js";
import { endOfRun } from "../../text/runs.js";
import { counted, Parts } from "../parts.js";
import { Room, runsOf } from "../room.js";

/** The hash, perhaps a file name, the author and date, and then the line's number, which the match stops before. */
const ORIGIN = /(\^?[0-9a-f]{7,64}) ([^(\n]{0,300}\(.{1,120}? \d{4}-\d\d-\d\d(?: [\d:]{8} [+-]\d{4})?) +(?=\d+\))/y;
/** Fewer lines have little to share. */
const LEAST_LINES = 4;
const HASH_SIZE = 8;

export const gitBlameReducer: ContentReducer = {
  id: "git-blame",
  opens: /\^?[0-9a-f]{7,64} /y,
  reduce(lines, from, context) {
    const to = endOfRun(ORIGIN, lines, from);
    if (to - from < LEAST_LINES) return to + 1;
    const room = new Room(lines, from, to, context);
    const out = write(lines, from, new Uint8Array(to - from).fill(1), room.ceiling);
    if (room.holds(out)) return [out.toSpan(from, to)];

    const margin = endOfMatch(ORIGIN, lines.text, lines.start(from)) - lines.start(from);
    const kept = room.keep({
      count: to - from,
      rank: () => Rank.example,
      size: (at) => lines.get(from + at).length - margin + HASH_SIZE,
      // Commits take turns, so the one that changed a single line is shown.
      kind: (at) => exactHash(lines.codes, lines.start(from + at), lines.start(from + at) + HASH_SIZE),
      text: (at) => lines.get(from + at),
      fromTop: true,
      marksGaps: true,
    });
    return [write(lines, from, kept, Infinity).toSpan(from, to)];
  },
};

function write(lines: Lines, start: number, kept: Uint8Array, ceiling: number): Parts {
  const out = new Parts(lines);
  const origins = new Map<string, string>();
  for (const [first, end, isKept] of runsOf(kept)) {
    const [from, to] = [start + first, start + end];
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
