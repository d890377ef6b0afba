import type { FollowedHistory, HistoryEdit, HistoryItem, HistoryOptions } from "./history-types.js";
import type { Compaction, CompactOptions, Conversation, Input } from "./types.js";

export interface Compactor {
  /** Never rejects: on any fault the view is the original. */
  compact(input: Input, options?: CompactOptions): Promise<Compaction>;
  conversation(): Conversation;
  /**
   * What to send of a whole history, for a host that sends it anew with every request. Items that the store's journal
   * knows get the edits that it recorded, and only the rest is worked on.
   */
  editHistory(items: readonly HistoryItem[], options?: HistoryOptions): Promise<HistoryEdit>;
  /** The edits of `editHistory`, request by request, for a replay. It keeps no journal. */
  followHistory(options?: HistoryOptions): FollowedHistory;
  /** The views of `editHistory`, for a history without `reasoning` items or `call` arguments. */
  compactHistory(items: readonly HistoryItem[], options?: HistoryOptions): Promise<Compaction[]>;
}
