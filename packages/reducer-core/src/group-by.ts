import { Numbering } from "./numbering.js";
import { integers } from "./scratch/scratch.js";

/** The numbers from 0 up to but not including `count`. */
export function upTo(count: number): number[] {
  const numbers = new Array<number>(count);
  for (let at = 0; at < count; at++) numbers[at] = at;
  return numbers;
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

/**
 * The same for lines or cells by the thousand, and a 32-bit hash. It gives up
 * and returns nothing at more than `most` groups.
 */
export function groupByHash(
  members: number[],
  hashOf: (member: number) => number,

  most = Infinity,
): number[][] | undefined {
  if (members.length === 0) return [];
  let last = hashOf(members[0]!) | 0;
  let hash = last;
  let at = 1;
  for (; at < members.length && hash === last; at++) hash = hashOf(members[at]!) | 0;
  if (hash === last) return [members];

  const numbering = new Numbering(Math.min(members.length >> 2, most));
  const numbers = integers(members.length);
  const counts = [--at];
  let number = numbering.numberOf(last);
  for (; ; hash = hashOf(members[at]!) | 0) {
    // Neighbours are often of one kind.
    if (hash !== last) number = numbering.numberOf(hash);
    last = hash;
    if (number < counts.length) counts[number]!++;
    else if (counts.push(1) > most) return undefined;
    numbers[at] = number;
    if (++at === members.length) break;
  }
  const groups = counts.map((count) => new Array<number>(count));
  while (--at >= 0) groups[numbers[at]!]![--counts[numbers[at]!]!] = members[at]!;
  return groups;
}
