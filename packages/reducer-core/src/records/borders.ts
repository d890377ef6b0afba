/**
 * Finds where records begin and end. They nest, so each line gets the line that heads it: what it is indented under, the
 * message that it continues, a line that ends in a colon, a failed test's banner, or a section's separator. Every heading
 * has a depth, and a line closes the headings that are as deep as it is or deeper.
 */

import { isSummary } from "../signals.js";
import { Code } from "../text/code.js";
import { isIn, tableOf } from "../text/match-at.js";
import { Flag } from "../text/scan.js";
import { PRIME } from "../text/template.js";
import type { MarkedLines } from "./marked-lines.js";
import { CLAIMED } from "./marked-lines.js";

const SEPARATOR =
  /={3,}(?! (?:RUN|PAUSE|CONT|NAME) )|-{3,}(?! (?:PASS|FAIL|SKIP):)|[⎯━─═]{3}|#{2,} |==> |>>> |#+\[group\]/y;
const SEPARATOR_OPENERS = tableOf("=-#>⎯━─═");
const BARE = /[^\nA-Za-z]*$/my;
/** A failed test whose lines are not indented under it: pytest, cargo, unittest, vitest, Surefire, GoogleTest. */
const BANNER =
  /_+ (?!_ )\S.* _+$|---- \S.* std(?:out|err) ----$|(?:FAIL|ERROR): \w+ \(\w|FAIL {2}\S.* > |\[ RUN {6}\] /my;
const BANNER_END = / <<< (?:FAILURE|ERROR)!$/;
/** Nor need they be under a number that follows a blank line: Mocha, RSpec, Minitest, PHPUnit, ExUnit, Playwright. */
const NUMBERED = /\d+\) \S/y;
/** One whose lines are: Go, Jest, TAP, node:test, .NET, Gradle. */
const HEADING =
  /--- FAIL: |=== (?:RUN|CONT|NAME) |● (?!Console)|not ok \d|[✖✗] |Failed \S.* \[.*s\]$|\S+ > .* FAILED$/my;
/** The first two characters of those headings that have no word of failure. */
const [TEST_OPENERS, TEST_SECONDS] = [tableOf("=[_"), tableOf("= _")];
/** What goes on from the line above without being indented under it: quoted source, notes and causes. */
const SEQUEL = /(?:\d+ *)?[|│]|\d+ [-+~] |\.{3}$|(?:= )?(?:note|help)\b|Caused by|ResourceWarning: Enable/my;
const SEQUEL_OPENERS = tableOf("0123456789|│.=nhCR");
const NOTE = /[^\s:]+:[\d:]+ note: /y;
const CARETS = /~*\^[~^]*$/my;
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
    const mayBeTest =
      isShown &&
      (draft.has(line, Flag.failure) || (isIn(TEST_OPENERS, first) && isIn(TEST_SECONDS, draft.second(line))));
    let depth = base + DEPTH.plain;
    if (mayBeTest && (isBanner(draft, line) || (!follows && opensDetails(draft, line)))) {
      depth = DEPTH.banner;
      flags[line]! |= Flag.test;
      banner = line;
    } else if (base === 0 && mayBeSeparator(draft, line) && draft.opens(line, SEPARATOR)) {
      // Dashes inside a failure only part it: `--- Captured stdout call ---`, or the rule under its name.
      const isPart =
        banner >= 0 && first === Code.minus && ((follows && line <= banner + 2) || !draft.opens(line, BARE));
      depth = isPart ? DEPTH.part : DEPTH.section;
      if (!isPart) flags[line]! |= Flag.section;
    } else if (isShown) {
      if (banner >= 0 && !follows && base <= draft.indent(banner) * 4 && endsFailures(draft.text(line)))
        depth = DEPTH.section;
      else if (follows && draft.has(last, Flag.section) && draft.opens(last, BARE)) depth = DEPTH.title;
      else if (mayBeTest && draft.opens(line, HEADING)) flags[line]! |= Flag.test;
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

function mayBeSeparator(draft: MarkedLines, line: number): boolean {
  const second = draft.second(line);
  return isIn(SEPARATOR_OPENERS, draft.code(line)) && (isIn(SEPARATOR_OPENERS, second) || second === Code.openBracket);
}

/** Whether one of the open headings has this depth and is a failure. */
function isFailureAt(draft: MarkedLines, innermost: number, depth: number): boolean {
  let head = innermost;
  while (head >= 0 && draft.depths[head]! > depth) head = draft.parent[head]!;
  return head >= 0 && draft.depths[head] === depth && draft.has(head, Flag.failure);
}

/** A line of source with no number, known by the carets under it, or those carets. */
export function isQuote(draft: MarkedLines, line: number): boolean {
  return isCarets(draft, line) || (line + 1 < draft.lines.count && isCarets(draft, line + 1));
}

function isBanner(draft: MarkedLines, line: number): boolean {
  return draft.opens(line, BANNER) || (draft.last(line) === Code.exclamation && BANNER_END.test(draft.text(line)));
}

function goesOnFromAbove(draft: MarkedLines, line: number): boolean {
  const first = draft.code(line);
  if (isIn(SEQUEL_OPENERS, first) && draft.opens(line, SEQUEL)) return true;
  const mayHavePlace = draft.has(line, Flag.scanned) ? draft.has(line, Flag.note) : !draft.has(line, Flag.prose);
  return (mayHavePlace && draft.mayOpenWithPlace(line) && draft.opens(line, NOTE)) || isQuote(draft, line);
}

function isCarets(draft: MarkedLines, line: number): boolean {
  return (draft.code(line) | Code.space) === Code.tilde && draft.opens(line, CARETS);
}

/** A runner's list of tests has such numbers too, with nothing under them. */
function opensDetails(draft: MarkedLines, line: number): boolean {
  if (line + 1 >= draft.lines.count || !draft.opens(line, NUMBERED)) return false;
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
