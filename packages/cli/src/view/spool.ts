import { closeSync, openSync, readSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { Output } from "../io.js";
import { inTemporaryFolder } from "../temporary-folder.js";

/** Reducing takes some ten times a text's size in memory, so larger output goes to disk and is reduced in windows. */
const MEMORY_BYTES = 8 * 2 ** 20;
/** More than the default store takes. It stops an endless command from filling the disk. */
const DISK_BYTES = 2 * 2 ** 30;
const READ_BYTES = 2 ** 20;

/**
 * Holds output until it ends: in memory, then in a temporary file that has no name. When it can hold no more, it
 * writes what it has to `overflow`, and from then on passes everything straight through, so nothing is lost.
 */
export class Spool {
  /** All the bytes that came. */
  size = 0;
  passing = false;
  readonly #overflow: Output;
  #held: Buffer[] = [];
  #fd: number | undefined;
  #onDisk = 0;

  constructor(overflow: Output) {
    this.#overflow = overflow;
  }

  get inMemory(): boolean {
    return this.#fd === undefined;
  }

  add(chunk: Buffer): void {
    this.size += chunk.length;
    if (this.passing) {
      this.#overflow.write(chunk);
      return;
    }
    this.#held.push(chunk);
    if (this.size > DISK_BYTES || (this.size > MEMORY_BYTES && !this.#moveToDisk())) this.pass();
  }

  /** Writes out what is held, and whatever comes later. */
  pass(): void {
    for (const chunk of this.chunks()) {
      if (this.#overflow.closed) break;
      this.#overflow.write(chunk);
    }
    this.close();
    this.passing = true;
  }

  /** What is held, from the start. Each chunk is overwritten by the next. */
  *chunks(): Generator<Buffer> {
    const buffer = this.#onDisk > 0 ? Buffer.allocUnsafe(READ_BYTES) : undefined;
    for (let at = 0; buffer && at < this.#onDisk; ) {
      const count = readSync(this.#fd!, buffer, 0, Math.min(READ_BYTES, this.#onDisk - at), at);
      yield buffer.subarray(0, count);
      at += count;
    }
    yield* this.#held;
  }

  close(): void {
    if (this.#fd !== undefined) closeSync(this.#fd);
    this.#fd = undefined;
    this.#onDisk = 0;
    this.#held = [];
  }

  #moveToDisk(): boolean {
    let moved = 0;
    try {
      this.#fd ??= inTemporaryFolder((folder) => openSync(join(folder, "output"), "wx+", 0o600));
      for (const chunk of this.#held) {
        if (writeSync(this.#fd, chunk) < chunk.length) return false;
        this.#onDisk += chunk.length;
        moved++;
      }
      return true;
    } catch {
      return false;
    } finally {
      this.#held = this.#held.slice(moved);
    }
  }
}
