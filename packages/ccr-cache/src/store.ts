/** What a tool printed: text, or bytes that need not be UTF-8. */
export type Original = string | Uint8Array;

/** Keeps originals under short ids that follow from their content. */
export interface Store {
  /** Resolves, once the original can be fetched, to its id: `p` and 15 digits, which is 6 tokens. */
  put(original: Original): Promise<string>;
  /** The original's bytes. Rejects with a `StoreError` rather than return any other text. */
  get(id: string): Promise<Uint8Array>;
  /** Whether the id is still kept, without reading its original. It counts as a use. Call it through `isStored`. */
  has?(id: string): Promise<boolean>;
  /** `put` for an original too large to hold in memory. */
  putChunks?(chunks: Iterable<Uint8Array>): Promise<string>;
  /** `get` for an original too large to hold in memory. It is checked whole before the first chunk comes. */
  getChunks?(id: string): Iterable<Uint8Array>;
  readonly journals?: Journals;
}

/** Logs that only grow, one for each conversation. They expire as originals do. A name is 32 hex digits. */
export interface Journals {
  /** Every request of a conversation finds its journal here, whichever process gets the request. */
  readonly isLasting: boolean;
  /** The bytes from that offset on. Empty if there are none, or no such journal. */
  read(name: string, from?: number): Promise<Uint8Array>;
  /** Adds the text whole, also when several processes add at once. It counts as a use. */
  append(name: string, text: string): Promise<void>;
  /** Most recently used first. An entry's `id` is the journal's name. */
  list(): Promise<Entry[]>;
  /** Removes these journals, or all of them, and resolves to how many there were. */
  purge(names?: readonly string[]): Promise<number>;
}

export interface Entry {
  id: string;
  bytes: number;
  /** When it was last stored or fetched, in milliseconds since 1970. */
  usedAt: number;
}

/** A store that can also be looked through and emptied, as all of this package's can. */
export interface ManagedStore extends Store {
  /** Most recently used first. */
  list(): Promise<Entry[]>;
  /** Removes these originals and the journals that name them, or all of both. Resolves to the number of originals. */
  purge(ids?: readonly string[]): Promise<number>;
  readonly journals: Journals;
  /** Lets go of a connection, if the store has one. */
  close?(): Promise<void>;
}

export const DAY_MS = 86_400_000;

/** Long enough for a conversation that is resumed after a holiday. */
export const DEFAULT_MAX_AGE_DAYS = 30;
