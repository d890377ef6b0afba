/**
 * Finds the lines of code, or the paths, that are unlike the others. A line's shape is its punctuation and the sort of
 * each word. A line is unusual if few have its shape, or if it has another word where nearly all of its shape agree.
 */

import { Rank } from "../fit.js";
import { groupByHash, upTo } from "../group-by.js";
import { Code } from "../text/code.js";
import { PRIME } from "../text/template.js";

/** A line is known by its start. */
const LOOKED_AT = 160;
/** This many lines of a shape are few. */
const FEW = 3;
/** Among fewer lines of a shape, or with more of them differing, no word is the usual one. */
const AGREEMENT = { lines: 10, differing: 0.08 };
/** Where more of the lines than this have a rare shape, as in most handwritten code, that singles out none. */
const MOST_RARE_SHARE = 1 / 3;
const [LOWER, CAPITAL, DIGIT] = [1, 2, 4];
const SORTS = new Uint8Array(Code.firstBeyondAscii)
  .fill(DIGIT, Code.zero, Code.nine + 1)
  .fill(CAPITAL, Code.A, Code.Z + 1)
  .fill(LOWER, Code.underscore, Code.underscore + 1)
  .fill(LOWER, Code.a, Code.z + 1);

/** Ranks each line as rare, as an example of its shape, or as filler. */
export function rankByShape(count: number, textOf: (line: number) => string): Uint8Array {
  const words: number[] = [];
  const firstWord = new Int32Array(count + 1);
  const shapes = groupByHash(upTo(count), (line) => {
    const shape = readWords(textOf(line), words);
    firstWord[line + 1] = words.length;
    return shape;
  })!;

  const ranks = new Uint8Array(count);
  const rare = shapes.filter((lines) => lines.length <= FEW).flat();
  for (const line of rare) ranks[line] = rare.length > count * MOST_RARE_SHARE ? Rank.example : Rank.rare;
  for (const lines of shapes) {
    const first = lines[0]!;
    ranks[first] ||= Rank.example;
    if (lines.length < AGREEMENT.lines) continue;
    for (let place = firstWord[first + 1]! - firstWord[first]! - 1; place >= 0; place--) {
      const wordOf = (line: number): number => words[firstWord[line]! + place]!;
      const [one, two, three] = [0, lines.length >> 1, lines.length - 1].map((at) => wordOf(lines[at]!));
      if (one !== two && one !== three && two !== three) continue;
      const usual = one === two ? one : three;
      const most = Math.ceil(lines.length * AGREEMENT.differing);
      const differing: number[] = [];
      for (let at = 0; at < lines.length && differing.length <= most; at++) {
        if (words[firstWord[lines[at]!]! + place] !== usual) differing.push(lines[at]!);
      }
      if (differing.length > most) continue;
      for (const line of differing.slice(0, AGREEMENT.lines)) ranks[line] = Rank.rare;
    }
  }
  return ranks;
}

/** Adds a hash of each word to `words`, and returns a hash of the shape. */
function readWords(text: string, words: number[]): number {
  const end = Math.min(text.length, LOOKED_AT);
  let shape = 1;
  let word = 0;
  let sort = 0;
  for (let at = 0; at <= end; at++) {
    const code = at < end ? text.charCodeAt(at) : Code.space;
    const own = code < Code.firstBeyondAscii ? SORTS[code]! : LOWER;
    if (own > 0) {
      word = Math.imul(word ^ code, PRIME);
      if (sort === 0 || own === DIGIT) sort = own;
      continue;
    }
    if (sort > 0) {
      words.push(word >> 2);
      shape = Math.imul(shape ^ sort, PRIME);
    }
    if (code > Code.space) shape = Math.imul(shape ^ code, PRIME);
    word = sort = 0;
  }
  return shape >> 2;
}
