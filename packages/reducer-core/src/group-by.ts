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

/** Sorts lines or cells by the thousand into kinds by a 32-bit hash. It gives up at more than `most` kinds. */
export function groupByHash(
  members: readonly number[],
  hashOf: (member: number) => number,
  most = Infinity,
): number[][] | undefined {
  const groups = new Map<number, number[]>();
  for (let at = 0; at < members.length && groups.size <= most; at++) {
    const hash = hashOf(members[at]!) | 0;
    if (!groups.get(hash)?.push(members[at]!)) groups.set(hash, [members[at]!]);
  }
  return groups.size > most ? undefined : [...groups.values()];
}
