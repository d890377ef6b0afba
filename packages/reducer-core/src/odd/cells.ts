import { PRIME } from "../text/template.js";

/** Cell `c` is `text[bounds[c], bounds[c + 1])`. */
export interface Cells {
  text: string;
  codes: Uint16Array;
  bounds: Int32Array;
}

/** Raises the rank of a cell's record. Cells that stand out for one reason have one `kind`, and kinds take turns. */
export type Mark = (cell: number, rank: number, kind?: number) => void;

/** What each record is worth, and why. */
export class Standouts {
  readonly ranks: Uint8Array;
  readonly kinds: Int32Array;

  constructor(count: number) {
    this.ranks = new Uint8Array(count);
    this.kinds = new Int32Array(count);
  }

  mark(record: number, rank: number, kind = 0): void {
    if (rank <= this.ranks[record]!) return;
    this.ranks[record] = rank;
    this.kinds[record] = kind;
  }
}

export type Hash = (codes: Uint16Array, start: number, end: number) => number;

export const cellText = ({ text, bounds }: Cells, cell: number): string => text.slice(bounds[cell], bounds[cell + 1]);

export function exactHash(codes: Uint16Array, start: number, end: number): number {
  let hash = end - start;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ codes[at]!, PRIME);
  return hash;
}

/** The cells of each kind, in order of first appearance; nothing as soon as there are more than `most` kinds. */
export function kindsOf({ codes, bounds }: Cells, cells: number[], hash: Hash, most: number): number[][] | undefined {
  const kinds = new Map<number, number[]>();
  let kind: number[] | undefined;
  for (let at = 0, above = 0; at < cells.length && kinds.size <= most; at++) {
    const own = hash(codes, bounds[cells[at]!]!, bounds[cells[at]! + 1]!);
    // Neighbours are often of one kind.
    if (own !== above) kind = kinds.get(own);
    above = own;
    if (kind === undefined) kind = kinds.set(own, []).get(own)!;
    kind.push(cells[at]!);
  }
  return kinds.size > most ? undefined : [...kinds.values()];
}
