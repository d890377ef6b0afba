import type { Compact } from "../compact.js";
import type { CompactorOptions, Conversation } from "../types.js";

export function createConversation(compact: Compact, _options: CompactorOptions): Conversation {
  return { compact: (input, options) => compact(input, options) };
}
