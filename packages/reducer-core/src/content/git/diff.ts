/**
 * Keeps every file and distinct change of a diff. Folds far context, repeated names in headers, machine-made files and
 * the repeats of an edit. A diff that is still too long keeps the changes that a review would miss most.
 */

import { Rank } from "../../fit.js";
import type { ContentReducer } from "../../reducers/reducer.js";
import type { Lines } from "../../text/lines.js";
import { endOfMatch } from "../../text/match-at.js";
import { hasWord, ranAnyOf } from "../hints.js";
import { Room } from "../room.js";
import { showAround } from "../show-around.js";
import { bodyFolds, foldsOf } from "./diff-marks.js";
import { hideLesserChanges, oddnessIn } from "./lesser-changes.js";
import { type FileDiff, parseDiff } from "./parse-diff.js";
import { repeatedEdits } from "./repeated-edits.js";
import { spellColouredWords, spellLineEnds } from "./unseen-changes.js";

const ranDiff = ranAnyOf("diff", "svn diff", "hg diff");
const COLOURED_WORDS = /^--(?:color-words|word-diff=color)/;
/** Context that the command asked for is part of the answer. Up to three lines is only the default, said aloud. */
const MORE_CONTEXT = /^(?:-W|--function-context|(?:-U|--unified=)(?:[4-9]|\d\d+))$/;
/** `--word-diff` has no signs, so a changed line that is indented looks like context. */
const CHANGED_WORDS = /\[-.{0,200}?-\]|\{\+.{0,200}?\+\}/;
/** A line of context that is not indented, as git takes it for a hunk's header, or that opens a method. */
const OPENS_DEFINITION =
  / (?:[A-Za-z_$]|[ \t]{1,8}(?:(?:pub|async|public|private|protected|static) )*(?:def|fn|fun|func|function|class|void) )/y;
const LOCK_FILE =
  /[/ ](?:[\w.-]+\.lock(?:file|\.json|\.hcl)?|[\w-]+-lock\.(?:json|yaml)|npm-shrinkwrap\.json|go\.sum|Package\.resolved)(?:["\t]|$)/m;
const GENERATED_FILE =
  /(?:\.min\.(?:js|css)|\.(?:js|css|ts)\.map|\.pb\.(?:go|cc|h)|_pb2\.py|\.generated\.\w+)(?:["\t]|$)/m;
const GENERATED_NOTICE = /^@@ -[01]\b.*\n(?:.*\n){0,3}?[ +]\s*(?:\/[/*]|#).*(?:@generated|generated .*DO NOT EDIT)/;
/** A smaller change to a machine-made file, such as one new version, is worth reading. */
const LEAST_MACHINE_MADE = 1200;
/** A review needs every changed line, so a diff has this many budgets. */
const BUDGETS = 2;
/** A file's header and marks, less its path. */
const HEADER_SIZE = 60;

export const diffReducer: ContentReducer = {
  id: "diff",
  opens: /diff -|--- /y,
  reduce(lines, from, context) {
    const files = parseDiff(lines, from);
    const to = files.at(-1)?.to;
    if (to === undefined) return from + 1;
    // A test runner's "--- expected" is a failure's values, and its context says where they are.
    const isBare = lines.text[lines.start(from)] === "-";
    if (isBare && from > 0 && !ranDiff(context)) return to;
    if (hasWord(context, COLOURED_WORDS)) return spellColouredWords(lines, from);
    if (!context.mayFold) return spellLineEnds(lines, files, [{ kind: "show", from, to }]);

    const room = new Room(lines, from, to, context, BUDGETS);
    // A diff's view is made of its own lines, so it is as dense as they are.
    room.measure(lines.slice(from, to));
    const sizeOf = ({ above, from, body }: FileDiff): number =>
      lines.start(from) - lines.start(above) + lines.get(body - 1).length + HEADER_SIZE;
    const text = (at: number): string => lines.slice(files[at]!.above, files[at]!.to);
    // A lock file that is the whole diff is what the agent asked to see.
    const notes = new Map(files.map((file) => [file, machineMade(lines, file, files.length > 1 || room.isOver)]));
    const oddness = oddnessIn(
      lines,
      files.filter((file) => !notes.get(file)),
    );
    const isListed = room.keep({
      count: files.length,
      rank: (at) => Math.max(Rank.example, oddness(files[at]!.body, files[at]!.to)),
      size: (at) => sizeOf(files[at]!),
      text,
      fromTop: true,
    });
    const listed = files.filter((_, at) => isListed[at]);
    const written = listed.filter((file) => !notes.get(file));
    const edits = repeatedEdits(lines, written);
    const shown = new Uint8Array(to - from);
    const bodyOf = ({ body, to }: FileDiff): Uint8Array => shown.subarray(body - from, to - from);
    const keepsContext = !room.isOver && hasWord(context, MORE_CONTEXT);
    for (const file of written) {
      bodyOf(file).fill(1);
      if (!keepsContext) hideAroundChanges(lines, file, edits, bodyOf(file));
    }
    if (room.isOver) {
      const left = room.limit - listed.reduce((sum, file) => sum + sizeOf(file), 0);
      hideLesserChanges(lines, written, bodyOf, room, Math.max(left, room.limit / 4), oddness);
    }

    const folds = foldsOf(lines, files, isListed, (file) =>
      bodyFolds(lines, file, bodyOf(file), edits, notes.get(file)),
    );
    return spellLineEnds(lines, files, showAround(lines, folds, from, to));
  },
};

function machineMade(lines: Lines, { from, body, to, isBinary }: FileDiff, isUnasked: boolean): string | undefined {
  if (isBinary) return "binary data";
  if (!isUnasked || lines.start(to) - lines.start(body) <= LEAST_MACHINE_MADE) return undefined;
  const header = lines.slice(from, body);
  if (LOCK_FILE.test(header)) return "lock file";
  const isGenerated =
    GENERATED_FILE.test(header) || GENERATED_NOTICE.test(lines.slice(body, to).slice(0, LEAST_MACHINE_MADE));
  return isGenerated ? "generated file" : undefined;
}

/** Hides all but the distinct changes, and what says where each is: the line on each side, its definition and its hunk. */
function hideAroundChanges(
  lines: Lines,
  { body, to }: FileDiff,
  edits: ReadonlyMap<number, string>,
  shown: Uint8Array,
): void {
  const sign = (line: number): string => (line < to ? lines.text[lines.start(line)]! : "@");
  const isChange = (line: number): boolean => "+-\\".includes(sign(line)) && !edits.has(line);
  for (let hunk = body, end = body + 1; hunk < to; hunk = end++) {
    while (sign(end) !== "@") end++;
    const text = lines.slice(hunk, end);
    if (!/\n[-+]/.test(text) || CHANGED_WORDS.test(text)) continue;
    shown.fill(0, hunk - body, end - body);
    for (let line = hunk + 1, above = hunk; line < end; line++) {
      if (endOfMatch(OPENS_DEFINITION, lines.text, lines.start(line)) >= 0) above = line;
      if (edits.has(line) || !(isChange(line) || isChange(line - 1) || isChange(line + 1))) continue;
      shown[line - body] = shown[hunk - body] = 1;
      if (isChange(line)) shown[above - body] = 1;
    }
  }
}
