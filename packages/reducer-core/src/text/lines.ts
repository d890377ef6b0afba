import { codesOf } from "#codes-of";
import { lengthened } from "../group-by.js";
import { cleanTerminal } from "./clean-terminal.js";
import { Code } from "./code.js";
import { PADDING } from "./match-at.js";
import { sampleTokens } from "./tokens.js";

/** Few texts have shorter lines on average, so their index is seldom made twice. */
const USUAL_LINE = 24;

/** Where each line starts, and one past the line break that the last line has or would have. */
function indexLines(text: string, original: string): Int32Array {
  let starts: Int32Array = new Int32Array(16 + Math.floor(text.length / USUAL_LINE));
  let count = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    starts[count++] = at + 1;
    if (count === starts.length) starts = lengthened(starts, count * 4);
  }
  // A last line of nothing but escapes is empty here, but it is still a line of the original.
  if (original !== "" && !original.endsWith("\n")) starts[count++] = text.length + 1;
  return starts.subarray(0, count);
}

/** A text indexed once into lines. Lines are counted from 0, and offsets are into `text`. */
export class Lines {
  readonly count: number;
  private units: Uint16Array | undefined = undefined;
  private sampled: number | undefined = undefined;

  constructor(
    /** What the tool printed. */
    readonly original: string,
    /** The same lines without escapes, overwritten frames or CRLF. */
    readonly text: string = cleanTerminal(original),
    /** Says what else is left out of every line. It heads the view, which then needs a stored original. */
    readonly note?: string,
    readonly breaks: Int32Array = indexLines(text, original),
    /** Where each line starts once its timestamp, which is in `text` but never shown, is passed over. */
    readonly starts: Int32Array = breaks,
  ) {
    this.count = breaks.length - 1;
  }

  /** The code units of `text`, and a few zeros. V8 has a dozen kinds of string, and `charCodeAt` asks each time which it has. */
  get codes(): Uint16Array {
    this.units ??= codesOf(this.text, PADDING);
    return this.units;
  }

  /** An estimate for all of `text`. */
  get tokens(): number {
    this.sampled ??= sampleTokens(this.text);
    return this.sampled;
  }

  get isStamped(): boolean {
    return this.starts !== this.breaks;
  }

  /** Also defined for `count`, so that `start(to) - start(from)` is the size of a range. */
  start(line: number): number {
    return this.starts[line]!;
  }

  /** The offset of the line's break. */
  end(line: number): number {
    return this.breaks[line + 1]! - 1;
  }

  /** The offset of the line's first character that is no space or tab; `end(line)` for a blank line. */
  first(line: number): number {
    let at = this.starts[line]!;
    for (let code = this.text.charCodeAt(at); code === Code.space || code === Code.tab; )
      code = this.text.charCodeAt(++at);
    return at;
  }

  indent(line: number): number {
    return this.first(line) - this.start(line);
  }

  isBlank(line: number): boolean {
    return this.first(line) >= this.end(line);
  }

  /** The line's text, without its break. */
  get(line: number): string {
    return this.text.slice(this.start(line), this.end(line));
  }

  /** The lines of a range, with their breaks. */
  slice(from: number, to: number): string {
    if (!this.isStamped) return this.text.slice(this.start(from), this.start(to));
    let text = "";
    for (let line = from; line < to; line++)
      text += this.breaks[line + 1]! > this.text.length ? this.get(line) : `${this.get(line)}\n`;
    return text;
  }

  /** The line that holds an offset. */
  lineAt(offset: number): number {
    let low = 0;
    let high = this.count - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (this.breaks[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** How a mark names some lines. Lines that are part of a larger output name them by their place in that. */
  nameLines(from: number, to: number): string {
    return `${from + 1}-${to}`;
  }

  /** How a mark names some characters of `original`. */
  nameCharacters(start: number, end: number): string {
    return `c${start + 1}-${end}`;
  }
}
