import type { Lines } from "../text/lines.js";
import { originalOffset } from "../text/original-offset.js";
import type { Cut, LineRange, Plan, Span } from "./plan.js";

/** A plan that does not account for every line exactly once. */
export class PlanError extends Error {
  override readonly name = "PlanError";
  readonly code = "invalid-plan";
}

/** Whether the plan leaves anything out, so that its view needs a stored original. */
export function isLossy(plan: Plan): boolean {
  return plan.some(
    (span) => span.kind === "fold" || (span.kind === "reshape" && span.parts.some((part) => typeof part !== "string")),
  );
}

/** Writes a plan as text. Throws a `PlanError` unless its spans cover every line exactly once, in order. */
export function render(lines: Lines, plan: Plan): string {
  let view = lines.note === undefined ? "" : `${lines.note}\n`;
  let next = 0;
  for (const span of plan) {
    const { from, to } = span;
    if (from !== next || !Number.isInteger(to) || to <= from || to > lines.count) {
      throw new PlanError(
        `Expected a span with from ${next} and to at most ${lines.count}, got from ${from} and to ${to}`,
      );
    }
    next = to;
    view += renderSpan(lines, span);
  }
  if (next !== lines.count) throw new PlanError(`Expected the last span to have to ${lines.count}, got ${next}`);
  return view;
}

export function renderSpan(lines: Lines, span: Span): string {
  if (span.kind === "show") return lines.slice(span.from, span.to);
  if (span.kind === "fold") return `${mark(span.label, lines.nameLines(span.from, span.to))}\n`;
  let text = "";
  let last = "";
  for (const part of span.parts) {
    const piece = typeof part === "string" ? part : markCut(lines, part, span);
    text += piece;
    last = piece || last;
  }
  return last === "" || last.endsWith("\n") ? text : `${text}\n`;
}

function markCut(lines: Lines, { label, start, end }: Cut, { from, to }: LineRange): string {
  if (!(lines.start(from) <= start && start < end && end <= lines.start(to))) {
    throw new PlanError(`A cut lies outside lines ${from + 1}-${to}`);
  }
  const first = lines.lineAt(start);
  const last = lines.lineAt(end - 1);
  // One character of slack, for the comma after the last of the rows that a cut names.
  if (start <= lines.first(first) && end + 1 >= lines.end(last)) return mark(label, lines.nameLines(first, last + 1));
  return mark(label, lines.nameCharacters(originalOffset(lines, start), originalOffset(lines, end - 1) + 1));
}

const CONTROLS = /[\x00-\x1f\x7f]+/g;

/** What stands for text that is left out. A label may quote the output or come from a plugin, and a mark has to stay one plain line. */
export function mark(label: string, range: string): string {
  return `… ${label.replace(CONTROLS, " ")} (${range})`;
}
