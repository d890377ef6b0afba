import { structuredPatch } from "diff";

/** An expected failure: a case that does not hold, or a request that cannot be met. Any other error is a bug. */
export class HarnessError extends Error {
  override readonly name = "HarnessError";

  constructor(
    readonly code: string,
    message: string,
    readonly diff?: string,
  ) {
    super(message);
  }
}

/** Diffing is quadratic in the number of changes, and nobody reads more than this many. */
export const MAX_EDITS = 1000;

/** The failure of a case whose text is not what it should be. */
export function mismatch(message: string, expected: string, actual: string): HarnessError {
  const patch = structuredPatch("", "", expected, actual, "", "", { context: 3, maxEditLength: MAX_EDITS });
  const hunks = patch?.hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  const lines = hunks ?? [`more than ${MAX_EDITS} lines differ`];
  return new HarnessError("mismatch", message, ["--- expected", "+++ actual", ...lines].join("\n"));
}
