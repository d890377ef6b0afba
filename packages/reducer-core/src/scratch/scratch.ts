/**
 * The arrays that planning needs only while it runs come from one block of memory. An array of its own costs a quarter of
 * a microsecond, a page fault for every 4 KB, and the collector's time; these cost next to nothing and are in the cache.
 * Each is all zeros when taken, and may be used until the innermost `withScratch` around it returns.
 */
import { writeCodes } from "#write-codes";

/** Enough for two megabytes of text. Past it arrays have their own memory. Pages that are never used cost nothing. */
const BYTES = 8 * 2 ** 20;
/** Zeros after a text's codes, so that looking a few characters ahead needs no check. */
export const PADDING = 16;

let block: ArrayBuffer | undefined;
let taken = 0;

export function withScratch<Result>(work: () => Result): Result {
  const before = taken;
  try {
    return work();
  } finally {
    if (taken > before) new Uint8Array(block!, before, taken - before).fill(0);
    taken = before;
  }
}

/** Where so many bytes are in the block, or -1. */
function take(bytes: number): number {
  if (taken + bytes > BYTES) return -1;
  block ??= new ArrayBuffer(BYTES);
  const start = taken;
  taken += (bytes + 7) & ~7;
  return start;
}

export function bytes(length: number): Uint8Array {
  const start = take(length);
  return start < 0 ? new Uint8Array(length) : new Uint8Array(block!, start, length);
}

export function shorts(length: number): Uint16Array {
  const start = take(length * 2);
  return start < 0 ? new Uint16Array(length) : new Uint16Array(block!, start, length);
}

export function integers(length: number): Int32Array {
  const start = take(length * 4);
  return start < 0 ? new Int32Array(length) : new Int32Array(block!, start, length);
}

export function doubles(length: number): Float64Array {
  const start = take(length * 8);
  return start < 0 ? new Float64Array(length) : new Float64Array(block!, start, length);
}

/** A copy with more room. */
export function lengthened(numbers: Int32Array, length: number): Int32Array {
  const longer = integers(length);
  longer.set(numbers);
  return longer;
}

/** A text's UTF-16 code units. V8 has a dozen kinds of string, and `charCodeAt` asks at every character which one it has. */
export function codesOf(text: string, codes: Uint16Array = shorts(text.length + PADDING)): Uint16Array {
  writeCodes(text, codes);
  return codes;
}
