/** How many UTF-16 units two texts share at their start, and then at their end. Neither stretch splits a character. */
export function sharedEnds(one: string, other: string): [opening: number, ending: number] {
  const most = Math.min(one.length, other.length);
  let opening = longest(most, (from, to) => one.slice(from, to) === other.slice(from, to));
  if (opensPair(one, opening - 1)) opening--;
  const tail = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  let ending = longest(most - opening, (from, to) => tail(one, from, to) === tail(other, from, to));
  if (ending > 0 && opensPair(one, one.length - ending - 1)) ending--;
  return [opening, ending];
}

/** Whether a cut after this unit would split a character. */
export const opensPair = (text: string, at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xd800;

/** By halving, because the engine compares two strings far faster than a loop compares their characters. */
function longest(most: number, isSame: (from: number, to: number) => boolean): number {
  let low = 0;
  for (let high = most; low < high; ) {
    const middle = Math.ceil((low + high) / 2);
    if (isSame(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
