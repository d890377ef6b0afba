/**
 * A part of a file goes by the file's own line numbers. It is stored behind one line that gives the number of its first
 * line, so any store can keep it, and the same text from another place in a file has another id.
 */
import type { Store } from "../store.js";

const HEADER = /^\0pith excerpt 1 from (-?\d{1,15})\n/;
const LONGEST_HEADER = 40;

/** What to store for a text whose first line has this number. Lines before a file's first have 0 and less. */
export function excerptFrom(firstLine: number, text: string): string {
  return firstLine === 1 ? text : `\0pith excerpt 1 from ${firstLine}\n${text}`;
}

/** An original's own bytes, and the number of its first line. */
export async function openOriginal(
  store: Store,
  id: string,
): Promise<{ chunks: Iterable<Uint8Array>; firstLine: number }> {
  const stored = (store.getChunks?.(id) ?? [await store.get(id)])[Symbol.iterator]();
  const first: Uint8Array = stored.next().value ?? new Uint8Array();
  const [header = "", firstLine = 1] = HEADER.exec(String.fromCharCode(...first.subarray(0, LONGEST_HEADER))) ?? [];
  function* chunks(): Generator<Uint8Array> {
    try {
      yield first.subarray(header.length);
      yield* { [Symbol.iterator]: () => stored };
    } finally {
      stored.return?.();
    }
  }
  return { chunks: chunks(), firstLine: Number(firstLine) };
}
