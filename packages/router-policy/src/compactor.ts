import { compactWith } from "./compact.js";
import type { Compactor } from "./compactor-type.js";
import { conversationsOf } from "./conversation/index.js";
import { executionOf } from "./execution.js";
import { reportingStore } from "./faults.js";
import type { CompactorOptions } from "./types.js";

export type ResultCompactor = Pick<Compactor, "compact">;

const reporting = (options: CompactorOptions): CompactorOptions =>
  options.onError ? { ...options, store: reportingStore(options.store, options) } : options;

/** The part of `compactorOf` for single results. A bundle that needs no more leaves out all about conversations. */
export function resultCompactorOf(options: CompactorOptions): ResultCompactor {
  const compact = compactWith(reporting(options));
  return { compact: async (input, overrides) => compact(executionOf(input), overrides) };
}

/** A compactor for options that have been checked. */
export function compactorOf(given: CompactorOptions): Compactor {
  const options = reporting(given);
  const compact = compactWith(options);
  const { conversation, editHistory, followHistory } = conversationsOf(compact, options);
  return {
    compact: async (input, overrides) => compact(executionOf(input), overrides),
    conversation() {
      const { compact, forget } = conversation();
      return { compact: async (input, overrides) => compact(executionOf(input), overrides), forget };
    },
    editHistory,
    followHistory,
    compactHistory: async (items, request) => (await editHistory(items, request)).results.map(({ view }) => view),
  };
}
