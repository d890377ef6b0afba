/** Chooses what stays of a diff that is too long. Its records are passages: changed lines up to a blank one or a gap. */
import { Rank } from "../../fit.js";
import { Words } from "../../odd/words.js";
import type { Lines } from "../../text/lines.js";
import { MARK_SIZE } from "../parts.js";
import type { Room } from "../room.js";
import type { FileDiff } from "./parse-diff.js";

/** What a reviewer stops at, in any language. */
const SUSPECT =
  /\b(?:TODO|FIXME|XXX|HACK|debugger|breakpoint|nosec|unsafe|eval|DROP|PRIVATE KEY)\b|\.(?:only|skip)\b|ts-ignore|lint-disable|(?:password|secret|token|api_?key)\w{0,20}["']? ?[:=] ?["']/;
const OPERATORS = /&&|\|\||[!=<>]==?|!(?=[\w(])| [-+*/%<>] |\b(?:and|or|not|true|false)\b/gi;
/** Read after the program itself. */
const SECONDARY =
  /\/(?:_*(?:tests?|specs?|snapshots|fixtures|docs?)_*\/|test_)|[._](?:test|spec|snap|md|txt|json|ya?ml|toml|ini|xml)\b/;
/** A passage ends at a blank line once it has the first number of lines, and anywhere at the second. */
const PASSAGE = { least: 4, most: 16 };

/** The highest rank of the changes in a range of lines, among all the changes of a diff. */
export type Oddness = (from: number, to: number) => number;

/** Does its work when it is first asked. */
export function oddnessIn(lines: Lines, files: readonly FileDiff[]): Oddness {
  let ranks: Uint8Array | undefined;
  const rankAll = (): Uint8Array => {
    const changed: number[] = [];
    for (const { body, to } of files)
      for (let line = body; line < to; line++) if ("+-".includes(lines.text[lines.start(line)]!)) changed.push(line);
    const all = new Uint8Array(files.at(-1)?.to ?? 0);
    for (const [at, rank] of Words.ofLines(lines, changed).standouts().ranks.entries()) all[changed[at]!] = rank;
    return all;
  };
  return (from, to) => {
    ranks ??= rankAll();
    return ranks.subarray(from, to).reduce((most, rank) => Math.max(most, rank), Rank.filler);
  };
}

/** Whether as many lines are added as removed, and their operators differ. So small a change is easily missed. */
function changesLogic(passage: string): boolean {
  const [removed, added] = [/^-.*/gm, /^\+.*/gm].map((side) => passage.match(side)?.map((line) => line.slice(1)) ?? []);
  return (
    removed!.length === added!.length && `${removed!.join().match(OPERATORS)}` !== `${added!.join().match(OPERATORS)}`
  );
}

/** Clears lines in each file's `shown`, which starts at its body, until the rest fits in `size`. */
export function hideLesserChanges(
  lines: Lines,
  files: readonly FileDiff[],
  shown: (file: FileDiff) => Uint8Array,
  room: Room,
  size: number,
  oddness: Oddness,
): void {
  const passages: Array<{ from: number; to: number; file: FileDiff; hunk: number }> = [];
  for (const file of files) {
    const isShown = shown(file);
    for (let line = file.body, hunk = line; line < file.to; line++) {
      if (lines.text[lines.start(line)] === "@") hunk = line;
      if (hunk === line || !isShown[line - file.body]) continue;
      const last = passages.at(-1);
      if (last?.to === line && line - last.from < PASSAGE[lines.get(line - 1).length <= 1 ? "least" : "most"])
        last.to++;
      else passages.push({ from: line, to: line + 1, file, hunk });
    }
  }

  const text = (at: number): string => lines.slice(passages[at]!.from, passages[at]!.to);
  const sizes = passages.map(({ from, to }) => lines.start(to) - lines.start(from) + MARK_SIZE);
  if (sizes.reduce((sum, own) => sum + own, 0) <= size) return;
  const ranks = passages.map(({ from, to, file }, at) => {
    const shape = oddness(from, to);
    if (shape === Rank.filler || lines.get(file.from + 1).startsWith("deleted file")) return Rank.filler;
    const isProgram = !SECONDARY.test(lines.get(file.from));
    if (SUSPECT.test(text(at)) || (isProgram && changesLogic(text(at)))) return Rank.edge;
    // The program comes before its tests, a change to code that was there before new code, and that before deleted code.
    const [adds, removes] = [/^\+/m.test(text(at)), /^-/m.test(text(at))];
    return Math.min(adds ? Rank.near : Rank.rare, shape + Number(isProgram) + Number(adds && removes) - Number(!adds));
  });
  const kind = (at: number): number => passages[at]!.file.from;
  const kept = room.keep(
    {
      count: passages.length,
      rank: (at) => ranks[at]!,
      size: (at) => sizes[at]!,
      kind,
      text,
      fromTop: true,
      marksGaps: true,
    },
    size,
  );
  for (const [at, { from, to, file, hunk }] of passages.entries()) {
    if (kept[at] || passages[at - 1]?.hunk !== hunk) shown(file)[hunk - file.body] = kept[at]!;
    shown(file).fill(kept[at]!, from - file.body, to - file.body);
  }
}
