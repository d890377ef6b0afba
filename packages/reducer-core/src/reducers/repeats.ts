/**
 * Folds records that were shown before, word for word: a line said again and again, a trace printed twice, a summary
 * that copies the details. Part of a record is never folded for being like part of another, which would splice the two.
 */

import { hasWord } from "../content/hints.js";
import type { Draft, Label } from "../plan/draft.js";
import { headingHash, recordHash } from "../records/borders.js";
import { OPEN } from "../records/marked-lines.js";
import { sameText } from "../text/match-at.js";
import { Flag } from "../text/scan.js";
import type { Reducer } from "./reducer.js";

export const repeats: Reducer = { id: "repeats", family: "repeats", needs: Flag.scanned, apply };
const REPEATED: Label = { text: "repeated lines", by: repeats, yields: true };
const REPEATED_FAILURE: Label = { ...REPEATED, text: "repeated lines about failure" };

/** A shorter run is more likely two things that look alike, such as the values of two failures, than one said twice. */
const SHORTEST_RUN = { lines: 3, characters: 240 };
/** Hashing a record for each of its headings stays linear as long as it is no longer than this. */
const LONGEST_RECORD = 200;
const POLLS = /^(?:sleep|watch|--watch)$/;
const LONGEST_STATE = 60;

function apply(draft: Draft): void {
  const { lines, state, end, exact } = draft;
  const isSameLine = (one: number, other: number): boolean =>
    draft.size(one) === draft.size(other) &&
    sameText(draft.codes, lines.start(one), lines.start(other), draft.size(one) - 1);
  const isSame = (one: number, other: number): boolean => {
    const count = end[one]! - one;
    let at = 0;
    while (at < count && isSameLine(one + at, other + at)) at++;
    return at === count && end[other] === other + count;
  };
  // Pairs of a key and one more than its first record, found by probing. A `Map` takes three times as long.
  const firsts = new Int32Array(4 << (32 - Math.clz32(lines.count)));
  const run: number[] = [];
  const endRun = (): void => {
    let size = 0;
    for (const head of run) for (let line = head; line < end[head]!; line++) size += draft.size(line);
    if (
      (size >= SHORTEST_RUN.characters && end[run.at(-1)!]! - run[0]! >= SHORTEST_RUN.lines) ||
      (run.length > 1 && run.every((head) => exact[head] === exact[run[0]!]))
    ) {
      for (const head of run) fold(draft, head);
    }
    while (run.length > 0) run.pop();
  };

  const latest = startOfLatestState(draft);
  let previous = -1;
  for (let line = draft.nextShown(0); line < latest; line = draft.nextShown(line + 1)) {
    if (state[line] !== OPEN) continue;
    const isSmall = end[line]! - line <= LONGEST_RECORD;
    if (
      isSmall &&
      previous >= 0 &&
      end[previous] === line &&
      exact[previous] === exact[line] &&
      isSame(previous, line)
    ) {
      fold(draft, line);
      previous = line;
      line = end[line]! - 1;
      continue;
    }
    if (previous < 0 || line >= end[previous]! || end[previous]! - previous > LONGEST_RECORD) previous = line;
    // Under different headings the same lines are different facts, unless they are a failure with its trace.
    const isTrace = end[line]! > line + 2 && draft.has(line, Flag.failure);
    const key = isSmall ? recordHash(draft, line) ^ (isTrace ? 0 : headingHash(draft, line)) : 0;
    let slot = (Math.imul(key, 0x9e3779b1) >>> Math.clz32(firsts.length - 1)) & ~1;
    while (firsts[slot + 1] !== 0 && firsts[slot] !== key) slot = (slot + 2) % firsts.length;
    const first = isSmall ? firsts[slot + 1]! - 1 : -1;
    if (first >= 0 && draft.isShown(first) && isSame(first, line)) {
      run.push(line);
      line = end[line]! - 1;
    } else {
      if (run.length > 0) endRun();
      if (!isSmall) continue;
      firsts[slot] = key;
      firsts[slot + 1] = line + 1;
    }
  }
  endRun();
}

/** Of a command that polls, the last answer stays whole. It opens with the same word as the first. */
function startOfLatestState(draft: Draft): number {
  const { lines, context } = draft;
  if (!hasWord(context, POLLS)) return lines.count;
  const wordAt = (line: number): string => draft.text(line).replace(/\d+/g, "").split(/\s/, 1)[0]!;
  const first = draft.nextShown(0);
  for (let line = lines.count - 1; line > Math.max(first, lines.count - LONGEST_STATE); line--)
    if (draft.isShown(line) && !draft.isBlank(line) && wordAt(line) === wordAt(first)) return line;
  return lines.count;
}

function fold(draft: Draft, head: number): void {
  const label = draft.has(head, Flag.failure) ? REPEATED_FAILURE : REPEATED;
  for (let line = head; line < draft.end[head]!; line++) {
    if (!draft.isShown(line)) draft.foldRecord(line, line + 1, label);
    else draft.fold(line, label, !draft.isBlank(line));
  }
}
