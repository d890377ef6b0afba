/**
 * One file for each journal, among the originals and under their limits. Each addition is one write to a file that is
 * open for appending, which the system keeps whole, so processes need no lock.
 */
import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { isJournalKey, journalKey, journalName } from "../journals.js";
import type { Entry, Journals } from "../store.js";
import { type Limits, listEntries, noteWrite, removeExpired } from "./eviction.js";
import { guard, readAt, remove, unlessMissing } from "./files.js";

export class DiskJournals implements Journals {
  readonly isLasting = true;
  readonly #folder: string;
  readonly #limits: Limits;

  constructor(folder: string, limits: Limits) {
    this.#folder = folder;
    this.#limits = limits;
  }

  async read(name: string, from = 0): Promise<Uint8Array> {
    const path = join(this.#folder, journalKey(name));
    return guard(() => {
      const fd = unlessMissing(() => openSync(path, "r"));
      if (fd === undefined) return new Uint8Array();
      try {
        const { size, mtimeMs } = fstatSync(fd);
        if (Date.now() - mtimeMs <= this.#limits.maxAgeMs) return readAt(fd, from, Math.max(0, size - from));
        remove(path);
        return new Uint8Array();
      } finally {
        closeSync(fd);
      }
    });
  }

  async append(name: string, text: string): Promise<void> {
    const key = journalKey(name);
    guard(() => {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      appendFileSync(join(this.#folder, key), text, { mode: 0o600 });
    });
    noteWrite(this.#folder, key, text.length, this.#limits);
  }

  async list(): Promise<Entry[]> {
    const entries = guard(() => removeExpired(this.#folder, this.#limits)).filter(({ id }) => isJournalKey(id));
    return entries.map((entry) => ({ ...entry, id: journalName(entry.id) }));
  }

  async purge(names?: readonly string[]): Promise<number> {
    return guard(() => {
      const keys = names?.map(journalKey) ?? listEntries(this.#folder).map(({ id }) => id);
      return keys.filter((key) => isJournalKey(key) && remove(join(this.#folder, key))).length;
    });
  }
}
