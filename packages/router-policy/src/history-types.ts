import type { BatchRecord, RequestRecord, ToolExecution, Usage } from "@pith/fixture-schema";
import type { Compaction, CompactOptions, Settings } from "./types.js";

export type Arguments = Readonly<Record<string, unknown>>;

/** One thing in a model's context. */
export type HistoryItem =
  | {
      role: "tool";
      input: ToolExecution;
      options?: CompactOptions;
      /** The call's arguments as the model wrote them. Give them if you can send shorter ones in their place. */
      call?: Arguments;
    }
  | FramedItem
  /** A reply. `text` is what it says, where that is known, and `chars` also counts its calls. */
  | { role: "assistant"; chars: number; text?: string }
  /** A prompt, and all else that is neither a reply nor a result. `text` is the user's words, and `notes` the host's. */
  | { role: "user"; chars: number; text?: string; notes?: string }
  /** Reasoning that comes back with a reply, as Claude's thinking does. */
  | { role: "reasoning"; chars: number }
  /** The server has replaced all that came before by a summary. */
  | { role: "summary" };

/** A result as a host wrote it into a request. It is opened only if the journal lacks it, or a batch takes it. */
export interface FramedItem {
  role: "result";
  /** Equal exactly when the call and the result are. */
  key: string;
  open(): FramedResult;
}

export interface FramedResult {
  /** What the tool printed. A script may print several commands' output. */
  outputs: readonly ToolExecution[];
  options?: CompactOptions | undefined;
  call?: Arguments | undefined;
  /** It is the rest of the output of a command that an earlier call started. */
  isPoll?: boolean;
  /** Its call has more texts after it, so it is no run of its own. */
  isEarlierPrint?: boolean;
  /** The host says that the call failed. */
  isError?: boolean | undefined;
  /** The whole text, with these in place of its outputs. A digest needs less around it. */
  frame(texts: readonly string[], isRetired: boolean): string;
}

/** What a request says about its history. */
export interface HistoryOptions {
  /** The model's name, which gives its prices, window and rules. */
  model?: string | undefined;
  /** The request asks the cache for its long lifetime, which makes a rewrite dearer. */
  cachesForAnHour?: boolean;
  /** For a model that Pith does not know: its reasoning is valid only behind unchanged text. Default: if it has any. */
  bindsReasoning?: boolean | undefined;
  /** The size of the instructions and tools that come before the history. */
  preambleChars?: number;
  /** The system prompt, for the guides that it points to. */
  instructions?: () => string;
  /** How this request's model can fetch, in place of the compactor's `recovery`. */
  recovery?: Settings["recovery"];
  /** The names of the tools that the request offers. Without `recovery`, footers go by them. */
  tools?: readonly string[] | undefined;
  /** False: the model has no shell. Unless it has a recovery tool or `recovery` is set, nothing new is left out. */
  canFetch?: boolean;
  /**
   * Asked when a recovery tool has fetched an original that the history does not hold. If it says no, the model is told
   * that the store has no such id. Default: any original may be fetched.
   */
  mayFetch?: ((id: string, tool: string) => Promise<boolean>) | undefined;
  /** False makes no batch. What earlier ones retired stays so. */
  retire?: boolean;
  /** The request has room for one more cache mark, and you will put it where `markAfter` says. */
  canMark?: boolean;
  /** The server may drop old results without a trace, so no new view points at one. */
  dropsResults?: boolean | undefined;
  /** The request is only counted, or holds only a part of its history. It gets no batch, and nothing is recorded. */
  isTrial?: boolean | undefined;
  /** You cannot send a refused request again, so reasoning that is in doubt is left out at once. */
  cannotResend?: boolean | undefined;
  /** The agent and its folder, by which `pith inspect` lists the conversation. */
  origin?: RequestRecord["origin"];
  /** Histories of different scopes share no journal. */
  scope?: string | undefined;
  /** Past this time, in milliseconds since 1970, the request will have gone without this edit. It then rejects. */
  until?: number | undefined;
  /** Asked if so many earlier requests with results are not in the journal. `hasJournal` says whether those before them are. */
  unrecorded?: (requests: number, hasJournal: boolean) => Unrecorded | undefined;
}

/** What is known of how requests went that the journal lacks. Unless they `wereEdited`, they had no batch. */
export interface Unrecorded {
  /** The results among so many items, from the first, went as they came. */
  exactItems: number;
  /** So many items, from the first, went without their reasoning. */
  itemsWithoutReasoning?: number;
  /** They had other edits, so the cache and the reasoning so far are lost. */
  wereEdited?: boolean;
}

/** What to send in place of an item. */
export interface ItemEdit {
  /** Of a result. */
  text?: string;
  /** Of a result's call. */
  args?: Arguments | undefined;
  /** Of reasoning. */
  isLeftOut?: true;
}

/** Why a provider would not take a request. */
export interface Refusal {
  /** `other`: its message says neither of the first two. `unknown`: its message was not seen. */
  cause: "reasoning" | "too-long" | "other" | "unknown";
  /** The items that its message names: from the first index, up to the second. */
  items?: readonly [from: number, to: number] | undefined;
}

export interface HistoryEdit {
  /** By the item's index. An item without an edit goes as it came. */
  edits: readonly (ItemEdit | undefined)[];
  /** The same by result: the view to send for each and, if its call was shortened, the call's arguments. */
  readonly results: readonly { view: Compaction; args?: Arguments }[];
  /** For a caller that does not go by `edits`: so many replies, from the first, are to be sent without their reasoning. */
  reasoningLeftOutOf: number;
  /** With `canMark`: the index of the item on whose end to put a cache mark, in this request alone. */
  markAfter?: number | undefined;
  /** Of the originals that its views and digests name, or have named. */
  readonly ids: readonly string[];
  /** Those of them that the journal does not show as sent with an earlier step. */
  readonly newIds: readonly string[];
  /** How its new footers say to fetch. Nothing stands for `pith show`. */
  recovery: Settings["recovery"];
  /** The views of the results that this request is the first to bring. */
  fresh: readonly Compaction[];
  report: HistoryReport;
  /** What the request cost by its reply's counts, and what it would have cost without Pith. */
  billOf(usage: Usage): RequestBill;
  /** Tell it when the provider has taken the request, and again with the reply's counts. Never rejects. */
  accepted(usage?: Usage): Promise<void>;
  /** Gives the edit to try in place of this one, if there is one that may help. */
  refused(refusal: Refusal): Promise<HistoryEdit | undefined>;
}

/** Token counts are estimates. It holds no text, so it is safe to log. */
export interface HistoryReport {
  /** The name of its journal, once it has one. */
  conversation?: string | undefined;
  /** Four hex digits that its requests share from the first, when it has no name yet. Other conversations may too. */
  opening: string;
  model?: string | undefined;
  batches: number;
  /** Why this very request has a batch, if it has: the cache had run out, the batch pays, or the window is full. */
  batch?: BatchRecord["cause"] | undefined;
  /** The results that this batch retires. */
  retiredResults: number;
  /** The history as it is sent. */
  tokens: number;
  /** The instructions and tools before it. */
  preambleTokens: number;
  /** What fetches brought into it. */
  fetchedTokens: number;
  /** What views left out as their results entered. */
  foldedTokens: number;
  /** What batches have taken out since, reasoning included. */
  retiredTokens: number;
  /** What the cache held and must be given anew, because this very request has a batch. */
  rewrittenTokens: number;
  /** The provider's tokens for one of these. */
  tokenRatio: number;
  /** Of a token that the cache holds and of one that it does not, where plain input costs 1. */
  readPrice: number;
  writePrice: number;
}

/** Tokens are the provider's own. It holds no text, so it is safe to log. */
export interface RequestBill {
  /** As the reply gave it. */
  usage: Usage;
  /** As it would have been without Pith. A request that only brings a fetch or a reread would have had no input. */
  usageWithout: Usage;
  /** By how many tokens the request is smaller. Less than 0 for such a request. */
  savedTokens: number;
  /** US dollars at list prices. Absent if the model's prices are unknown. `saved` is less than 0 for most batches. */
  dollars?: { paid: number; without: number; saved: number };
  /** Of the results that it is the first to bring: fetches, and files or commands whose earlier text was retired. */
  fetches: number;
  rereads: number;
}

/** A history that only grows. */
export interface FollowedHistory {
  /** Takes all that is new since the last request, and the time of this one. The next call has to wait for it. */
  add(items: readonly HistoryItem[], at?: number): Promise<HistoryEdit>;
}
