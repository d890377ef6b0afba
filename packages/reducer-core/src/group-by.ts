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
  keyOf: (thing: Thing, at: number) => string | number | undefined,
): Thing[][] {
  const groups = new Map<string | number, Thing[]>();
  for (let at = 0; at < things.length; at++) {
    const key = keyOf(things[at]!, at);
    if (key !== undefined && !groups.get(key)?.push(things[at]!)) groups.set(key, [things[at]!]);
  }
  return [...groups.values()];
}
