import { byteLength, bytesOf } from "#platform";
import { checkId, digestOf, idsOf } from "./id.js";
import { purgeJournalsOf } from "./journals.js";
import { MemoryJournals } from "./memory-journals.js";
import type { Entry, Journals, ManagedStore, Original } from "./store.js";
import { tooLarge, unknownId } from "./store-error.js";

export interface MemoryStoreOptions {
  /** Past this, the least recently used originals go. Text counts a byte for each character. Default 256 MiB. */
  maxBytes?: number;
  /** This one process gets every request of its conversations, so its journals can be relied on. Default false. */
  isLasting?: boolean;
}

/** Journals may take this share of `maxBytes` again. One is about a tenth of its conversation's originals. */
const JOURNALS_SHARE = 0.25;

interface Held {
  digest: string;
  original: Original;
  usedAt: number;
}

/** Keeps originals for the life of the process. Text is kept as it came, and encoded only when it is fetched. */
export class MemoryStore implements ManagedStore {
  /** In order of use, oldest first. */
  readonly #held = new Map<string, Held>();
  readonly #maxBytes: number;
  #bytes = 0;
  readonly journals: Journals;

  constructor({ maxBytes = 256 * 2 ** 20, isLasting = false }: MemoryStoreOptions = {}) {
    this.#maxBytes = maxBytes;
    this.journals = new MemoryJournals(maxBytes * JOURNALS_SHARE, isLasting);
  }

  async put(original: Original): Promise<string> {
    if (original.length > this.#maxBytes) throw tooLarge(this.#maxBytes);
    const digest = digestOf(original);
    const ids = idsOf(digest);
    for (;;) {
      const id = ids.next().value;
      const held = this.#held.get(id);
      if (held && held.digest !== digest) continue;
      if (held) this.#use(id, held);
      // Bytes are copied because the caller may go on to overwrite them.
      else this.#add(id, digest, typeof original === "string" ? original : bytesOf(original));
      return id;
    }
  }

  async get(id: string): Promise<Uint8Array> {
    checkId(id);
    const held = this.#held.get(id);
    if (!held) throw unknownId(id);
    this.#use(id, held);
    return bytesOf(held.original);
  }

  async has(id: string): Promise<boolean> {
    checkId(id);
    const held = this.#held.get(id);
    if (held) this.#use(id, held);
    return held !== undefined;
  }

  async list(): Promise<Entry[]> {
    return [...this.#held].reverse().map(([id, { original, usedAt }]) => ({ id, bytes: byteLength(original), usedAt }));
  }

  async purge(ids?: readonly string[]): Promise<number> {
    ids?.forEach(checkId);
    await purgeJournalsOf(this.journals, ids);
    return (ids ?? [...this.#held.keys()]).filter((id) => this.#remove(id)).length;
  }

  #add(id: string, digest: string, original: Original): void {
    this.#bytes += original.length;
    while (this.#bytes > this.#maxBytes) this.#remove(this.#held.keys().next().value!);
    this.#held.set(id, { digest, original, usedAt: Date.now() });
  }

  #use(id: string, held: Held): void {
    held.usedAt = Date.now();
    this.#held.delete(id);
    this.#held.set(id, held);
  }

  #remove(id: string): boolean {
    this.#bytes -= this.#held.get(id)?.original.length ?? 0;
    return this.#held.delete(id);
  }
}
