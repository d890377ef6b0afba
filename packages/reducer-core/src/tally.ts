/** Enough for most outputs, which then need no memory of their own. */
const shared = new Uint8Array(2 ** 13);
const LARGEST = 2 ** 26;

/**
 * Zeroed counters for hashes of so many lines, to be indexed by `hash & (length - 1)`. There are several for each line,
 * so that most unlike lines stay apart however long the output is. The next call may return the same memory.
 */
export function tallyFor(lines: number): Uint8Array {
  const wanted = Math.min(LARGEST, 2 ** Math.ceil(Math.log2(lines * 8)));
  return wanted <= shared.length ? shared.fill(0) : new Uint8Array(wanted);
}
