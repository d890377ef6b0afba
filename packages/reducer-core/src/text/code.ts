/** Character codes by name. The bundler writes each in as its number. */
export enum Code {
  tab = 9,
  newline = 10,
  space = 32,
  quote = 34,
  hash = 35,
  openParenthesis = 40,
  closeParenthesis = 41,
  plus = 43,
  comma = 44,
  minus = 45,
  stop = 46,
  slash = 47,
  zero = 48,
  nine = 57,
  colon = 58,
  less = 60,
  equals = 61,
  A = 65,
  C = 67,
  E = 69,
  F = 70,
  P = 80,
  T = 84,
  Z = 90,
  openBracket = 91,
  backslash = 92,
  closeBracket = 93,
  underscore = 95,
  a = 97,
  e = 101,
  f = 102,
  z = 122,
  openBrace = 123,
  bar = 124,
  closeBrace = 125,
  firstBeyondAscii = 128,
  /** Below it are alphabets. From it on come punctuation, arrows, rules and other symbols. */
  firstSymbol = 0x2000,
  /** `─`. */
  rule = 0x2500,
  firstIdeograph = 0x3000,
  firstSurrogate = 0xd800,
}

export const isDigit = (code: number): boolean => (code - Code.zero) >>> 0 < 10;
export const isCapital = (code: number): boolean => (code - Code.A) >>> 0 < 26;
export const isSmallLetter = (code: number): boolean => (code - Code.a) >>> 0 < 26;
/** What `trimEnd` takes off. */
export const isWhitespace = (code: number): boolean =>
  code === Code.space ||
  ((code < Code.space || code === 0xa0 || (code >= 0x1680 && code <= 0x205f) || code >= Code.firstIdeograph) &&
    String.fromCharCode(code).trim() === "");
/** Of ASCII. A capital is one bit from its small letter, and that bit is the space's code. */
export const isLetter = (code: number): boolean => isSmallLetter(code | Code.space);
