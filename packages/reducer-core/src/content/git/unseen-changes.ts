/** Changes that only colours or carriage returns tell, both of which the terminal clean-up takes out. */

import { upTo } from "../../group-by.js";
import type { Span } from "../../plan/plan.js";
import { cleanTerminal } from "../../text/clean-terminal.js";
import { Lines } from "../../text/lines.js";
import type { FileDiff } from "./parse-diff.js";

/** Writes the rest of a `--color-words` diff as `--word-diff` would. */
export function spellColouredWords(lines: Lines, from: number): Span[] {
  const original = new Lines(lines.original, lines.original);
  const spelt = lines.original
    .slice(original.start(from))
    .replace(/\x1b\[3([12])m([^\x1b\n]*)/g, (_, colour, words) => (colour === "1" ? `[-${words}-]` : `{+${words}+}`));
  return [{ kind: "reshape", from, to: lines.count, parts: [cleanTerminal(spelt)] }];
}

/** In a file whose lines do not all end alike, writes `^M` after those that end in CRLF, as git does in a pager. */
export function spellLineEnds(lines: Lines, files: readonly FileDiff[], spans: Span[]): Span[] {
  if (lines.original.length === lines.text.length || !lines.original.includes("\r")) return spans;
  const original = new Lines(lines.original, lines.original);
  const marked = new Set<number>();
  for (const { body, to } of files) {
    const quoted: number[] = [];
    for (let line = body; line < to; line++) {
      // A last line with no line break has no ending to compare.
      if ("+- ".includes(lines.text[lines.start(line)]!) && lines.text[lines.start(line + 1)] !== "\\")
        quoted.push(line);
    }
    const returns = quoted.filter((line) => /\r(?:\x1b\[m)?$/.test(original.get(line)));
    if (returns.length < quoted.length) for (const line of returns) marked.add(line);
  }
  if (marked.size === 0) return spans;
  const spelt = (line: number): string => `${lines.get(line)}${marked.has(line) ? "^M" : ""}\n`;
  return spans.map((span) =>
    span.kind === "show"
      ? { ...span, kind: "reshape", parts: upTo(span.to - span.from).map((at) => spelt(span.from + at)) }
      : span,
  );
}
