/** The stored form of an original, on disk and in Redis: the line `pith 1 <SHA-256 in hex>`, then its bytes. */
import { digestOf, isIdOf } from "./id.js";
import { corrupt } from "./store-error.js";

const HEADER = /^pith 1 ([0-9a-f]{64})\n$/;
export const HEADER_BYTES = 72;

export function headerOf(digest: string): Buffer {
  return Buffer.from(`pith 1 ${digest}\n`, "latin1");
}

/** The digest that a stored entry claims, unless its header is damaged or belongs under another id. */
export function claimedDigest(id: string, stored: Buffer): string | undefined {
  const digest = HEADER.exec(stored.toString("latin1", 0, HEADER_BYTES))?.[1];
  return digest && isIdOf(id, digest) ? digest : undefined;
}

/** The original inside a stored entry, checked against its digest. */
export function unwrap(id: string, stored: Buffer): Buffer {
  const original = stored.subarray(HEADER_BYTES);
  if (claimedDigest(id, stored) !== digestOf(original)) throw corrupt(id);
  return original;
}
