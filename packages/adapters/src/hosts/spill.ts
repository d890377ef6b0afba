import { readFileSync, statSync } from "node:fs";

/** More than this could not be compacted and stored within a hook's timeout. */
export const MAX_SPILL_BYTES = 64 * 1024 * 1024;

/** The file in which a host kept a long output, unless it is missing or too large. */
export function readSpill(path: unknown): Buffer | undefined {
  if (typeof path !== "string") return undefined;
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_SPILL_BYTES ? readFileSync(path) : undefined;
}
