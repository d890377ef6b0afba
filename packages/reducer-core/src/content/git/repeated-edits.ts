/** Finds the lines of a diff that repeat one mechanical edit, such as a rename or a change of quotes. */
import type { Lines } from "../../text/lines.js";
import type { FileDiff } from "./parse-diff.js";

/** An edit that is made fewer times is read in full. */
const LEAST_REPEATS = 8;
/** Up to this many neighbouring pairs stay or go together, so that no mark parts a removed line from the added one. */
const WHOLE_BLOCK = 5;
/** The characters of an edit that a mark can still say, and of a line that is still code. */
const LONGEST = { edit: 100, line: 400 };
/** Where a value or a comparison changes, what it belongs to matters each time. */
const MEANING = /(?<!\w)(?:\d|true\b|false\b|not\b)|[<>!&|=]|\b(?:and|or)\b/i;

/**
 * Gives the edit of each removed and added line that repeats an earlier pair. The first pair stays, and so does the first
 * between other punctuation, because a rename that reaches into a string or a comment is worth seeing.
 */
export function repeatedEdits(lines: Lines, files: readonly FileDiff[]): Map<number, string> {
  const sign = (line: number): string | undefined => lines.text[lines.start(line)];
  const blocks: Array<Array<[removed: number, added: number]>> = [];
  for (const { body, to } of files) {
    for (let line = body; line < to; line++) {
      if (sign(line) !== "-") continue;
      // A formatter also adds and drops blank lines, which are no one's partner.
      const [removed, added]: [number[], number[]] = [[], []];
      for (; line < to && (sign(line) === "+" || (sign(line) === "-" && added.length === 0)); line++) {
        if (lines.end(line) - lines.start(line) > 1) (sign(line) === "-" ? removed : added).push(line);
      }
      if (removed.length === added.length) blocks.push(removed.map((one, at) => [one, added[at]!]));
      line--;
    }
  }
  const pairs = blocks.flat();
  const found =
    pairs.length < LEAST_REPEATS
      ? []
      : pairs.map(([removed, added]) => editOf(lines.get(removed).slice(1), lines.get(added).slice(1)));
  const counts = new Map<string | undefined, number>();
  for (const one of found) if (one) counts.set(one.edit, (counts.get(one.edit) ?? 0) + 1);

  const edits = new Map<number, string>();
  const seen = new Set<string>();
  let next = 0;
  for (const block of blocks) {
    const repeats = block.map(() => {
      const { edit, setting } = found[next++] ?? {};
      const isKnown = seen.has(`${edit} ${setting}`);
      seen.add(`${edit} ${setting}`);
      return isKnown && counts.get(edit)! >= LEAST_REPEATS ? edit : undefined;
    });
    if (block.length <= WHOLE_BLOCK && repeats.includes(undefined)) continue;
    for (const [at, edit] of repeats.entries()) if (edit) for (const line of block[at]!) edits.set(line, edit);
  }
  return edits;
}

/** The pattern stands here, since V8 takes a fifth of a millisecond to read one with `\p` and a hook seldom needs it. */
const tokensOf = (line: string): string[] => line.match(/[\p{L}\p{N}_$]+|\s+|./gu) ?? [];

function editOf(before: string, after: string): { edit: string; setting: string } | undefined {
  if (before === after || Math.max(before.length, after.length) > LONGEST.line) return undefined;
  const [old, now] = [tokensOf(before), tokensOf(after)];
  const start = old.concat("").findIndex((token, at) => token !== now[at]);
  let end = 0;
  while (start + end < Math.min(old.length, now.length) && old.at(-1 - end) === now.at(-1 - end)) end++;
  const [gone, come] = [old.slice(start, old.length - end), now.slice(start, now.length - end)];
  const swaps =
    gone.length === come.length ? gone.map((token, at) => [token, come[at]]) : [[gone.join(""), come.join("")]];
  const changes = swaps.filter(([a, b]) => a !== b);
  // A rename that missed a place in its line is not the edit that the others made, and may be the bug.
  if (changes.some(([a]) => /\w/.test(a!) && now.includes(a!))) return undefined;
  const edit = [...new Set(changes.map(([a, b]) => `\`${a}\` → \`${b}\``))].join(", ");
  if (edit.length > LONGEST.edit || MEANING.test(edit)) return undefined;
  const setting = `${old[start - 1]} ${old[start + Number(gone.length > 0)]}`.replace(/[\p{L}\p{N}_]+|\s+/gu, "w");
  return { edit, setting };
}
