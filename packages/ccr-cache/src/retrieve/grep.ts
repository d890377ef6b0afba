/**
 * Searches an original a chunk at a time and prints as `grep -n` does: `12:` before a match, `13-` before context and
 * `--` between groups. A very long line gives excerpts, each with the character range that fetches it: `1:c301-520:`.
 */
import stripAnsi from "strip-ansi";
import { bytesOf, searchPattern, withDeadline } from "#platform";
import { StoreError } from "../store-error.js";
import { decode, outside, type Range } from "./range.js";

/** Above any line that a person wrote, such as a long compiler command; below a minified document. */
const LONG_LINE = 2000;
/** Characters on each side of a match in a long line: about one JSON record. */
const MARGIN = 100;
/** A line is searched in pieces past this, so that an endless one needs no more memory than others. */
const LONGEST_PIECE = 2 ** 23;
/** Pieces overlap by this much, so that a match across their border is found. */
const OVERLAP = 1000;
/** A pattern gets 2 s and a further second for each 5 million characters, which ordinary ones beat twenty times over. */
const BASE_MS = 2000;
const MS_PER_CHARACTER = 1 / 5000;

export interface Search {
  pattern: string;
  ignoreCase: boolean;
  context: number;
  range: Range | undefined;
  firstLine: number;
}

export function* grep(chunks: Iterable<Uint8Array>, search: Search): Generator<Uint8Array> {
  // Made once the chunks are being read, so that a bad pattern leaves no file open.
  let searcher: Searcher;
  let allowance = BASE_MS;
  const timed = (characters: number, step: () => void): Buffer => {
    allowance += characters * MS_PER_CHARACTER;
    const started = Date.now();
    try {
      withDeadline(allowance, step);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      throw new StoreError("slow-pattern", "the pattern takes too long; drop nested repeats and a leading .*");
    }
    allowance -= Date.now() - started;
    return bytesOf(searcher.output.splice(0).join(""));
  };
  for (const text of decode(chunks)) {
    searcher ??= new Searcher(search);
    yield timed(text.length, () => searcher.feed(text));
    if (searcher.isPastRange) return;
  }
  yield timed(0, () => searcher.end());
}

class Searcher {
  readonly output: string[] = [];
  readonly #regex: RegExp;
  readonly #context: number;
  readonly #range: Range | undefined;
  readonly #firstLine: number;
  /** The unfinished line, its number, and the characters before it. */
  #pending = "";
  #line: number;
  #offset = 0;
  /** The characters before which no excerpt may start, because they have been shown. */
  #shownUpTo = 0;
  #before: Array<[line: number, offset: number, text: string]> = [];
  #owedAfter = 0;
  #lastPrinted = 0;

  constructor({ pattern, ignoreCase, context, range, firstLine }: Search) {
    try {
      this.#regex = searchPattern(pattern, ignoreCase ? "gis" : "gs");
    } catch (error) {
      if (error instanceof StoreError) throw error;
      const reason = (error as Error).message.split(": ").at(-1)!.toLowerCase();
      throw new StoreError("bad-pattern", `the pattern is not a JavaScript regular expression: ${reason}`);
    }
    this.#context = context;
    this.#range = range;
    this.#firstLine = firstLine;
    this.#line = firstLine;
  }

  get isPastRange(): boolean {
    return this.#range !== undefined && (this.#range.unit === "lines" ? this.#line : this.#offset) > this.#range.last;
  }

  feed(text: string): void {
    let at = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", at)) {
      this.#finishLine(this.#pending + text.slice(at, end));
      at = end + 1;
    }
    this.#pending += text.slice(at);
    if (this.#pending.length <= LONGEST_PIECE) return;
    this.#search(this.#pending);
    this.#offset += this.#pending.length - OVERLAP;
    this.#pending = this.#pending.slice(-OVERLAP);
  }

  end(): void {
    const characters = this.#offset + this.#pending.length;
    if (this.#pending) this.#finishLine(this.#pending);
    const count = this.#range?.unit === "lines" ? this.#line - 1 : characters;
    if (this.#range && this.#range.first > count) throw outside(this.#range, count, this.#firstLine);
  }

  #finishLine(text: string): void {
    this.#search(text);
    this.#offset += text.length + 1;
    this.#line++;
    this.#pending = "";
  }

  #search(whole: string): void {
    const range = this.#range;
    let text = whole;
    let offset = this.#offset;
    if (range?.unit === "lines" && (this.#line < range.first || this.#line > range.last)) return;
    if (range?.unit === "characters") {
      if (offset >= range.last || offset + whole.length < range.first) return;
      text = whole.slice(Math.max(0, range.first - 1 - offset), range.last - offset);
      offset = Math.max(offset, range.first - 1);
    }

    if (this.#matches(text)) {
      for (const earlier of this.#before.splice(0).slice(-this.#context)) this.#printContext(...earlier);
      if (text.length > LONG_LINE) this.#printExcerpts(offset, text);
      else this.#print(this.#line, `:${text}`);
      this.#owedAfter = this.#context;
    } else if (this.#owedAfter > 0) {
      this.#owedAfter--;
      this.#printContext(this.#line, offset, text);
    } else if (this.#context > 0) {
      if (this.#before.length >= 2 * this.#context) this.#before.splice(0, this.#context);
      this.#before.push([this.#line, offset, text]);
    }
  }

  /** A pattern is written from the view, which has no colour codes or carriage returns, so it may match either form. */
  #matches(text: string): boolean {
    if (text.search(this.#regex) >= 0) return true;
    if (!text.endsWith("\r") && !text.includes("\x1b")) return false;
    return stripAnsi(text).replace(/\r$/, "").search(this.#regex) >= 0;
  }

  #printExcerpts(offset: number, text: string): void {
    const regex = this.#regex;
    regex.lastIndex = Math.max(0, this.#shownUpTo - offset);
    let match = regex.exec(text);
    // The line matched only without its colour codes, so there is no place to point at.
    if (!match && this.#lastPrinted !== this.#line) this.#print(this.#line, `:${excerpt(offset, text, 0, LONG_LINE)}`);
    while (match) {
      const start = Math.max(0, match.index - MARGIN);
      let end: number;
      do {
        end = Math.min(match.index + match[0].length + MARGIN, match.index + LONG_LINE);
        regex.lastIndex = Math.max(regex.lastIndex, match.index + 1);
        match = regex.exec(text);
      } while (match && match.index < end + MARGIN && end - start < LONG_LINE);
      this.#print(this.#line, `:${excerpt(offset, text, start, end)}`);
      this.#shownUpTo = offset + Math.min(end, text.length) - MARGIN;
    }
  }

  #printContext(line: number, offset: number, text: string): void {
    this.#print(line, `-${text.length > LONG_LINE ? excerpt(offset, text, 0, 2 * MARGIN) : text}`);
  }

  #print(line: number, rest: string): void {
    // What a host wrote before a file's first line is no part of the file.
    if (line < 1) return;
    if (this.#context > 0 && this.#lastPrinted > 0 && line > this.#lastPrinted + 1) this.output.push("--\n");
    this.output.push(`${line}${rest}\n`);
    this.#lastPrinted = line;
  }
}

/** Widened where it would split a surrogate pair. */
function excerpt(offset: number, text: string, from: number, to: number): string {
  const splitsPair = (at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xdc00;
  const start = splitsPair(from) ? from - 1 : from;
  const end = Math.min(text.length, splitsPair(to) ? to + 1 : to);
  return `c${offset + start + 1}-${offset + end}:${text.slice(start, end)}`;
}
