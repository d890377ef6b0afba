/** Runs of neighbouring lines that one sticky pattern matches from their starts. */
import type { Lines } from "./lines.js";
import { endOfMatch } from "./match-at.js";

/**
 * The first line from `from` on that could begin a run of `least` lines that match. Such a run must cross one of every
 * `least` lines, so only those are tried.
 */
export function nextRun(pattern: RegExp, lines: Lines, from: number, least: number): number {
  for (let line = from + least - 1; line < lines.count; line += least) {
    if (endOfMatch(pattern, lines.text, lines.start(line)) < 0) continue;
    while (line > from && endOfMatch(pattern, lines.text, lines.start(line - 1)) >= 0) line--;
    return line;
  }
  return lines.count;
}

/** The end of the run of lines from `from` that match. */
export function endOfRun(pattern: RegExp, lines: Lines, from: number): number {
  let to = from;
  while (to < lines.count && endOfMatch(pattern, lines.text, lines.start(to)) >= 0) to++;
  return to;
}
