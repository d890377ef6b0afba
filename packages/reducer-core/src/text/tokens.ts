/**
 * Estimates `o200k_base` tokens without a vocabulary. Tokens mostly end where the kind of character changes, so the
 * estimate is a sum over neighbouring characters of a weight for their two kinds.
 */
import { codesOf } from "#codes-of";
import { Code } from "./code.js";
import { WEIGHTS } from "./token-weights.js";

const VOWEL = 0;
const CONSONANT = 1;
const CAPITAL = 2;
const DIGIT = 3;
const SPACE = 4;
const BREAK = 5;
const PUNCTUATION = 6;
/** The same ASCII punctuation or rule character again. Such runs are few tokens. */
const RUN = 7;
/** Latin with accents, Greek, Cyrillic and other alphabets. */
const ALPHABET = 8;
const SYMBOL = 9;
const IDEOGRAPH = 10;
export const KINDS = 11;

const ASCII = new Uint8Array(Code.firstBeyondAscii)
  .fill(PUNCTUATION)
  .fill(DIGIT, Code.zero, Code.nine + 1)
  .fill(CAPITAL, Code.A, Code.Z + 1)
  .fill(CONSONANT, Code.a, Code.z + 1);
for (const vowel of "aeiouy") ASCII[vowel.charCodeAt(0)] = VOWEL;
ASCII.fill(SYMBOL, 0, Code.space)[Code.newline] = BREAK;
ASCII[Code.tab] = ASCII[Code.space] = SPACE;

/** The kinds of ASCII characters, and then again for a character that follows itself, so that no branch is needed. */
const AFTER = new Uint8Array(256);
AFTER.set(ASCII);
AFTER.set(
  ASCII.map((kind) => (kind === PUNCTUATION ? RUN : kind)),
  128,
);

/** Other symbols, such as the heavier strokes of a table, are two tokens. */
const ONE_TOKEN = [..."│•→✓"].map((symbol) => symbol.charCodeAt(0));

export function kindOf(code: number, previous: number): number {
  if (code < Code.firstBeyondAscii) return AFTER[code | ((((code ^ previous) - 1) >>> 31) << 7)]!;
  if (code < Code.firstSymbol) return ALPHABET;
  if (code === Code.rule && code === previous) return RUN;
  if (ONE_TOKEN.includes(code)) return PUNCTUATION;
  return code >= Code.firstIdeograph && code < Code.firstSurrogate ? IDEOGRAPH : SYMBOL;
}

/** Estimates the tokens of `text[start, end)`. */
export function estimateTokens(text: string, start = 0, end: number = text.length): number {
  // Copying the codes and reading them takes a third of the time of reading a string.
  return tokensIn(codesOf(text.slice(start, end), 0), 0, Math.min(end, text.length) - start);
}

export function tokensIn(codes: Uint16Array, start: number, end: number): number {
  let hundredths = 0;
  let previous: number = Code.newline;
  let row = BREAK * KINDS;
  for (let at = start; at < end; at++) {
    const code = codes[at]!;
    const kind = kindOf(code, previous);
    hundredths += WEIGHTS[row + kind]!;
    row = kind * KINDS;
    previous = code;
  }
  return Math.ceil(hundredths / 100);
}

/** Enough to be within a few percent of the whole estimate on tool output, at a fixed cost of some microseconds. */
const SAMPLE = { windows: 12, size: 96 };

/** Estimates the tokens of a text of any length from windows spread over it. */
export function sampleTokens(text: string, windows: number = SAMPLE.windows): number {
  const sampled = windows * SAMPLE.size;
  if (text.length <= sampled * 1.5) return estimateTokens(text);
  let sample = "";
  for (let window = 0; window < windows; window++) {
    const start = Math.floor(((text.length - SAMPLE.size) * (window + 0.5)) / windows);
    sample += text.slice(start, start + SAMPLE.size);
  }
  return Math.ceil((estimateTokens(sample) * text.length) / sampled);
}
