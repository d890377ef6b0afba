/** A text's last three characters as the number by which stems are looked up. */
import { Code } from "./code.js";

export enum Gram {
  bits = 5,
  mask = 0x7fff,
}

/** A value for each letter in either case, and for the digits and marks that stems have. All other characters are 0. */
export const LETTERS: Uint8Array = new Uint8Array(Code.firstBeyondAscii).fill(27, Code.zero, Code.nine + 1);
for (let letter = 0; letter < 26; letter++) LETTERS[Code.A + letter] = LETTERS[Code.a + letter] = letter + 1;
LETTERS.set([28, 29], Code.zero + 4);
LETTERS[Code.quote] = LETTERS[Code.equals] = 30;
LETTERS[Code.space] = 31;
