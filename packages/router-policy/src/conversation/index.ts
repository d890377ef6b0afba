import type { Compact } from "../compact.js";
import type { Compaction, Compactor, CompactorOptions } from "../types.js";

/** The parts of a compactor that know what came before a result. */
export function conversationsOf(compact: Compact, _options: CompactorOptions): Omit<Compactor, "compact"> {
  return {
    conversation: () => ({ compact: (input, options) => compact(input, options), forget() {} }),
    async compactHistory(items) {
      const views: Compaction[] = [];
      for (const item of items) if (item.role === "tool") views.push(await compact(item.input, item.options));
      return views;
    },
  };
}
