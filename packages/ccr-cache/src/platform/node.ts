/** All that the memory store and the router need of Node. `portable.ts` has the same for browsers and edge runtimes. */
import { createHash, hash } from "node:crypto";
import type { Original } from "../store.js";

/** From this length on, text beyond Latin-1 is hashed in pieces of this length. */
const PIECE = 2 ** 14;
let units: Buffer | undefined;

/** In hex. Text counts as its UTF-8. */
export function sha256(original: Original): string {
  if (typeof original !== "string" || original.length < PIECE || !/[^\0-\xff]/.test(original))
    return hash("sha256", original);
  // V8 encodes such text a character at a time, which takes as long as the hash. `transcode` takes a third of that.
  const { transcode } = process.getBuiltinModule("node:buffer");
  const digest = createHash("sha256");
  units ??= Buffer.allocUnsafeSlow(2 * PIECE);
  try {
    for (let start = 0, end = 0; start < original.length; start = end) {
      end = Math.min(start + PIECE, original.length);
      if (end < original.length && original.codePointAt(end - 1)! > 0xffff) end--;
      digest.update(
        transcode(units.subarray(0, units.write(original.slice(start, end), "utf16le")), "utf16le", "utf8"),
      );
    }
  } catch {
    // It refuses half a surrogate pair.
    return hash("sha256", original);
  }
  return digest.digest("hex");
}

/** A copy, or a text's UTF-8. */
export const bytesOf = (original: Original): Buffer => Buffer.from(original);

export const concat = (chunks: readonly Uint8Array[]): Buffer => Buffer.concat(chunks);

export const byteLength = (original: Original): number => Buffer.byteLength(original);

/** For a model's pattern. Use it within a deadline. */
export const searchPattern = (source: string, flags: string): RegExp => new RegExp(source, flags);

let sandbox: Record<string, unknown> | undefined;

/** Throws an error with the code `ERR_SCRIPT_EXECUTION_TIMEOUT` if the work takes longer, even inside a pattern. */
export function withDeadline<Result>(milliseconds: number, work: () => Result): Result {
  const vm = process.getBuiltinModule("node:vm");
  // Only a script can be given a deadline. Its context takes a millisecond to make, and holds nothing between calls.
  sandbox ??= vm.createContext();
  sandbox.run = work;
  return vm.runInContext("[run, run = null][0]()", sandbox, { timeout: Math.max(1, Math.ceil(milliseconds)) });
}
