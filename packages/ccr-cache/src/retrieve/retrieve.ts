import { concat } from "#platform";
import type { Store } from "../store.js";
import { StoreError } from "../store-error.js";
import { openOriginal } from "./excerpt.js";
import { grep } from "./grep.js";
import { parseRange, sliceCharacters, sliceLines } from "./range.js";

export interface RetrieveOptions {
  /** Lines `A-B`, `A` or `A-`, or characters `cA-B`: both ends included, as marks give them. */
  range?: string | null | undefined;
  /** A regular expression. Gives the matching lines, within `range` if there is one, each after its number. */
  grep?: string | null | undefined;
  /** Lines to give on each side of a match. Default 0. */
  context?: number | null | undefined;
  ignoreCase?: boolean | null | undefined;
}

/** An original, or the part asked for. Empty when a pattern matches nothing. Rejects with a `StoreError`. */
export async function retrieve(store: Store, id: string, options: RetrieveOptions = {}): Promise<Buffer> {
  return concat([...(await retrieveChunks(store, id, options))]);
}

/** `retrieve` in pieces, which takes little memory where the store has `getChunks`. Iterating may throw too. */
export async function retrieveChunks(
  store: Store,
  id: string,
  options: RetrieveOptions = {},
): Promise<Iterable<Uint8Array>> {
  // Models fill an argument that they do not use with null or nothing.
  const range = options.range == null || options.range === "" ? undefined : parseRange(String(options.range));
  const [pattern, context, ignoreCase] = [options.grep, options.context ?? 0, options.ignoreCase ?? false];
  if (!Number.isInteger(context) || context < 0) {
    throw new StoreError("bad-range", "the context must be a whole number of lines");
  }
  const { chunks, firstLine } = await openOriginal(store, id);
  if (pattern != null) return grep(chunks, { pattern, ignoreCase, context, range, firstLine });
  if (!range) return chunks;
  return range.unit === "lines" ? sliceLines(chunks, range, firstLine) : sliceCharacters(chunks, range);
}
