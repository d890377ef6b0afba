/**
 * Folds the stretches of a view that an earlier view holds. The model has to be able to tell which stretch a mark
 * means, so the row at either edge of a match stays, unless that edge is plain: it is the earlier view's own edge, or
 * the rows beyond it replace as many there. A run's outcome stays too.
 */
import {
  estimateTokens,
  isSummary,
  type Lines,
  opensFailure,
  type Plan,
  type Span,
  wholeCharacter,
} from "@pith/reducer-core";
import { findMatches, type Match } from "./matches.js";

import { type Row, rowsOf, textOf } from "./rows.js";

/** A result in the model's context. */
export interface Shown {
  /** The call, as a mark names it. */
  name: string;
  /** The keys of its view's rows. Empty once it is no longer to be pointed at. */
  keys: readonly string[];
}

export interface Repeats {
  plan: Plan;
  /** The indexes of the earlier results that its marks point at. */
  sources: number[];
}

/** The ellipsis, the range and the line break of a mark. */
const MARK_TOKENS = 7;
/** Every mark makes the model look back, so one that saves less than a short line is not worth it. */
const MIN_SAVING = 8;
/** Past this many, the names of failures that were all shown before are a list like any other. */
const MAX_NAMED_FAILURES = 20;
/** Code and reports have a few blank lines, rulers and brackets in a row, and no more. */
const MAX_WORDLESS_ROWS = 8;
const LONGEST_QUOTE = 80;
const WORDS = /[\p{L}\p{N}]/u;

export function foldRepeats(lines: Lines, plan: Plan, earlier: readonly Shown[], isRead: boolean): Repeats {
  const rows = rowsOf(lines, plan);
  const matches = findMatches(
    rows.map(({ key }) => key),
    earlier.map(({ keys }) => keys),
  );
  if (matches.length === 0) return { plan, sources: [] };
  const stays = isRead ? new Set<number>() : outcomeRows(rows);
  const spans: Span[] = [];
  const sources: number[] = [];
  let next = 0;
  for (const [index, match] of matches.entries()) {
    const source = earlier[match.source]!;
    const opensPlainly = match.at === 0 || isAligned(matches[index - 1], match);
    const endsPlainly = match.at + match.to - match.from === source.keys.length || isAligned(match, matches[index + 1]);
    if (!opensPlainly) stays.add(nearestText(rows, match.from, 1));
    if (!endsPlainly) stays.add(nearestText(rows, match.to - 1, -1));
    for (const [from, to] of stretchesBetween(stays, match)) {
      const label = sources.at(-1) === match.source ? "same" : labelOf(earlier, match.source, lines, rows);
      const saving = tokensOf(rows, from, to) - estimateTokens(label) - MARK_TOKENS;
      if (saving < MIN_SAVING) continue;
      keep(spans, rows, next, from);
      spans.push({ kind: "fold", from: rows[from]!.from, to: rows[to - 1]!.to, label });
      sources.push(match.source);
      next = to;
    }
  }
  if (sources.length === 0) return { plan, sources };
  keep(spans, rows, next, rows.length);
  return { plan: spans, sources };
}

/** Of all the lines that tell of a failure, these say which test it is. */
const namesFailure = (line: string): boolean =>
  /^\W*(?:FAIL|ERROR: \w+ \()/.test(line) || (opensFailure(line.trimStart(), 0) && !line.startsWith("E "));

function outcomeRows(rows: readonly Row[]): Set<number> {
  const summaries: number[] = [];
  const failures: number[] = [];
  for (const [at, row] of rows.entries()) {
    if (row.span?.kind === "fold") continue;
    const text = row.span ? textOf(row).split("\n") : [row.key];
    if (text.some(isSummary)) summaries.push(at);
    else if (text.length <= MAX_NAMED_FAILURES && text.some(namesFailure)) failures.push(at);
  }
  const last = nearestText(rows, rows.length - 1, -1);
  return new Set([last, ...summaries.slice(-MAX_NAMED_FAILURES), ...failures.slice(-MAX_NAMED_FAILURES)]);
}

/** The first row from `at` on, in either direction, that has a letter or digit and so can be told from others. */
function nearestText(rows: readonly Row[], at: number, step: 1 | -1): number {
  let row = at;
  while (Math.abs(row - at) < MAX_WORDLESS_ROWS && rows[row + step] && !WORDS.test(textOf(rows[row]!))) row += step;
  return row;
}

function isAligned(first: Match | undefined, second: Match | undefined): boolean {
  return !!first && !!second && first.source === second.source && first.at - first.from === second.at - second.from;
}

function* stretchesBetween(stays: ReadonlySet<number>, { from, to }: Match): Generator<[number, number]> {
  for (let start = from, at = from; at <= to; at++) {
    if (at < to && !stays.has(at)) continue;
    if (at > start) yield [start, at];
    start = at + 1;
  }
}

function tokensOf(rows: readonly Row[], from: number, to: number): number {
  let text = "";
  let marks = 0;
  for (const row of rows.slice(from, to)) {
    // Runs of blank lines are nearly free.
    if (row.key.trim() !== "") text += `${textOf(row)}\n`;
    if (row.span?.kind === "fold") marks++;
  }
  return estimateTokens(text) + marks * (MARK_TOKENS - 2);
}

/** Where more lines have gone than come, that is the news, so the mark says so and quotes the first. */
function labelOf(earlier: readonly Shown[], source: number, lines: Lines, rows: readonly Row[]): string {
  const before = new Set(earlier[source]!.keys.filter((key) => WORDS.test(key) && !key.includes("\n")));
  const come = rows.filter(({ key, span }) => !span && WORDS.test(key) && !before.has(key)).length;
  for (let line = 0; line < lines.count; line++) before.delete(lines.get(line));
  const name = nameOf(earlier, source);
  if (before.size <= come) return `same as ${name}`;
  const first = [...before][0]!.trim();
  const quote = first.length > LONGEST_QUOTE ? `${first.slice(0, wholeCharacter(first, LONGEST_QUOTE))}…` : first;
  return `part of ${name}, without "${quote}"${before.size > 1 ? " and more" : ""}`;
}

/** A command that ran more than once is told apart by how often it has run since. */
function nameOf(earlier: readonly Shown[], source: number): string {
  const { name } = earlier[source]!;
  const since = earlier.filter((other, at) => at > source && other.name === name).length;
  return since === 0 ? `last \`${name}\`` : `\`${name}\` ${since + 1} runs ago`;
}

function keep(spans: Span[], rows: readonly Row[], from: number, to: number): void {
  for (const row of rows.slice(from, to)) {
    const last = spans.at(-1);
    if (!row.span && last?.kind === "show") last.to = row.to;
    else spans.push(row.span ?? { kind: "show", from: row.from, to: row.to });
  }
}
