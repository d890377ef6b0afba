/** Turns an output into expected text, and keeps what the old expectation still has right: its wildcards. */
import { diffArrays } from "diff";
import { MAX_EDITS } from "../errors.js";
import { ANY_LINES, mendLines } from "./mend-lines.js";
import { escapePlaceholders, escapeRegExp, find, fits, type Values } from "./placeholders.js";

export type Purpose = "update" | "diff";

export interface Known {
  values: Values;
  /** The patterns with which this very command's output was captured, by name. */
  captures: ReadonlyMap<string, RegExp>;
}

/** A shorter value, such as `2`, is as likely to be there by chance. It is replaced only where it was captured. */
const SHORTEST_DISTINCT = 4;

/** The reverse of `fill`. A value inside a longer word is left alone. */
export function conceal(text: string, { values, captures }: Known): string {
  const places: { name: string; start: number; end: number }[] = [];
  for (const [name, pattern] of captures) {
    const indices = find(new RegExp(pattern, "md"), text)?.indices;
    const [start, end] = indices?.[1] ?? indices?.[0] ?? [0, 0];
    if (end > start && text.slice(start, end) === values.get(name)) places.push({ name, start, end });
  }
  for (const [name, value] of values) {
    if (value.length < SHORTEST_DISTINCT) continue;
    for (const { index } of text.matchAll(new RegExp(escapeRegExp(value).replace(/^(?=\w)|(?<=\w)$/g, "\\b"), "g"))) {
      places.push({ name, start: index, end: index + value.length });
    }
  }
  let template = "";
  let done = 0;
  for (const { name, start, end } of places.sort((a, b) => a.start - b.start || b.end - a.end)) {
    // After a backslash, the placeholder would be read as text.
    if (start < done || text[start - 1] === "\\") continue;
    template += `${escapePlaceholders(text.slice(done, start))}{{${name}}}`;
    done = end;
  }
  return template + escapePlaceholders(text.slice(done));
}

export const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/**
 * A template that `text` fits, with as much of `old` in it as can stay. For a `diff`, a line that changed is given as
 * it was printed, since a wildcard there would hide some of what the reader is looking for.
 */
export function refresh(old: string, text: string, known: Known, purpose: Purpose = "update"): string {
  const plain = conceal(text, known);
  const [stale, actual, fresh] = [linesOf(old), linesOf(text), linesOf(plain)];
  if (fresh.length !== actual.length) return plain;
  const comparator = (line: string, other: string): boolean =>
    line.includes("{{") ? line !== ANY_LINES && fits(line, other, known.values) : line === other;
  const changes = diffArrays(stale, actual, { comparator, maxEditLength: MAX_EDITS }) ?? [
    { count: stale.length, removed: true, added: false },
    { count: fresh.length, removed: false, added: true },
  ];
  const replacement = (lost: string[], lines: string[]): string[] =>
    mendLines(lost, lines, known.values, purpose === "update");

  const stretches: string[][] = [];
  let removed: string[] = [];
  let added: string[] = [];
  for (const { count, ...change } of changes) {
    if (change.removed) removed = stale.splice(0, count);
    else if (change.added) added = fresh.splice(0, count);
    else {
      stretches.push(replacement(removed, added), stale.splice(0, count));
      fresh.splice(0, count);
      [removed, added] = [[], []];
    }
  }
  const template = [...stretches, replacement(removed, added)].flat().join("");
  return fits(template, text, known.values) ? template : plain;
}
