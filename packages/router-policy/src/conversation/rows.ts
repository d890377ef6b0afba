/**
 * A view as a list of rows, each with a key that is equal exactly when two rows say the same of the same text. A shown
 * line is its own key. A fold or reshape is one row, keyed by its wording and the text behind it, so it can equal
 * nothing but the same mark or table: a line that was folded away is never matched by that line shown.
 */
import { sha256 } from "@pith/ccr-cache/platform";
import type { Lines, Plan, Span } from "@pith/reducer-core";

export interface Row {
  key: string;
  from: number;
  to: number;
  /** Absent for a shown line. */
  span?: Span;
}

export function rowsOf(lines: Lines, plan: Plan): Row[] {
  const rows: Row[] = [];
  for (const span of plan) {
    const { from, to } = span;
    if (span.kind === "show") {
      for (let line = from; line < to; line++) rows.push({ key: lines.get(line), from: line, to: line + 1 });
    } else {
      const behind = sha256(lines.text.slice(lines.start(from), lines.start(to)));
      // No line holds a line break, so no line has this key.
      rows.push({ key: `\n${sha256(behind + wordingOf(span))}`, from, to, span });
    }
  }
  return rows;
}

/** What the model reads of a row, but for the ranges in its marks. */
export const textOf = ({ key, span }: Row): string => (span ? wordingOf(span) : key);

function wordingOf(span: Span): string {
  if (span.kind !== "reshape") return span.kind === "fold" ? `… ${span.label}` : "";
  return span.parts.map((part) => (typeof part === "string" ? part : `… ${part.label}`)).join("");
}
