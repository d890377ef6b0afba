/** One pass over a text's characters: its template, a hash of its very text, its numbers and its stems. */
import { codesOf } from "#codes-of";
import { STEMS } from "../generated/gates.js";
import { Stem } from "../signals.js";
import { Code } from "./code.js";
import { Gram, LETTERS } from "./grams.js";

/** For three characters, the kinds of stem that end in them, and in the upper byte those that begin with them. */
const GATE = new Uint16Array(Gram.mask + 1);
for (let at = 0; at < STEMS.length; at++) {
  const kinds = STEMS[at]! & 0xff;
  GATE[(STEMS[at]! >>> 8) & Gram.mask]! |= kinds;
  GATE[STEMS[at]! >>> (8 + Gram.bits)]! |= kinds << 8;
}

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

enum Kind {
  digit = 1,
  hex = 2,
  letter = 4,
  word = 7,
  /** A character's value in `LETTERS` follows from this bit on. */
  bits = 3,
}
const KINDS = new Uint8Array(2 ** 16)
  .fill(Kind.letter, Code.A, Code.Z + 1)
  .fill(Kind.letter, Code.a, Code.z + 1)
  .fill(Kind.hex, Code.a, Code.f + 1)
  .fill(Kind.digit, Code.zero, Code.nine + 1);
for (let code = 0; code < LETTERS.length; code++) KINDS[code]! |= LETTERS[code]! << Kind.bits;
/** A word of so many hexadecimal letters is an id even without a digit. All ids and numbers have one hash. */
const SHORTEST_ID = 4;
const ID = 1;

/** The multiplier of every hash of text, as in FNV. */
export const PRIME = 16777619;

const nextGram = (gram: number, kind: number): number => ((gram << Gram.bits) | (kind >>> Kind.bits)) & Gram.mask;
const isForeignLetter = (code: number): boolean =>
  code >= Code.firstBeyondAscii && (code < Code.firstSymbol || code >= Code.firstIdeograph);
export const isInWord = (code: number): boolean =>
  (KINDS[code]! & Kind.word) !== 0 || code === Code.underscore || isForeignLetter(code);

/** Whether `codes[start, end)` may have a word of failure. It takes a third of the time of `templateHash`, which tells that too. */
export function mayFail(codes: Uint16Array, start: number, end: number): boolean {
  let gram = 0;
  let begun = GATE[0]! >>> 8;
  for (let at = start; at < end; at++) {
    const code = codes[at]!;
    gram = nextGram(gram, KINDS[code]!);
    const entry = GATE[gram]!;
    if ((entry & begun & Stem.failure) !== 0 || isForeignLetter(code)) return true;
    begun = entry >>> 8;
  }
  return (GATE[nextGram(gram, 0)]! & begun & Stem.failure) !== 0;
}

export const templateOf = (text: string): number => templateHash(codesOf(text, 1), 0, text.length);

/** Equal for texts that differ only in numbers, their signs, ids and spaces. */
export function templateHash(codes: Uint16Array, start: number, end: number, findings?: Findings): number {
  const fields = findings?.fields;
  let fieldsFound = findings?.fieldsFound ?? 0;
  let hash = 1;
  let exact = 0;
  let gram = 0;
  let begun = GATE[0]! >>> 8;
  let stems = 0;
  // For the time being a space ends the last word, so that no character needs a check for the end.
  const after = codes[end]!;
  codes[end] = Code.space;
  // Each turn reads a word, which may be empty, and the character after it.
  for (let at = start; at <= end; at++) {
    let code = codes[at]!;
    let kind = KINDS[code]!;
    let word = 0;
    if ((kind & Kind.word) !== 0) {
      const wordStart = at;
      let kinds = 0;
      do {
        gram = nextGram(gram, kind);
        const entry = GATE[gram]!;
        stems |= entry & begun;
        begun = entry >>> 8;
        kinds |= kind;
        // A multiplier above the spread of letters and digits, so that no two short words have one hash.
        word = ((word << 7) - word + code) | 0;
        code = codes[++at]!;
        kind = KINDS[code]!;
      } while ((kind & Kind.word) !== 0);
      exact ^= word;
      kinds &= Kind.word;
      if ((kinds & Kind.digit) !== 0 || (kinds === Kind.hex && at - wordStart >= SHORTEST_ID)) {
        if (fields !== undefined && fieldsFound < fields.length) fields[fieldsFound] = wordStart;
        fieldsFound++;
        word = kinds < Kind.letter ? ID : withoutNumber(codes, wordStart, at);
      }
      hash = Math.imul(hash ^ word, PRIME) ^ (hash >>> 15);
    }
    gram = nextGram(gram, kind);
    const entry = GATE[gram]!;
    stems |= entry & begun;
    begun = entry >>> 8;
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
    if ((KINDS[code]! & Kind.digit) === 0) letters = Math.imul(letters ^ code, PRIME);
    else if (lastDigit >= 0 && lastDigit < at - 1) return ID;
    else lastDigit = at;
  }
  return (letters + 1) | 0;
}
