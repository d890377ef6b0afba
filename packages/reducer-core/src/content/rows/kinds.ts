/** Sorts the cells of a column into kinds by a hash of their text, taken exactly or with its variable words masked. */
import { groupByHash } from "../../group-by.js";
import { Code, isDigit } from "../../text/code.js";
import { standsAt } from "../../text/match-at.js";
import { PRIME, templateHash } from "../../text/template.js";

/** Cell `c` is `text[bounds[c], bounds[c + 1])`. */
export interface Cells {
  text: string;
  codes: Uint16Array;
  bounds: Int32Array;
}

/** Raises the rank of a cell's row. */
export type Mark = (cell: number, rank: number) => void;

export type Hash = (codes: Uint16Array, start: number, end: number) => number;

export function cellText({ text, bounds }: Cells, cell: number): string {
  return text.slice(bounds[cell], bounds[cell + 1]);
}

export const exactHash: Hash = (codes, start, end) => {
  let hash = end - start;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ codes[at]!, PRIME);
  return hash;
};

/** Equal for texts that begin alike, as the messages from one place in a program do. */
export const openingHash: Hash = (codes, start, end) => templateHash(codes, start, Math.min(end, start + 8));

/** Tells apart strings, empty strings, numbers and each literal. */
export const typeHash: Hash = (codes, start, end) => {
  const code = codes[start]!;
  if (end === start || (code === Code.quote && end - start === 2)) return 0;
  if (code === Code.quote) return 1;
  if (end - start === 4 && (standsAt(codes, start, "null") || standsAt(codes, start, "NULL"))) return 2;
  return 3;
};

/** The cells of each kind, in order of first appearance; nothing as soon as there are more than `most` kinds. */
export function kindsOf(source: Cells, cells: number[], hash: Hash, most: number): number[][] | undefined {
  const { codes, bounds } = source;
  if (hash !== templateHash) return groupByHash(cells, (cell) => hash(codes, bounds[cell]!, bounds[cell + 1]!), most);
  let above = -1;
  let template = 0;
  const templateAt = (cell: number): number => {
    // Times and serial numbers are most of what is hashed, and comparing is quicker.
    if (above < 0 || !differInDigits(source, cell, above))
      template = templateHash(codes, bounds[cell]!, bounds[cell + 1]!);
    above = cell;
    return template;
  };
  return groupByHash(cells, templateAt, most);
}

function differInDigits({ codes, bounds }: Cells, one: number, other: number): boolean {
  const shift = bounds[other]! - bounds[one]!;
  if (bounds[other + 1]! - bounds[one + 1]! !== shift) return false;
  for (let at = bounds[one + 1]! - 1; at >= bounds[one]!; at--) {
    const a = codes[at]!;
    const b = codes[at + shift]!;
    if (a !== b && !(isDigit(a) && isDigit(b))) return false;
  }
  return true;
}
