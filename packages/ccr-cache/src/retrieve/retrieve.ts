import type { Store } from "../store.js";
import { StoreError } from "../store-error.js";
import { grep } from "./grep.js";
import { parseRange, sliceCharacters, sliceLines } from "./range.js";

export interface RetrieveOptions {
  /** Lines `A-B`, `A` or `A-`, or characters `cA-B`: counted from 1, both ends included, as marks give them. */
  range?: string | undefined;
  /** A regular expression. Gives the matching lines, within `range` if there is one, each after its number. */
  grep?: string | undefined;
  /** Lines to give on each side of a match. Default 0. */
  context?: number | undefined;
  ignoreCase?: boolean | undefined;
}

/** An original, or the part asked for. Empty when a pattern matches nothing. Rejects with a `StoreError`. */
export async function retrieve(store: Store, id: string, options: RetrieveOptions = {}): Promise<Buffer> {
  return Buffer.concat([...(await retrieveChunks(store, id, options))]);
}

/** `retrieve` in pieces, which takes little memory where the store has `getChunks`. Iterating may throw too. */
export async function retrieveChunks(
  store: Store,
  id: string,
  { range: rangeText, grep: pattern, context = 0, ignoreCase = false }: RetrieveOptions = {},
): Promise<Iterable<Uint8Array>> {
  const range = rangeText === undefined ? undefined : parseRange(rangeText);
  if (!Number.isInteger(context) || context < 0) {
    throw new StoreError("bad-range", "the context must be a whole number of lines");
  }
  const chunks = store.getChunks?.(id) ?? [await store.get(id)];
  if (pattern !== undefined) return grep(chunks, { pattern, ignoreCase, context, range });
  if (!range) return chunks;
  return range.unit === "lines" ? sliceLines(chunks, range) : sliceCharacters(chunks, range);
}
