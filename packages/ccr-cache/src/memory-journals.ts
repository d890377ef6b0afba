import { journalKey } from "./journals.js";
import type { Entry, Journals } from "./store.js";

interface Held {
  /** Doubles as it fills, so that adding to a journal does not copy it each time. */
  buffer: Uint8Array;
  length: number;
  usedAt: number;
}

/** Keeps journals for the life of the process. Past `maxBytes`, the least recently used go. */
export class MemoryJournals implements Journals {
  /** In order of use, oldest first. */
  readonly #held = new Map<string, Held>();
  readonly #maxBytes: number;
  #bytes = 0;

  constructor(
    maxBytes: number,
    readonly isLasting: boolean,
  ) {
    this.#maxBytes = maxBytes;
  }

  async read(name: string, from = 0): Promise<Uint8Array> {
    journalKey(name);
    const held = this.#held.get(name);
    return held ? held.buffer.slice(from, held.length) : new Uint8Array();
  }

  async append(name: string, text: string): Promise<void> {
    journalKey(name);
    const added = new TextEncoder().encode(text);
    const old = this.#held.get(name) ?? { buffer: new Uint8Array(), length: 0 };
    const length = old.length + added.length;
    const buffer = length > old.buffer.length ? new Uint8Array(2 * length) : old.buffer;
    if (buffer !== old.buffer) buffer.set(old.buffer);
    buffer.set(added, old.length);
    this.#remove(name);
    this.#bytes += length;
    for (const oldest of this.#held.keys()) {
      if (this.#bytes <= this.#maxBytes) break;
      this.#remove(oldest);
    }
    this.#held.set(name, { buffer, length, usedAt: Date.now() });
  }

  async list(): Promise<Entry[]> {
    return [...this.#held].reverse().map(([id, { length, usedAt }]) => ({ id, bytes: length, usedAt }));
  }

  async purge(names: readonly string[] = [...this.#held.keys()]): Promise<number> {
    names.forEach(journalKey);
    return names.filter((name) => this.#remove(name)).length;
  }

  #remove(name: string): boolean {
    this.#bytes -= this.#held.get(name)?.length ?? 0;
    return this.#held.delete(name);
  }
}
