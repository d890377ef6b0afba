/** Lines that are part of a larger output, and that marks name by their places in it. */
import { bytesOf } from "@pith/ccr-cache/platform";
import { Lines, type Plan, renderSpan, type Span } from "@pith/reducer-core";
import type { Place, Window } from "./windows.js";

/** What a plan made of the output from one place up to the next piece's. The text of a fold is its label. */
export interface Piece extends Place {
  kind: Span["kind"];
  text: string;
}

const IN_PARTS = "[read in parts: a count or a range is of its own part]";

abstract class Part extends Lines {
  abstract placeOf(line: number): Place;

  override nameLines(from: number, to: number): string {
    const [start, end] = [this.placeOf(from), this.placeOf(to)];
    return start.startsLine && end.startsLine ? `${start.line + 1}-${end.line}` : `c${start.offset + 1}-${end.offset}`;
  }

  /** One piece for each shown line and each other span. */
  piecesOf(plan: Plan, kindOf = (_line: number): Span["kind"] => "show"): Piece[] {
    // A slice would keep its whole window in memory.
    const piece = (kind: Span["kind"], line: number, text: string): Piece => ({
      ...this.placeOf(line),
      kind,
      text: bytesOf(text).toString(),
    });
    return plan.flatMap((span) => {
      const { from, to } = span;
      if (span.kind === "fold") return piece("fold", from, span.label.replace(/, .*/, ""));
      if (span.kind === "show")
        return Array.from({ length: to - from }, (_, at) => piece(kindOf(from + at), from + at, this.get(from + at)));
      return piece(to - from > 1 || this.count === 1 ? "reshape" : "show", from, renderSpan(this, span).trimEnd());
    });
  }
}

export class WindowLines extends Part {
  private readonly raw: Lines;

  constructor(
    private readonly window: Window,
    private readonly json?: Window["json"],
  ) {
    super(json?.text ?? window.text);
    this.raw = new Lines(window.text, window.text);
  }

  /** With `count`, the window's end. That is no line's start if the window was cut inside one. */
  placeOf(line: number): Place {
    const { text, line: before, offset, startsLine } = this.window;
    const start = Math.min(this.raw.start(line), text.length);
    return {
      line: before + line,
      offset: offset + start,
      startsLine: line === 0 ? startsLine : text[start - 1] === "\n",
    };
  }

  override nameCharacters(start: number, end: number): string {
    const shift = this.window.offset - (this.json?.shift ?? 0);
    return super.nameCharacters(start + shift, end + shift);
  }
}

/** Has a line for each piece, whatever line breaks the piece holds. */
export class Excerpt extends Part {
  /** The folds that the pieces came with, and the reshapes, which are too dense to rank as lines. */
  readonly plan: Plan;

  constructor(
    private readonly pieces: readonly Piece[],
    private readonly last: Place,
  ) {
    const text = pieces.map((piece) => `${piece.text}\n`).join("");
    const breaks = new Int32Array(pieces.length + 1);
    for (const [at, piece] of pieces.entries()) breaks[at + 1] = breaks[at]! + piece.text.length + 1;
    super(text, text, pieces.some(({ kind }) => kind === "reshape") ? IN_PARTS : undefined, breaks);
    this.plan = pieces.map(({ kind, text: label }, from) => ({ kind, from, to: from + 1, label, parts: [] }));
  }

  placeOf(line: number): Place {
    return this.pieces[line] ?? this.last;
  }

  override piecesOf(plan: Plan): Piece[] {
    return super.piecesOf(plan, (line) => this.pieces[line]!.kind);
  }
}
