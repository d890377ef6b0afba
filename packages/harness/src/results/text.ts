import type { RunResult } from "@pith/fixture-schema";
import { printable } from "@pith/router-policy/print";

/** Enough to see what changed. The JSON format has the rest. */
const MAX_DIFF_LINES = 120;

/** Every failure with its diff, every skip with its reason, then the counts. */
export function formatText(result: RunResult): string {
  const lines: string[] = [];
  for (const { name, status, reason, error } of result.cases) {
    if (status === "skipped") lines.push(`SKIP ${name}${reason ? `: ${reason}` : ""}`);
    if (!error) continue;
    const diff = error.diff?.split("\n") ?? [];
    const hidden = diff.splice(MAX_DIFF_LINES).length;
    if (hidden) diff.push(`… ${hidden} more lines, in --format json`);
    lines.push(`FAIL ${name}`, ...[...error.message.split("\n"), ...diff].map((line) => `  ${line}`), "");
  }
  const { passed, failed, skipped, durationMs } = result;
  if (passed + failed === 0) lines.push("No case ran.");
  lines.push(`${passed} passed, ${failed} failed, ${skipped} skipped in ${(durationMs / 1000).toFixed(2)}s`, "");
  return printable(lines.join("\n"));
}
