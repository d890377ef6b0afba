/**
 * A plan in the making. Each reducer looks at the lines that are still open and marks some of them, in flat arrays, so
 * none copies the text. `toPlan` then turns runs of marks into spans.
 */

import type { Author, ReduceContext } from "../context.js";
import { Words } from "../odd/words.js";
import { findBorders } from "../records/borders.js";
import { CLAIMED, FOLDED, MarkedLines, OPEN, PINNED } from "../records/marked-lines.js";
import type { Lines } from "../text/lines.js";
import type { Reshape, Span } from "./plan.js";

/** What a run of folded lines is called, and who folded it. */
export interface Label {
  /** In the plural, since the mark puts a count before it if any line was counted. */
  text: string;
  by: Author;
  /** Such a line is shown after all if a line of the record that it heads is. */
  yields?: boolean;
}

export interface Job extends ReduceContext {
  /** The characters that the view may have, even if failures alone exceed the budget. */
  most: number;
  /**
   * `window`: one stretch of a larger output. `excerpt`: what is left of all its windows, whose lines are not to be cut.
   * Counts of either would not be true of the whole.
   * `read`: a file's text is in it, so only stretches that a rule knows are folded.
   */
  scope?: "window" | "excerpt" | "read" | undefined;
}

/** Runs of one character are few tokens, but hosts also limit characters. */
const MOST_CHARACTERS_PER_TOKEN = 6.5;

export class Draft extends MarkedLines {
  /** For a folded line: twice the index of its label, plus one if it counts as one of the things that the label names. */
  readonly folds: Int32Array = this.column();
  readonly labels: Label[] = [];
  /** New text for single shown lines. An empty one drops the line. */
  readonly rewrites = new Map<number, Reshape>();
  /** Stretch reducers' spans, by their first line. */
  readonly claims = new Map<number, { spans: readonly Span[]; by: Author }>();
  /** The flags of all the lines that were shown at the survey. */
  found: number | undefined;
  private readonly surveyed: Int32Array = this.column();
  private density: number | undefined;

  constructor(
    lines: Lines,
    readonly context: Job,
  ) {
    super(lines);
  }

  /** Scans the lines that are still shown and finds their records. */
  survey(): number {
    let found = 0;
    const { count } = this.lines;
    for (let line = 0, passed = 0; line <= count; line++) {
      if (line < count && (!this.isShown(line) || this.isBlank(line))) continue;
      while (passed <= line && passed < count) this.surveyed[passed++] = line;
      if (line < count) found |= this.scan(line);
    }
    findBorders(this);
    this.found = found;
    return found;
  }

  /** The first line from `line` on that was shown at the survey and is not blank, or the count of lines. */
  nextShown(line: number): number {
    return line < this.lines.count ? this.surveyed[line]! : line;
  }

  wordsOf(some: ArrayLike<number>): Words {
    return Words.ofLines(this.lines, some, (line) => this.margin[line]!);
  }

  get isPart(): boolean {
    return this.context.scope === "window" || this.context.scope === "excerpt";
  }

  /** The budget in characters of this text. */
  get room(): number {
    const { text } = this.lines;
    this.density ??= Math.min(MOST_CHARACTERS_PER_TOKEN, text.length / this.lines.tokens);
    return Math.min(this.context.budget * this.density, this.context.most);
  }

  /** Whether the lines still shown, less their prefixes, exceed the budget so many times over, or the hard limit. */
  isOver(times = 1): boolean {
    const { budget, most } = this.context;
    // Next to no text has fewer characters than tokens.
    if (this.lines.text.length <= Math.min(budget * times, most)) return false;
    if (this.lines.text.length <= this.room * times && this.lines.text.length <= most) return false;
    const { state, margin, lines } = this;
    let left = Math.floor(Math.min(this.room * times, most));
    // A fold's first lines stand for its mark, or for themselves if it is too short to be made.
    for (let line = 0, above = OPEN; line < state.length && left >= 0; above = state[line++]!) {
      if (state[line]! <= PINNED || (above <= PINNED && state[line] !== CLAIMED))
        left -= lines.end(line) + 1 - margin[line]!;
    }
    return left < 0;
  }

  /** Folds a line if it is open. */
  fold(line: number, label: Label, counted = true): void {
    if (this.state[line] !== OPEN) return;
    this.state[line] = FOLDED;
    const known = this.labels.indexOf(label);
    this.folds[line] = (known < 0 ? this.labels.push(label) - 1 : known) * 2 + (counted ? 1 : 0);
  }

  /** Folds the open lines of a range without counting them. */
  foldRange(from: number, to: number, label: Label): void {
    for (let line = from; line < to; line++) this.fold(line, label, false);
  }

  /** Folds a record whole, as one thing. What other labels counted inside it is no longer worth naming. */
  foldRecord(from: number, to: number, label: Label, counted = true): void {
    for (let line = from; line < to; line++) {
      if (this.state[line] === FOLDED) this.state[line] = OPEN;
      this.fold(line, label, counted && line === from);
    }
  }

  labelOf(line: number): Label | undefined {
    return this.state[line] === FOLDED ? this.labels[this.folds[line]! >>> 1] : undefined;
  }

  /** Gives a line new text, for as long as it is shown. */
  rewrite(line: number, ...parts: Reshape["parts"]): void {
    this.rewrites.set(line, { kind: "reshape", from: line, to: line + 1, parts });
  }

  /** Adds to the end of a line, for as long as it is shown. */
  append(line: number, text: string): void {
    this.rewrite(line, ...(this.rewrites.get(line)?.parts ?? [this.lines.get(line)]), text);
  }

  /** Hands a stretch to a stretch reducer's spans, over whatever marks it had. */
  claim(spans: readonly Span[], by: Author): void {
    const { from } = spans[0]!;
    this.state.fill(CLAIMED, from, spans.at(-1)!.to);
    this.claims.set(from, { spans, by });
  }
}
