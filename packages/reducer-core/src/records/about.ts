import { choose, Rank } from "../fit.js";
import type { Draft, Label } from "../plan/draft.js";
import { cutLongLine } from "../plan/long-line.js";
import { render } from "../plan/render.js";
import { planWith } from "../plan/to-plan.js";
import { unwrap } from "../text/unwrap.js";
import { recordsAbout } from "./intent.js";

const OTHER: Label = { text: "other lines", by: { id: "about", family: "generic" }, yields: true };
/** A line that matches comes with the largest record around it that has no more lines than this. */
const RECORD_LINES = 40;
/** Beside a line that has a whole name, such as `img_44`, those with only its common part are not about it. */
const OF_BEST = 0.25;

/** Shows the records that are most about `intent`, under their headings and within `most` characters. Nothing if none is. */
export function viewAbout(original: string, intent: string, most = 12_000): string | undefined {
  const lines = unwrap(original);
  const found = recordsAbout(intent, lines.count, (line) => lines.get(line), 1, OF_BEST);
  if (found.length === 0) return undefined;
  const job = { commands: [], exitCode: undefined, mayFold: true, budget: most, most, intent };
  return render(lines, planWith(lines, job, (draft) => foldAllBut(draft, found)).plan);
}

function foldAllBut(draft: Draft, found: readonly number[]): void {
  const { lines } = draft;
  const { most } = draft.context;
  draft.survey();
  const isSmall = (head: number): boolean => head >= 0 && draft.end[head]! - head <= RECORD_LINES;
  const headOf = (line: number): number => (isSmall(draft.parent[line]!) ? headOf(draft.parent[line]!) : line);
  const heads = [...new Set(found.map(headOf))];
  const endOf = (head: number): number => (isSmall(head) ? draft.end[head]! : head + 1);
  const size = (at: number): number =>
    Math.min(most / 2, lines.start(endOf(heads[at]!)) - lines.start(heads[at]!) + 30);
  const kept = choose({ count: heads.length, rank: () => Rank.example, size, fromTop: true }, { target: most });
  const shown = new Uint8Array(lines.count);
  for (const [at, head] of heads.entries()) if (kept[at] === 1) shown.fill(1, head, endOf(head));
  for (let line = 0; line < lines.count; line++) {
    if (shown[line] === 0) draft.fold(line, OTHER);
    else cutLongLine(draft, line, most / 2);
  }
}
