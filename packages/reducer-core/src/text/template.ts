/** One pass over a text's characters: its template, a hash of its very text, its numbers and its stems. */
import { codesOf } from "#codes-of";
import { STEMS } from "../generated/gates.js";
import { Stem } from "../signals.js";
import { Code } from "./code.js";
import { GRAMS, LETTERS, nextGram } from "./grams.js";

/** For a hash of the last four characters, the kinds of stem that may end there. */
const gate = new Uint8Array(GRAMS + 1);
for (let at = 0; at < STEMS.length; at++) gate[STEMS[at]! >>> 8] = STEMS[at]!;

/** What else one pass over a text finds. */
export interface Findings {
  /** A hash of the very text. */
  exact: number;
  /** The kinds of `Stem` that it has. Without one, its patterns need not be run. */
  stems: number;
  /** Gets the offset of each word with a number or an id, from `fieldsFound` on and as far as it has room. */
  fields: Int32Array;
  fieldsFound: number;
}

const DIGIT = 1;
const HEX = 2;
const LETTER = 4;
/** A character's kind, and from this bit on its value in `LETTERS`. */
const LETTER_BITS = 3;
const KINDS = new Uint8Array(2 ** 16)
  .fill(LETTER, Code.A, Code.Z + 1)
  .fill(LETTER, Code.a, Code.z + 1)
  .fill(HEX, Code.a, Code.f + 1)
  .fill(DIGIT, Code.zero, Code.nine + 1);
for (let code = 0; code < LETTERS.length; code++) KINDS[code]! |= LETTERS[code]! << LETTER_BITS;
/** A word of so many hexadecimal letters is an id even without a digit. All ids and numbers have one hash. */
const [SHORTEST_ID, ID] = [4, 1];

/** The multiplier of every hash of text, as in FNV. */
export const PRIME = 16777619;

const isForeignLetter = (code: number): boolean =>
  code >= Code.firstBeyondAscii && (code < Code.firstSymbol || code >= Code.firstIdeograph);

/** Whether `codes[start, end)` may have a word of failure. It takes a third of the time of `templateHash`, which tells that too. */
export function mayFail(codes: Uint16Array, start: number, end: number): boolean {
  let gram = 0;
  for (let at = start; at < end; at++) {
    const code = codes[at]!;
    gram = nextGram(gram, KINDS[code]! >>> LETTER_BITS);
    if ((gate[gram]! & Stem.failure) !== 0 || isForeignLetter(code)) return true;
  }
  return (gate[nextGram(gram, 0)]! & Stem.failure) !== 0;
}

export const templateOf = (text: string): number => templateHash(codesOf(text, 1), 0, text.length);

/** Equal for texts that differ only in numbers, their signs, ids and spaces. */
export function templateHash(codes: Uint16Array, start: number, end: number, findings?: Findings): number {
  const fields = findings?.fields;
  let fieldsFound = findings?.fieldsFound ?? 0;
  let hash = 1;
  let exact = 0;
  let gram = 0;
  let stems = 0;
  // For the time being a space ends the last word, so that no character needs a check for the end.
  const after = codes[end]!;
  codes[end] = Code.space;
  // Each turn reads a word, which may be empty, and the character after it.
  for (let at = start; at <= end; at++) {
    let code = codes[at]!;
    let kind = KINDS[code]!;
    let word = 0;
    if (kind !== 0) {
      const wordStart = at;
      let kinds = 0;
      do {
        gram = nextGram(gram, kind >>> LETTER_BITS);
        stems |= gate[gram]!;
        kinds |= kind;
        word = ((word << 5) + word + code) | 0;
        code = codes[++at]!;
        kind = KINDS[code]!;
      } while (kind !== 0);
      exact ^= word;
      kinds &= DIGIT | HEX | LETTER;
      if ((kinds & DIGIT) !== 0 || (kinds === HEX && at - wordStart >= SHORTEST_ID)) {
        if (fields !== undefined && fieldsFound < fields.length) fields[fieldsFound] = wordStart;
        fieldsFound++;
        word = kinds < LETTER ? ID : withoutNumber(codes, wordStart, at);
      }
      hash = Math.imul(hash ^ word, PRIME) ^ (hash >>> 15);
    }
    gram = nextGram(gram, 0);
    stems |= gate[gram]!;
    exact = (Math.imul(exact, PRIME) + code) | 0;
    if (code === Code.space) continue;
    if (code !== Code.minus) hash = Math.imul(hash ^ code, PRIME);
    if (isForeignLetter(code)) stems |= Stem.foreign;
  }
  codes[end] = after;
  if (findings === undefined) return hash;
  findings.fieldsFound = fieldsFound;
  findings.exact = exact;
  findings.stems = stems;
  return hash;
}

/** A hash of the letters of a word such as `user12`. One whose digits are scattered is an id, as a hexadecimal one is. */
function withoutNumber(codes: Uint16Array, start: number, end: number): number {
  let letters = 0;
  let lastDigit = -1;
  for (let at = start; at < end; at++) {
    const code = codes[at]!;
    if ((KINDS[code]! & DIGIT) === 0) letters = (Math.imul(letters, 33) + code) | 0;
    else if (lastDigit >= 0 && lastDigit < at - 1) return ID;
    else lastDigit = at;
  }
  return (letters + 1) | 0;
}
