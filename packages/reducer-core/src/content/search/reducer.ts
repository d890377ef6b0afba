/** Says the path of each file's search hits once, above them, as `rg --heading` does. */
import type { Lines } from "../../lines.js";
import type { Span } from "../../plan.js";
import type { ReduceContext, Reducer } from "../../reducer.js";
import { allowanceFor } from "../allowance.js";
import { nextGuess, ran } from "../hints.js";
import { endOfMatch } from "../match-at.js";
import { Parts } from "../parts.js";
import { type FileHits, NUMBERED, parseHits } from "./parse-hits.js";
import { LONGEST_HIT, writeDigest, writeHit } from "./write-digest.js";

const SEARCHERS = ["grep", "egrep", "fgrep", "zgrep", "rg", "ag", "ack", "ugrep", "findstr", "git grep"];
/** A compiler puts one space after the place, and Ruby the word "in". A hit has its own indentation: none, or more. */
const DIAGNOSTIC = /(?::\d+)*:(?: [^\s*]| +(?:error|warning|note)\b|in [`']|\n)/y;
/** A line number, but not the start of a date or a time. */
const PATHLESS = /\d+(?::(?!\d\d:\d\d)|-(?!\d\d-))|--\n/y;
/** Without a search in the command, this many lines are needed to be sure. */
const LEAST_UNHINTED = 8;
/** The lines looked at to tell hits from diagnostics. */
const SAMPLE = 200;

export const searchReducer: Reducer = {
  id: "search",
  opens: (lines, line) => lines.text.charCodeAt(lines.start(line)) > 44,
  reduce(lines, from, context) {
    const isHinted = ran(context, SEARCHERS);
    if (isHinted && endOfMatch(PATHLESS, lines.text, lines.start(from)) >= 0) return keepPathless(lines, from, context);
    const runs = parseHits(lines, from);
    const to = runs.at(-1)?.to ?? from;
    const isLikely = isHinted || (to - from >= LEAST_UNHINTED && !context.exitCode && runs.some(hasFolder));
    if (to - from < 2 || !isLikely || areDiagnostics(lines, runs)) return Math.max(to, nextGuess(from));

    const { over, limit, target } = allowanceFor(lines, from, to, context);
    let out = new Parts(lines);
    for (const run of runs) if (out.size <= limit) writeRun(out, lines, run, over ? LONGEST_HIT : Infinity, limit);
    if (out.size > limit) {
      out = new Parts(lines);
      writeDigest(out, lines, runs, target);
    }
    const isShorter = out.size < lines.start(to) - lines.start(from);
    return [isShorter ? out.toSpan(from, to) : { kind: "show", from, to }];
  },
};

/** The hits in one file have nothing to share, and are claimed so that they are not taken for a repetitive log. */
function keepPathless(lines: Lines, from: number, context: ReduceContext): Span[] | number {
  let to = from;
  while (to < lines.count && endOfMatch(PATHLESS, lines.text, lines.start(to)) >= 0) to++;
  const fits = lines.start(to) - lines.start(from) <= allowanceFor(lines, from, to, context).limit;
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

function writeRun(out: Parts, lines: Lines, { path, from, to }: FileHits, longest: number, limit: number): void {
  if (path === "" || (to - from === 1 && lines.end(from) - lines.start(from) <= longest)) {
    if (lines.get(from) !== "--") out.write(`${lines.get(from)}\n`);
    return;
  }
  const isNumbered = endOfMatch(NUMBERED, lines.text, lines.start(from) + path.length) >= 0;
  out.write(`${path}\n`);
  for (let line = from; line < to && out.size <= limit; line++) {
    if (lines.end(line) - lines.start(line) > path.length) writeHit(out, lines, line, path.length, longest);
    // Line numbers show a gap as well as `--` does.
    else if (!isNumbered) out.write("--\n");
  }
}
