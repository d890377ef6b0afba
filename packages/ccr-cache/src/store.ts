/** What a tool printed: text, or bytes that need not be UTF-8. */
export type Original = string | Uint8Array;

/** Keeps originals under short ids that follow from their content. */
export interface Store {
  /** Resolves, once the original can be fetched, to its id: `p` and 15 digits, which is 6 tokens. */
  put(original: Original): Promise<string>;
  /** The original's bytes. Rejects with a `StoreError` rather than return any other text. */
  get(id: string): Promise<Uint8Array>;
}
