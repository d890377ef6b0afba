import { Numbering } from "./numbering.js";

/** The numbers from 0 up to but not including `count`. */
export function upTo(count: number): number[] {
  const numbers = new Array<number>(count);
  for (let at = 0; at < count; at++) numbers[at] = at;
  return numbers;
}

/** A copy with more room. */
export function lengthened(numbers: Int32Array, length: number): Int32Array {
  const longer = new Int32Array(length);
  longer.set(numbers);
  return longer;
}

/** Groups things by a key, in the order of their first members. A thing without a key is in no group. */
export function groupBy<Thing>(
  things: readonly Thing[],
  keyOf: (thing: Thing, at: number) => string | undefined,
): Thing[][] {
  const groups = new Map<string, Thing[]>();
  for (let at = 0; at < things.length; at++) {
    const key = keyOf(things[at]!, at);
    if (key !== undefined && !groups.get(key)?.push(things[at]!)) groups.set(key, [things[at]!]);
  }
  return [...groups.values()];
}

/** Things numbered by their kinds, which are numbered in the order of their first members. */
export interface Tally {
  /** For each member. */
  kinds: Int32Array;
  /** For each kind. */
  counts: Int32Array;
}

/** Sorts lines or cells by the thousand into kinds by a 32-bit hash. It gives up at more than `most` kinds. */
export function tally(
  members: readonly number[],
  hashOf: (member: number) => number,
  most = Infinity,
): Tally | undefined {
  const expected = Math.min(members.length, most);
  const numbering = new Numbering(expected >> 2);
  const kinds = new Int32Array(members.length);
  const counts = new Int32Array(expected);
  for (let at = 0, last = 0, kind = 0; at < members.length; at++) {
    const hash = hashOf(members[at]!) | 0;
    // Neighbours are often of one kind.
    if (hash !== last || at === 0) kind = numbering.numberOf(hash);
    if (kind === expected) return undefined;
    last = hash;
    kinds[at] = kind;
    counts[kind]!++;
  }
  return { kinds, counts: counts.subarray(0, numbering.size) };
}

/** The members of each kind that has at least so many, or whose first member `isWanted`. */
export function groupsOf(
  members: number[],
  { kinds, counts }: Tally,
  least = 1,
  isWanted?: (first: number) => boolean,
): number[][] {
  if (counts.length === 1 && members.length >= least) return [members];
  const groups: number[][] = [];
  // For each kind, one more than the index of its group, and how much of that is filled.
  const places = new Int32Array(counts.length);
  const filled = new Int32Array(counts.length);
  for (let at = 0, seen = 0; at < members.length; at++) {
    const kind = kinds[at]!;
    if (kind === seen && (counts[seen++]! >= least || isWanted?.(members[at]!)))
      places[kind] = groups.push(new Array<number>(counts[kind]!));
    if (places[kind] !== 0) groups[places[kind]! - 1]![filled[kind]!++] = members[at]!;
  }
  return groups;
}

export function groupByHash(
  members: number[],
  hashOf: (member: number) => number,
  most?: number,
): number[][] | undefined {
  const found = tally(members, hashOf, most);
  return found && groupsOf(members, found);
}
