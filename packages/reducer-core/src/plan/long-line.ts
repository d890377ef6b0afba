import { upTo } from "../group-by.js";
import { wordsOf } from "../records/intent.js";
import { failuresIn } from "../signals.js";
import { wholeCharacter } from "../text/whole-character.js";
import type { Draft } from "./draft.js";
import type { Cut } from "./plan.js";

/** Longer lines are cut when an output is over its budget. Messages with a command or a URL in them stay below it. */
export const LONG_LINE = 1000;
/** The characters kept before and after a word that matters inside a long text, and the most such windows. */
const WINDOW = { before: 60, after: 200, most: 10, least: 110 };

export function cutLongLine(draft: Draft, line: number, size: number): void {
  const { lines, context } = draft;
  const parts = cutLongText(lines.text, lines.start(line), lines.end(line), size, context.intent);
  const spaced = parts.flatMap((part) => (typeof part === "string" ? part : [" ", part, " "]));
  if (parts.length > 1) draft.rewrite(line, ...spaced);
}

/** Where a text has some words: the first place of each, the rarest and longest word first, and then their further places. */
function placesOf(words: readonly string[], text: string, most: number): number[] {
  const lower = words.length > 0 ? text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()) : "";
  const placesFrom = (word: string, from: number, left: number): number[] => {
    const at = left > 0 ? lower.indexOf(word, from) : -1;
    return at < 0 ? [] : [at, ...placesFrom(word, at + WINDOW.after, left - 1)];
  };
  const found = words.toSorted((a, b) => b.length - a.length).map((word) => placesFrom(word, 0, WINDOW.most + 1));
  found.sort((a, b) => a.length - b.length);
  const chosen: number[] = [];
  for (const at of upTo(most).flatMap((turn) => found.flatMap((places) => places[turn] ?? [])))
    if (chosen.every((other) => Math.abs(other - at) > WINDOW.least / 2)) chosen.push(at);
  return chosen.slice(0, most);
}

/** Keeps about `size` characters of `text[start, end)`: windows on what `intent` names and on the first failures, and both ends. */
export function cutLongText(text: string, start: number, end: number, size: number, intent = ""): Array<string | Cut> {
  if (end - start <= size + WINDOW.before * 2) return [text.slice(start, end)];
  const most = Math.min(WINDOW.most, Math.floor((size * 0.8) / WINDOW.least));
  const centres = placesOf(wordsOf(intent), text.slice(start, end), most).map((offset) => start + offset);
  let last = -Infinity;
  for (const offset of failuresIn(text.slice(start, end))) {
    if (centres.length >= Math.min(most, (size * 0.8) / (WINDOW.before + WINDOW.after))) break;
    if (offset < last + WINDOW.after) continue;
    centres.push(start + offset);
    last = offset;
  }

  const scale = Math.min(1, (size * 0.8) / centres.length / (WINDOW.before + WINDOW.after));
  const [before, after] = [Math.floor(WINDOW.before * scale), Math.floor(WINDOW.after * scale)];
  const ends = size - centres.length * (before + after);
  const parts: Array<string | Cut> = [];
  let shown = start;
  let shownTo = wholeCharacter(text, start + Math.floor(ends * 0.7));
  const windows = centres.map((centre) => [centre - before, centre + after] as const);
  for (const [from, to] of [...windows, [end - Math.floor(ends * 0.3), end] as const].sort((a, b) => a[0] - b[0])) {
    if (from - shownTo > WINDOW.before) {
      parts.push(text.slice(shown, shownTo), { label: "more text", start: shownTo, end: wholeCharacter(text, from) });
      shown = wholeCharacter(text, from);
    }
    shownTo = Math.max(shownTo, wholeCharacter(text, Math.min(to, end)));
  }
  return [...parts, text.slice(shown, end)];
}
