import { compactWith } from "./compact.js";
import { conversationsOf } from "./conversation/index.js";
import type { Compactor, CompactorOptions } from "./types.js";

/** Makes a compactor. Keep it for as long as its options hold: it compiles each rule once. */
export function createCompactor(options: CompactorOptions): Compactor {
  const compact = compactWith(options);
  return {
    compact: (input, overrides) => compact(input, overrides),
    ...conversationsOf(compact, options),
  };
}
