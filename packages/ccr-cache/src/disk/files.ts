import { readSync, unlinkSync, writeSync } from "node:fs";
import { StoreError } from "../store-error.js";

/** Large enough that system calls cost nothing beside hashing, small enough to leave memory flat. */
export const CHUNK_BYTES = 2 ** 20;

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Other processes remove files at any moment, so a missing one is an answer and not a fault. */
export function unlessMissing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** Whether there was such a file. */
export function remove(path: string): boolean {
  return unlessMissing(() => unlinkSync(path) ?? true) ?? false;
}

/** Turns a fault of the file system into a `StoreError`. */
export function guard<T>(action: () => T): T {
  try {
    return action();
  } catch (cause) {
    if (cause instanceof StoreError || !errorCode(cause)) throw cause;
    throw new StoreError("unavailable", `cannot use the store: ${(cause as Error).message}`, { cause });
  }
}

/** Up to `length` bytes from `position`: fewer only at the end of the file. */
export function readAt(fd: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  let filled = 0;
  while (filled < length) {
    const count = readSync(fd, bytes, filled, length - filled, position + filled);
    if (count === 0) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}

/** A write to a disk that is filling up stops short without an error; the next one reports it. */
export function writeAt(fd: number, position: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) done += writeSync(fd, bytes, done, bytes.length - done, position + done);
}

/** Bytes `start` up to `end` of an open file. */
export function* readChunks(fd: number, start: number, end: number): Generator<Buffer> {
  for (let at = start; at < end; at += CHUNK_BYTES) yield readAt(fd, at, Math.min(CHUNK_BYTES, end - at));
}
