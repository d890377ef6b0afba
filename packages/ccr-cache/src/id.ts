/**
 * An id is the start of the original's SHA-256, written in decimal because tokenizers take digits three at a time and
 * letters far less predictably. Stores keep the whole digest beside the original. When an id is taken by another
 * digest, the newcomer gets the next longer one.
 */
import { sha256 } from "#platform";
import type { Original } from "./store.js";
import { StoreError } from "./store-error.js";

/** 13 hex digits are 52 bits: exact in a double, and more than 15 decimal digits. */
const HEX_PER_BLOCK = 13;
const BLOCKS = 4;
const ID = /^p(?:\d{15}){1,4}$/;

/** The SHA-256 in hex. Text counts as its UTF-8. */
export function digestOf(original: Original): string {
  return sha256(original);
}

/** The ids that a digest may have, shortest first. */
export function* idsOf(digest: string): Generator<string, never> {
  let id = "p";
  for (let block = 0; block < BLOCKS; block++) {
    const bits = Number.parseInt(digest.slice(block * HEX_PER_BLOCK, (block + 1) * HEX_PER_BLOCK), 16);
    id += digitsOf(bits);
    yield id;
  }
  throw new StoreError("unavailable", "every id of this original is taken by another");
}

/** The last 15 digits, in two parts: V8 writes a small integer ten times as fast as a large one. */
function digitsOf(bits: number): string {
  const high = Math.floor(bits / 1e8);
  return `${(high | 0) % 1e7}`.padStart(7, "0") + `${(bits - high * 1e8) | 0}`.padStart(8, "0");
}

/** Whether an entry with this digest may be filed under this id. */
export function isIdOf(id: string, digest: string): boolean {
  for (const candidate of idsOf(digest)) if (candidate.length === id.length) return candidate === id;
  return false;
}

export function isId(text: string): boolean {
  return ID.test(text);
}

/** Ids become file names and keys, so nothing else gets past this. */
export function checkId(id: string): void {
  if (!isId(id)) throw new StoreError("malformed-id", "not an id: expected p and 15 digits, as in a view's last line");
}
