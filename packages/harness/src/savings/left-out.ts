import type { Lines } from "@pith/reducer-core";
import type { View } from "./subjects.js";

/**
 * For each line of the original, whether the view leaves it out. Pith's plan says so. Of another compactor's view it is
 * guessed: a line counts as left out unless the view has the same line, indentation aside.
 */
export function linesLeftOut(lines: Lines, { text, plan }: View): boolean[] {
  const leftOut = new Array<boolean>(lines.count).fill(false);
  if (text === lines.original) return leftOut;
  if (!plan) {
    const shown = new Set(text.split("\n").map((line) => line.trim()));
    return leftOut.map((_, line) => !shown.has(lines.get(line).trim()));
  }
  for (const span of plan) {
    if (span.kind === "fold") leftOut.fill(true, span.from, span.to);
    if (span.kind !== "reshape") continue;
    for (const cut of span.parts) {
      if (typeof cut === "string") continue;
      // A line that is cut only in part is still on show. The slack is for a comma after a cut row.
      const first = lines.lineAt(cut.start);
      const last = lines.lineAt(cut.end - 1);
      leftOut.fill(
        true,
        cut.start <= lines.first(first) ? first : first + 1,
        cut.end + 1 >= lines.end(last) ? last + 1 : last,
      );
    }
  }
  return leftOut;
}
