/**
 * One file for each original, named by its id; its modification time is its last use. A file is written as a draft and
 * then linked into place, so readers see all of it or nothing, and of two writers that want one id only one gets it.
 * Nothing is flushed: every read checks the digest, so a crash can lose an entry but never change it.
 *
 * The calls are synchronous because a hook would spend longer starting Node's thread pool than using it.
 */
import { createHash } from "node:crypto";
import { closeSync, fstatSync, linkSync, mkdirSync, openSync, renameSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { claimedDigest, HEADER_BYTES, headerOf } from "../envelope.js";
import { checkId, digestOf, idsOf, isId } from "../id.js";
import { purgeJournalsOf } from "../journals.js";
import { DAY_MS, DEFAULT_MAX_AGE_DAYS, type Entry, type Journals, type ManagedStore, type Original } from "../store.js";
import { corrupt, StoreError, tooLarge, unknownId } from "../store-error.js";
import { DiskJournals } from "./disk-journals.js";
import {
  DRAFT_PREFIX,
  type Limits,
  listEntries,
  noteRead,
  noteWrite,
  removeExpired,
  removeLeftovers,
  SWEPT_SHARE,
} from "./eviction.js";
import { guard, readAt, readChunks, remove, unlessMissing, writeAt } from "./files.js";

export interface DiskStoreOptions {
  /** Made on the first write, for its owner only. */
  directory: string;
  /** Past this, the least recently used originals go. Default 2 GiB, which has room for a gigabyte of build log. */
  maxBytes?: number;
  /** Counted from the last use. Default 30. */
  maxAgeDays?: number;
}

/** A proxy asks about the ids of a history again and again. Noting a use this seldom spares it the writes. */
const NOTE_USE_AFTER_MS = 60_000;

/** Keeps originals in a folder that any number of processes share. */
export class DiskStore implements ManagedStore {
  readonly #folder: string;
  readonly #limits: Limits;
  readonly journals: Journals;

  constructor({ directory, maxBytes = 2 * 2 ** 30, maxAgeDays = DEFAULT_MAX_AGE_DAYS }: DiskStoreOptions) {
    this.#folder = join(directory, "v1");
    this.#limits = { maxBytes, maxAgeMs: maxAgeDays * DAY_MS };
    this.journals = new DiskJournals(this.#folder, this.#limits);
  }

  async put(original: Original): Promise<string> {
    const bytes = typeof original === "string" ? Buffer.from(original) : original;
    const digest = digestOf(bytes);
    return guard(() => this.#reuse(digest, bytes) ?? this.#write([bytes], () => digest));
  }

  async putChunks(chunks: Iterable<Uint8Array>): Promise<string> {
    const hash = createHash("sha256");
    function* hashed(): Generator<Uint8Array> {
      for (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
    }
    return guard(() => this.#write(hashed(), () => hash.digest("hex")));
  }

  async get(id: string): Promise<Uint8Array> {
    return Buffer.concat([...this.getChunks(id)]);
  }

  *getChunks(id: string): Generator<Uint8Array> {
    checkId(id);
    const fd = guard(() => this.#open(id));
    if (fd === undefined) throw unknownId(id);
    try {
      const size = guard(() => this.#verify(id, fd));
      this.#touch(id);
      yield* readChunks(fd, HEADER_BYTES, size);
    } finally {
      closeSync(fd);
    }
  }

  async has(id: string): Promise<boolean> {
    checkId(id);
    const stats = guard(() => statSync(join(this.#folder, id), { throwIfNoEntry: false }));
    // A crash leaves an entry that was not yet flushed empty.
    if (!stats || stats.size < HEADER_BYTES || this.#expired(stats.mtimeMs)) return false;
    if (Date.now() - stats.mtimeMs > NOTE_USE_AFTER_MS) this.#touch(id);
    return true;
  }

  async list(): Promise<Entry[]> {
    return guard(() => removeExpired(this.#folder, this.#limits)).filter(({ id }) => isId(id));
  }

  async purge(ids?: readonly string[]): Promise<number> {
    ids?.forEach(checkId);
    await purgeJournalsOf(this.journals, ids);
    return guard(() => {
      if (!ids) removeLeftovers(this.#folder, 0);
      const doomed = ids ?? listEntries(this.#folder).map((entry) => entry.id);
      return doomed.filter((id) => isId(id) && remove(join(this.#folder, id))).length;
    });
  }

  /** The id of an intact copy that is already here, which needs no room and no right to write. */
  #reuse(digest: string, bytes: Uint8Array): string | undefined {
    const id = idsOf(digest).next().value;
    const fd = this.#open(id);
    if (fd === undefined) return undefined;
    try {
      const stored = readAt(fd, 0, HEADER_BYTES + bytes.length + 1);
      if (claimedDigest(id, stored) !== digest || !stored.subarray(HEADER_BYTES).equals(bytes)) return undefined;
      this.#touch(id);
      const { mtimeMs, nlink } = fstatSync(fd);
      return nlink > 0 && !this.#expired(mtimeMs) ? id : undefined;
    } finally {
      closeSync(fd);
    }
  }

  #write(chunks: Iterable<Uint8Array>, finishDigest: () => string): string {
    const limit = this.#limits.maxBytes * SWEPT_SHARE - HEADER_BYTES;
    const draft = join(this.#folder, `${DRAFT_PREFIX}${process.pid}-${Math.random().toString(36).slice(2)}`);
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const fd = openSync(draft, "wx", 0o600);
    let size = 0;
    let id: string;
    try {
      let digest: string;
      try {
        for (const chunk of chunks) {
          if (size + chunk.length > limit) throw tooLarge(limit);
          writeAt(fd, HEADER_BYTES + size, chunk);
          size += chunk.length;
        }
        digest = finishDigest();
        writeAt(fd, 0, headerOf(digest));
      } finally {
        closeSync(fd);
      }
      id = this.#publish(draft, digest);
    } finally {
      remove(draft);
    }
    noteWrite(this.#folder, id, size, this.#limits);
    return id;
  }

  #publish(draft: string, digest: string): string {
    const ids = idsOf(digest);
    for (;;) {
      const id = ids.next().value;
      const path = join(this.#folder, id);
      try {
        linkSync(draft, path);
        return id;
      } catch {
        // The id is taken, or this file system has no hard links. What is there decides.
      }
      const holder = this.#holder(id);
      if (holder !== undefined && holder !== digest) continue;
      renameSync(draft, path);
      return id;
    }
  }

  #holder(id: string): string | undefined {
    const fd = this.#open(id);
    if (fd === undefined) return undefined;
    try {
      return claimedDigest(id, readAt(fd, 0, HEADER_BYTES));
    } finally {
      closeSync(fd);
    }
  }

  /** Returns the file's size. */
  #verify(id: string, fd: number): number {
    const { size, mtimeMs } = fstatSync(fd);
    if (this.#expired(mtimeMs)) {
      removeExpired(this.#folder, this.#limits);
      throw new StoreError("expired", `${id} has expired: it went unused for ${this.#limits.maxAgeMs / DAY_MS} days`);
    }
    const hash = createHash("sha256");
    for (const chunk of readChunks(fd, HEADER_BYTES, size)) hash.update(chunk);
    if (claimedDigest(id, readAt(fd, 0, HEADER_BYTES)) !== hash.digest("hex")) throw corrupt(id);
    return size;
  }

  #open(id: string): number | undefined {
    return unlessMissing(() => openSync(join(this.#folder, id), "r"));
  }

  #touch(id: string): void {
    try {
      const now = new Date();
      utimesSync(join(this.#folder, id), now, now);
      noteRead(this.#folder, id, this.#limits);
    } catch {
      // An agent's sandbox may let it read the store but not write to it.
    }
  }

  #expired(usedAt: number): boolean {
    return Date.now() - usedAt > this.#limits.maxAgeMs;
  }
}
