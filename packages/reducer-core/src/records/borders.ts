/**
 * Finds where records begin and end. They nest, so each line gets the line that heads it: what it is indented under, the
 * message that it continues, a line that ends in a colon, a failed test's banner, or a section's separator. Every heading
 * has a depth, and a line closes the headings that are as deep as it is or deeper.
 */

import { isSummary } from "../signals.js";
import { Code } from "../text/code.js";
import { endOfMatch } from "../text/match-at.js";
import { Opening } from "../text/openings.js";
import { Flag } from "../text/scan.js";
import { PRIME } from "../text/template.js";
import type { MarkedLines } from "./marked-lines.js";
import { CLAIMED } from "./marked-lines.js";

const BARE = /[^\nA-Za-z]*$/my;
/** Surefire's banner and Gradle's heading of a failed test, which open with its name. */
const BANNER_END = /(?<= <<< (?:FAILURE|ERROR)!)/y;
const HEADING_END = /(?<= > .{1,300} FAILED)/y;
const NOTE = /[^\s:]+:[\d:]+ note: /y;
/** How any frame opens. */
export const FRAME: RegExp =
  /(?:at|by|from|❯|#\d*) |File "|\d+: +\S+$|\S+:\d+(?::\d+)?(?::? *$|:? ?in | \+0x|: \w+(?:Error|Exception)$)|\S+ \(\S+:\d+:\d+\)$/my;
/** Depths. Those of other lines are four times their indentation, and one of the last four. */
const DEPTH = { section: -4, title: -3, banner: -2, part: -1, log: 1, colon: 2, plain: 3, sequel: 4 };

/** Fills `parent` and `end`, and flags the headings of tests and sections. The shown lines must have been scanned. */
export function findBorders(draft: MarkedLines): void {
  const { lines, flags, state, parent, end, depths } = draft;
  // The innermost heading that is still open. The others are its parents.
  let head = -1;
  let last = -1;
  let banner = -1;
  let goesOn = false;
  for (let line = 0; line < lines.count; line++) {
    parent[line] = -1;
    end[line] = line + 1;
    if (draft.isBlank(line)) continue;
    // A claimed stretch is one thing, which its ends place among the records.
    if (state[line] === CLAIMED && line > 0 && state[line - 1] === CLAIMED && state[line + 1] === CLAIMED) {
      last = line;
      continue;
    }
    const base = draft.indent(line) * 4;
    const follows = last === line - 1 && last >= 0;
    const isShown = draft.isShown(line);
    const first = draft.code(line);
    let depth = base + DEPTH.plain;
    if (isShown && (isBanner(draft, line) || (!follows && opensDetails(draft, line)))) {
      depth = DEPTH.banner;
      flags[line]! |= Flag.test;
      banner = line;
    } else if (base === 0 && draft.is(line, Opening.separator)) {
      // Dashes inside a failure only part it: `--- Captured stdout call ---`, or the rule under its name.
      const isPart =
        banner >= 0 && first === Code.minus && ((follows && line <= banner + 2) || !draft.opens(line, BARE));
      depth = isPart ? DEPTH.part : DEPTH.section;
      if (!isPart) flags[line]! |= Flag.section;
    } else if (isShown) {
      if (banner >= 0 && !follows && base <= draft.indent(banner) * 4 && endsFailures(draft.text(line)))
        depth = DEPTH.section;
      else if (follows && draft.has(last, Flag.section) && draft.opens(last, BARE)) depth = DEPTH.title;
      else if (draft.is(line, Opening.heading) || endsSo(draft, line, HEADING_END)) flags[line]! |= Flag.test;
      else if (draft.has(line, Flag.log)) {
        // An error's trace follows it.
        if (((flags[line]! | (flags[line + 1] ?? 0)) & Flag.failure) !== 0) depth = base + DEPTH.log;
      } else if (follows && goesOnFromAbove(draft, line)) depth = base + DEPTH.sequel;
      else if (draft.last(line) === Code.colon && lines.codes[lines.end(line) - 1] === Code.colon)
        depth = base + DEPTH.colon;
    } else if (goesOn && follows && goesOnFromAbove(draft, line)) depth = base + DEPTH.sequel;
    // Folded notes still belong to the message above them.
    goesOn = isShown || (goesOn && depth > DEPTH.plain);
    if (depth < DEPTH.banner) banner = -1;

    const opensAnew = depth < base + DEPTH.sequel && (!follows || draft.has(line, Flag.log | Flag.test));
    let closes = opensAnew ? Math.min(depth, base + DEPTH.log) : depth;
    // Under a colon, a trace ends with its message or at the first line that has no frame under it.
    const isPastTrace =
      follows && depth === base + DEPTH.plain && draft.indent(last) * 4 > base && first !== Code.minus;
    if (
      isPastTrace &&
      !draft.has(line, Flag.failure) &&
      !draft.has(line + 1, Flag.indented) &&
      !isFailureAt(draft, head, base + DEPTH.colon)
    )
      closes = Math.min(closes, base + DEPTH.colon);
    for (; head >= 0 && depths[head]! >= closes; head = parent[head]!) end[head] = last + 1;
    parent[line] = head;
    depths[line] = depth;
    head = last = line;
  }
  for (; head >= 0; head = parent[head]!) end[head] = last + 1;
}

/** Whether one of the open headings has this depth and is a failure. */
function isFailureAt(draft: MarkedLines, innermost: number, depth: number): boolean {
  let head = innermost;
  while (head >= 0 && draft.depths[head]! > depth) head = draft.parent[head]!;
  return head >= 0 && draft.depths[head] === depth && draft.has(head, Flag.failure);
}

/** A line of source with no number, known by the carets under it, or those carets. */
export function isQuote(draft: MarkedLines, line: number): boolean {
  return draft.is(line, Opening.carets) || (line + 1 < draft.lines.count && draft.is(line + 1, Opening.carets));
}

function isBanner(draft: MarkedLines, line: number): boolean {
  return draft.is(line, Opening.banner) || endsSo(draft, line, BANNER_END);
}

function endsSo(draft: MarkedLines, line: number, ending: RegExp): boolean {
  return draft.has(line, Flag.failure) && endOfMatch(ending, draft.lines.text, draft.lines.end(line)) >= 0;
}

function goesOnFromAbove(draft: MarkedLines, line: number): boolean {
  if (draft.is(line, Opening.sequel)) return true;
  const mayHavePlace = draft.has(line, Flag.scanned) ? draft.has(line, Flag.note) : !draft.has(line, Flag.prose);
  return (mayHavePlace && draft.mayOpenWithPlace(line) && draft.opens(line, NOTE)) || isQuote(draft, line);
}

/** A runner's list of tests has such numbers too, with nothing under them. */
function opensDetails(draft: MarkedLines, line: number): boolean {
  if (line + 1 >= draft.lines.count || !draft.is(line, Opening.numbered)) return false;
  return draft.indent(line + 1) > draft.indent(line) || draft.isBlank(line + 1) || draft.text(line).includes(":");
}

function endsFailures(text: string): boolean {
  return (
    /^(?:[Ff]ailures:$|FAILURES!|\[INFO\]|Finished in |Failed examples:)/.test(text) ||
    (!text.startsWith("E ") && isSummary(text))
  );
}

/** The innermost record around a line whose heading has a flag, or -1. */
export function headWith({ parent, flags }: MarkedLines, line: number, flag: number): number {
  let head = parent[line]!;
  while (head >= 0 && (flags[head]! & flag) === 0) head = parent[head]!;
  return head;
}

/** A hash of which shown line a record stands under. */
export function headingHash(draft: MarkedLines, line: number): number {
  let head = draft.parent[line]!;
  while (head >= 0 && !draft.isShown(head)) head = draft.parent[head]!;
  return Math.imul(head + 1, 0x9e3779b1);
}

/** A hash of the shown lines of a record, from one of its heading and one of each other line. By default, of their very text. */
export function recordHash(
  draft: MarkedLines,
  head: number,
  ofHead: number = draft.exact[head]!,
  hashOf?: (line: number) => number,
): number {
  let hash = ofHead;
  for (let line = head + 1; line < draft.end[head]!; line++) {
    if (draft.isShown(line) && !draft.isBlank(line))
      hash = Math.imul(hash, PRIME) ^ (hashOf?.(line) ?? draft.exact[line]!);
  }
  return hash;
}
