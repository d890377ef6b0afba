/** Finds the runs of lines that a search printed for each file: `path:12:hit`, `path-13-context` or `path:hit`. */

import type { LineRange } from "../../plan/plan.js";
import { Code, isDigit } from "../../text/code.js";
import type { Lines } from "../../text/lines.js";
import { endOfMatch, matchAt, sameText } from "../../text/match-at.js";

/** A path and its colon. It may have a drive letter, and spaces if it ends in an extension. */
const PATH = /(?:[A-Za-z]:(?=[\\/]))?(?:[^\s:]{1,400}|[^\s:][^:\n]{0,300}\.[A-Za-z]\w{0,9})(?=:(?!:|\/\/))/y;
const NAMES_A_FILE = /[A-Za-z][\\/]|[\\/.][A-Za-z_]|file$/;
export const NUMBERED: RegExp = /:\d+:|-\d+-/y;
/** The hits in one file start with a line number, which is not the start of a date or a time. */
export const PATHLESS: RegExp = /\d+(?::(?!\d\d:\d\d)|-(?!\d\d-))|--\n/y;
/** In a path, this is more likely the end of the real one, in a line of context that has a colon. */
const CONTEXT_SIGN = /\.[A-Za-z]\w*-|-\d+-/;
const SIBLING = /-(?:[^\s:]+|[^:\n]{1,200}\.\w+):/y;
/** With no line number, this may be the rest of a name that has a colon, so such a hit keeps its whole line. */
const MORE_PATH = /:[A-Za-z_][\w.-]*:[^\s:/]/y;
const NOTICE = /--\n|Binary file .* matches\n|grep: .*\n/y;
/** How ripgrep goes on after the path. */
const BINARY_NOTICE = ": binary file matches";
/** The most lines of context before a file's first hit. */
const MOST_CONTEXT = 100;

export interface FileHits extends LineRange {
  /** Empty for a line between files, such as `--` or a notice about a binary file. */
  path: string;
}

export function parseHits(lines: Lines, from: number): FileHits[] {
  const { text } = lines;
  const runs: FileHits[] = [];
  let file: FileHits | undefined;
  for (let line = from; line < lines.count; line++) {
    const start = lines.start(line);
    if (file && continues(lines, file, line)) {
      // A `--` inside a file's run belongs to it.
      if (runs.at(-1) !== file) runs.pop();
      file.to = line + 1;
      continue;
    }
    const path = runs.length > 0 && endOfMatch(NOTICE, text, start) >= 0 ? "" : pathOf(lines, line);
    if (path === undefined) break;
    if (path === "" || (runs.length > 0 && text.startsWith(BINARY_NOTICE, start + path.length))) {
      if (lines.end(line) - start > 2 || runs.at(-1) !== file) file = undefined;
      runs.push({ path: "", from: line, to: line + 1 });
    } else {
      file = { path, from: line, to: line + 1 };
      runs.push(file);
    }
  }
  return runs;
}

/** The first line from `from` on at which hits or their context could begin. */
export function nextHits(lines: Lines, from: number): number {
  for (let line = from; line < lines.count; line++) {
    if (endOfMatch(PATHLESS, lines.text, lines.start(line)) >= 0) return line;
    const path = hitPath(lines, line);
    if (path === undefined) continue;
    while (line > from && lines.text.startsWith(`${path}-`, lines.start(line - 1))) line--;
    return line;
  }
  return lines.count;
}

function continues(lines: Lines, { from, path }: FileHits, line: number): boolean {
  const sign = lines.codes[lines.start(line) + path.length];
  if (
    (sign !== Code.colon && sign !== Code.minus) ||
    !sameText(lines.codes, lines.start(from), lines.start(line), path.length)
  )
    return false;
  if (sign === Code.colon)
    return !mayGoOn(lines, lines.start(from) + path.length) && !mayGoOn(lines, lines.start(line) + path.length);
  // The context that opens a group belongs to the hit below it, whose path may continue this one.
  return isContext(lines, path, line) && (!isGap(lines, line - 1) || pathOf(lines, line) === path);
}

const mayGoOn = ({ text, codes }: Lines, colon: number): boolean =>
  !isDigit(codes[colon + 1]!) && endOfMatch(MORE_PATH, text, colon) >= 0;

/** Whether `path-…` is a line of that file, and no hit in a sibling such as `Dockerfile-dev` or `app.log-2026-03`. */
function isContext(lines: Lines, path: string, line: number): boolean {
  const after = (at: number): number => lines.start(at) + path.length;
  if (endOfMatch(SIBLING, lines.text, after(line)) < 0) return true;
  // Where `--` parts the groups, another file begins only after one.
  for (let away = 1; away < MOST_CONTEXT; away++)
    if (isGap(lines, line - away) || isGap(lines, line + away)) return true;
  const numberOf = (at: number): number =>
    at >= 0 && at < lines.count && lines.text.startsWith(path, lines.start(at))
      ? Number(matchAt(NUMBERED, lines.text, after(at))?.[0].slice(1, -1))
      : NaN;
  const number = numberOf(line);
  return numberOf(line - 1) === number - 1 || numberOf(line + 1) === number + 1;
}

const isGap = (lines: Lines, line: number): boolean =>
  line >= 0 && line < lines.count && lines.end(line) - lines.start(line) === 2 && lines.get(line) === "--";

function pathOf(lines: Lines, line: number): string | undefined {
  const own = hitPath(lines, line);
  if (own !== undefined && !CONTEXT_SIGN.test(own)) return own;
  // A line of context does not say where its path ends, but the hit below it does.
  const start = lines.start(line);
  const most = Math.min(lines.count, line + 1 + MOST_CONTEXT);
  for (let next = line + 1; next < most && sameText(lines.codes, start, lines.start(next), 3); next++) {
    const path = hitPath(lines, next);
    if (path === undefined) continue;
    if (lines.text.startsWith(`${path}-`, start) && isContext(lines, path, line)) return path;
    if (!CONTEXT_SIGN.test(path) || path === own) break;
  }
  return own;
}

function hitPath(lines: Lines, line: number): string | undefined {
  const start = lines.start(line);
  const path = lines.text.slice(start, Math.max(start, endOfMatch(PATH, lines.text, start)));
  return NAMES_A_FILE.test(path) && !path.endsWith("/") ? path : undefined;
}
