/** The hash of a text's last four characters by which stems are looked up. It knows letters, in either case, and digits. */
import { Code } from "./code.js";

export const GRAMS = 0xffff;
/** All other characters are 0. The digits that open a bad status have values of their own. */
export const LETTERS: Uint8Array = new Uint8Array(Code.firstBeyondAscii).fill(27, Code.zero, Code.nine + 1);
LETTERS.set([28, 29], Code.zero + 4);
for (let letter = 0; letter < 26; letter++) LETTERS[Code.A + letter] = LETTERS[Code.a + letter] = letter + 1;

export const nextGram = (gram: number, letter: number): number => ((gram << 4) ^ letter) & GRAMS;
