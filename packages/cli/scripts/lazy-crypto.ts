/** Stands in for `node:crypto`, which takes a seventh of Node's own start-up to load. Most calls store nothing. */
import type * as Crypto from "node:crypto";

const crypto = (): typeof Crypto => process.getBuiltinModule("node:crypto");

export const createHash: typeof Crypto.createHash = (...args) => crypto().createHash(...args);
export const hash = ((...args: Parameters<typeof Crypto.hash>) => crypto().hash(...args)) as typeof Crypto.hash;
export const randomUUID: typeof Crypto.randomUUID = (...args) => crypto().randomUUID(...args);
