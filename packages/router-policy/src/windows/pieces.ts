import { stripVTControlCharacters } from "node:util";
import { failuresIn, isFailure, Lines, type Plan, wholeCharacter } from "@pith/reducer-core";
import type { Window } from "./split.js";

/** A line of the whole output that is still to be shown, or part of a very long one. */
export interface Piece {
  text: string;
  /** Counted from 0. */
  line: number;
  /** Characters of the whole output, `end` excluded. It takes in the line break if the piece ends its line. */
  start: number;
  end: number;
  startsLine: boolean;
  endsLine: boolean;
}

/** A longer line is kept only at its ends and around its failures. */
const LONG_LINE = 2000;
const EXCERPT = 200;

/** The lines that a plan shows in some form. */
export function shownLines(lines: Lines, plan: Plan): number[] {
  const shown = new Uint8Array(lines.count);
  for (const span of plan) {
    if (span.kind === "fold") continue;
    shown.fill(1, span.from, span.to);
    for (const part of span.kind === "reshape" ? span.parts : []) {
      if (typeof part === "string") continue;
      const [first, last] = [lines.lineAt(part.start), lines.lineAt(part.end - 1)];
      // One character of slack, for the comma after a row.
      shown.fill(
        0,
        part.start <= lines.first(first) ? first : first + 1,
        part.end + 1 >= lines.end(last) ? last + 1 : last,
      );
    }
  }
  const numbers: number[] = [];
  for (let line = shown.indexOf(1); line >= 0; line = shown.indexOf(1, line + 1)) numbers.push(line);
  return numbers;
}

/** Those lines of a window, placed in the whole output. */
export function piecesOf(window: Window, lines: Lines, shown: readonly number[]): Piece[] {
  const raw = lines.text === window.text ? lines : new Lines(window.text, window.text);
  return shown.flatMap((line) => {
    const start = raw.start(line);
    const end = Math.min(raw.start(line + 1), window.text.length);
    const piece = (text: string, from: number, to: number): Piece => ({
      // A slice would keep its whole window in memory.
      text: Buffer.from(text).toString(),
      line: window.line + line,
      start: window.offset + from,
      end: window.offset + to,
      startsLine: from === start && (line > 0 || window.startsLine),
      endsLine: to === end && (window.text[end - 1] === "\n" || window.isLast),
    });
    const text = lines.get(line);
    if (text.length <= LONG_LINE) return piece(text, start, end);
    const whole = window.text.slice(start, end);
    return excerpts(whole).map(([from, to]) =>
      piece(
        stripVTControlCharacters(whole.slice(from, to))
          .replace(/[\r\n]/g, " ")
          .trimEnd(),
        start + from,
        start + to,
      ),
    );
  });
}

function excerpts(text: string): Array<[from: number, to: number]> {
  const whole = (at: number): number => wholeCharacter(text, at);
  const ranges: Array<[number, number]> = [];
  for (const centre of [0, ...failuresIn(text), text.length]) {
    const from = whole(Math.max(centre - EXCERPT, ranges.at(-1)?.[1] ?? 0));
    if (centre >= from) ranges.push([from, whole(Math.min(centre + EXCERPT, text.length))]);
  }
  return ranges.filter(([from, to]) => from < to);
}

/** Lines after a failure, which give its place and values. */
const AFTER_FAILURE = 5;
const AT_ENDS = 10;

/**
 * The last resort, for more failures than any view can hold. Keeps what fits in `room`: the output's end, the first
 * failure of each kind, its start, and then other failures from the first on.
 */
export function thin(pieces: readonly Piece[], room: number, cost: (piece: Piece) => number): Piece[] {
  const kinds = new Set<string>();
  const ranks = pieces.map((_, at): number => (at < AT_ENDS ? 3 : 5));
  pieces.forEach(({ text }, at) => {
    if (!isFailure(text.trimStart())) return;
    const kind = text.replace(/\w*\d\w*/g, "");
    ranks[at] = Math.min(ranks[at]!, kinds.has(kind) ? 4 : 1);
    if (kinds.has(kind)) return;
    kinds.add(kind);
    for (let next = at + 1; next <= at + AFTER_FAILURE && next < ranks.length; next++) ranks[next] = 2;
  });
  ranks.fill(0, -Math.min(AT_ENDS, Math.ceil(room / cost(pieces.at(-1)!) / 4)));
  let left = room;
  return [...pieces.keys()]
    .sort((a, b) => ranks[a]! - ranks[b]! || a - b)
    .filter((at) => {
      left -= cost(pieces[at]!);
      return left >= 0;
    })
    .sort((a, b) => a - b)
    .map((at) => pieces[at]!);
}
