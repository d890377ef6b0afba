/**
 * What is known of each line, in flat arrays. Margins and openings are read for every line. Its other characters are
 * read once, in one pass that gives its hashes, its fields and its flags, and only if no rule or reducer took it first.
 */

import { OPENING_GATES } from "../generated/gates.js";
import { lengthened } from "../group-by.js";
import { hasFailureWord, Stem } from "../signals.js";
import { Code, isLetter, isSmallLetter, isWhitespace } from "./code.js";
import type { Lines } from "./lines.js";
import { Margins } from "./margins.js";
import { endOfMatch } from "./match-at.js";
import { Gated, OPENINGS, Opening } from "./openings.js";
import { type Findings, mayFail, templateHash } from "./template.js";

export enum Flag {
  /** It is blank or opens as a sentence does, with a plain word, a space and no option. No frame, place or row does. */
  prose = 1,
  scanned = 2,
  failure = 4,
  /** It begins with a time or a level. */
  log = 8,
  /** It has a number or an id. */
  field = 16,
  indented = 32,
  /** Set with the records: the heading of a failed test, and of a section under a separator. */
  test = 64,
  section = 128,
  /** A compiler's or a linter's message. */
  diagnostic = 256,
  /** It may have a word of trouble or be a summary. No other line does. */
  notable = 512,
  /** It opens as quoted source does, with a bar after at most a mark and numbers. */
  gutter = 1024,
  /** It may be a compiler's note. No other line is. */
  note = 2048,
  /** It may have a word of trouble or of failure. No other line does. */
  troubled = 4096,
}

const GATES = Uint16Array.from(OPENING_GATES);
/** What a program logs at these levels is no failure of its own, whatever it says. */
const DEBUG_LEVEL = /[^\nA-Za-z]*(?:Z[^\nA-Za-z]*)?(?:level=)?(?:debug|trace)\b/iy;
/** More numbers than this in a line are a dump, and only counted. */
export const MOST_FIELDS = 24;
/** The `code` of a blank line. */
const BLANK = -1;
/** Patterns see this much of each end of a line, which bounds their cost on an endless one. */
const MATCHED_END = 1000;
/** So far a search goes at once. */
const SEARCHED = 4000;
/** Wrapped prose stays below this. A longer line may have data in it. */
const LONGEST_SENTENCE_LINE = 200;

/** Of this class and those that extend it. One block of memory for all takes less time than one for each. */
const COLUMNS = 17;

export class Scan {
  private readonly block: ArrayBuffer;
  private columns = 0;
  /** For each text that was searched for, the last stretch in which none begins. */
  private readonly clear = new Map<string, { from: number; to: number }>();
  /** Where each line begins after its job prefix. */
  readonly margin: Int32Array;
  /** Where each line's text begins, after its job prefix and indentation. */
  readonly body: Int32Array;
  private readonly first: Int32Array;
  /** With these and `first`, most passes need not go back to a line's text, which may be out of the cache. */
  private readonly seconds: Int32Array;
  private readonly lasts: Int32Array;
  /** Once asked for: a bit for each `Opening` that the line may have, and one more. */
  private readonly gates: Int32Array;
  readonly flags: Int32Array;
  /** For a scanned line: the hashes of its text after any time, and where its fields are in `findings.fields`. */
  readonly template: Int32Array;
  readonly exact: Int32Array;
  private readonly firstField: Int32Array;
  readonly fieldCount: Int32Array;
  private readonly findings: Findings;
  readonly codes: Uint16Array;

  constructor(readonly lines: Lines) {
    this.codes = lines.codes;
    this.block = new ArrayBuffer(COLUMNS * 4 * lines.count);
    this.margin = this.column();
    this.body = this.column();
    this.first = this.column();
    this.seconds = this.column();
    this.lasts = this.column();
    this.gates = this.column();
    this.flags = this.column();
    this.template = this.column();
    this.exact = this.column();
    this.firstField = this.column();
    this.fieldCount = this.column();

    this.findings = { exact: 0, stems: 0, fields: new Int32Array(lines.count * 2 + MOST_FIELDS), fieldsFound: 0 };
    this.readOpenings();
  }

  private readOpenings(): void {
    const { lines, codes, body, first: firsts, seconds, lasts, flags } = this;
    const margins = new Margins(lines, codes);
    for (let line = 0; line < lines.count; line++) {
      const start = lines.start(line);
      const end = lines.end(line);
      const margin = margins.of(line);
      let at = margin;
      let first = at < end ? codes[at]! : BLANK;
      while (first === Code.space || first === Code.tab) first = ++at < end ? codes[at]! : BLANK;
      this.margin[line] = margin;
      body[line] = at;
      firsts[line] = first;
      seconds[line] = codes[at + 1]!;
      if (first !== BLANK) lasts[line] = codes[Math.max(this.textEnd(line) - 1, at)]!;
      if (at > margin) flags[line] = Flag.indented;
      else if (at === start && (at === end || (isLetter(first) && opensWithWord(codes, at, end))))
        flags[line] = Flag.prose;
    }
  }

  protected column(): Int32Array {
    return new Int32Array(this.block, this.columns++ * 4 * this.lines.count, this.lines.count);
  }

  /** Returns all of a line's flags, scanning it if that has not been done. */
  scan(line: number): number {
    let flags = this.flags[line]!;
    if ((flags & Flag.scanned) !== 0 || this.isBlank(line)) return flags;
    const { findings, codes } = this;
    const { text } = this.lines;
    const body = this.body[line]!;
    const time = this.mayBe(line, Opening.time) ? endOfMatch(OPENINGS[Opening.time], text, body) : -1;
    if (time >= 0 || this.is(line, Opening.level)) flags |= Flag.log;
    else if (this.is(line, Opening.gutter)) flags |= Flag.gutter;
    const firstField = findings.fieldsFound;
    if (firstField + MOST_FIELDS > findings.fields.length)
      findings.fields = lengthened(findings.fields, findings.fields.length * 3);
    this.firstField[line] = firstField;
    this.template[line] = templateHash(codes, Math.max(body, time), this.lines.end(line), findings);
    this.exact[line] = findings.exact;
    const fieldCount = findings.fieldsFound - firstField;
    findings.fieldsFound = firstField + Math.min(fieldCount, MOST_FIELDS);
    this.fieldCount[line] = fieldCount;
    if (fieldCount > 0) flags |= Flag.field;
    const { stems } = findings;
    const fails = this.is(line, Opening.failure) || (stems & Stem.failure && hasFailureWord(this.text(line), stems));
    if (fails && !(flags & Flag.log && endOfMatch(DEBUG_LEVEL, text, Math.max(body, time)) >= 0)) flags |= Flag.failure;
    if (stems & (Stem.failure | Stem.trouble)) flags |= Flag.troubled | Flag.notable;
    if (stems & Stem.summary) flags |= Flag.notable;
    flags |= stems & Stem.note ? Flag.scanned | Flag.note : Flag.scanned;
    this.flags[line] = flags;
    return flags;
  }

  /** The offset of one of the first `MOST_FIELDS` fields of a scanned line. */
  fieldStart(line: number, field: number): number {
    return this.findings.fields[this.firstField[line]! + field]!;
  }

  has(line: number, flag: number): boolean {
    return (this.flags[line]! & flag) !== 0;
  }

  fails(line: number): boolean {
    const isPlain = !this.has(line, Flag.scanned) && !mayFail(this.codes, this.body[line]!, this.lines.end(line));
    return (!isPlain || this.is(line, Opening.failure)) && (this.scan(line) & Flag.failure) !== 0;
  }

  private mayBe(line: number, opening: Opening): boolean {
    this.gates[line] ||= this.gatesAt(this.body[line]!);
    return ((this.gates[line]! >>> opening) & 1) === 1;
  }

  private gatesAt(at: number): number {
    let gates = -1;
    for (let place = 0; place < Gated.characters; place++)
      gates &= GATES[place * Gated.row + Math.min(this.codes[at + place]!, Code.firstBeyondAscii)]!;
    return gates | (1 << 16);
  }

  /** Whether `text(line)` opens so. */
  is(line: number, opening: Opening): boolean {
    return this.mayBe(line, opening) && this.opens(line, OPENINGS[opening]);
  }

  /** Whether the line's first word has a colon or a parenthesis, as a place does. */
  mayOpenWithPlace(line: number): boolean {
    let at = this.body[line]!;
    let code = this.codes[at]!;
    while (code > Code.space && code !== Code.colon && code !== Code.openParenthesis) code = this.codes[++at]!;
    return code > Code.space;
  }

  /** The second character of `text(line)`. */
  second(line: number): number {
    return this.seconds[line]!;
  }

  /** The last character of `text(line)`. */
  last(line: number): number {
    return this.lasts[line]!;
  }

  private textEnd(line: number): number {
    let end = this.lines.end(line);
    while (end > this.body[line]! && isWhitespace(this.codes[end - 1]!)) end--;
    return end;
  }

  /** A line's text without its job prefix, indentation and trailing spaces, for matching. Of a very long line, only both ends. */
  text(line: number): string {
    const { text } = this.lines;
    const start = this.body[line]!;
    const end = this.textEnd(line);
    if (end - start > 2 * MATCHED_END)
      return text.slice(start, start + MATCHED_END) + text.slice(end - MATCHED_END, end);
    return text.slice(start, end);
  }

  /** Whether a line may have a short text. Lines are asked about in order, and one search then rules out many. */
  mayHave(line: number, needle: string): boolean {
    const from = this.body[line]!;
    let clear = this.clear.get(needle);
    if (clear === undefined || from < clear.from || from > clear.to) {
      const at = this.lines.text.slice(from, from + SEARCHED).indexOf(needle);
      clear = { from, to: from + (at < 0 ? SEARCHED - needle.length : at) };
      this.clear.set(needle, clear);
    }
    return clear.to < this.lines.end(line);
  }

  /** The very text that `exact` is a hash of. Two lines are the same only if this is. */
  message(line: number): string {
    const time = this.is(line, Opening.time) ? OPENINGS[Opening.time].lastIndex : -1;
    return this.lines.text.slice(Math.max(time, this.body[line]!), this.lines.end(line));
  }

  /** Whether a sticky pattern matches at the start of `text(line)`. Copies nothing. */
  opens(line: number, pattern: RegExp): boolean {
    return line < this.lines.count && endOfMatch(pattern, this.lines.text, this.body[line]!) >= 0;
  }

  /** The first character of `text(line)`, or `BLANK`. */
  code(line: number): number {
    return this.first[line]!;
  }

  indent(line: number): number {
    return this.body[line]! - this.margin[line]!;
  }

  isBlank(line: number): boolean {
    return this.first[line] === BLANK;
  }

  /** The characters of a line as it is shown, with its break. */
  size(line: number): number {
    return this.lines.end(line) + 1 - this.lines.start(line);
  }

  /** One past the last line after `line` that is indented deeper than it. Blank lines do not end the block. */
  blockEnd(line: number): number {
    const indent = this.indent(line);
    let end = line + 1;
    for (let next = end; next < this.lines.count; next++) {
      if (this.isBlank(next)) continue;
      if (this.indent(next) <= indent) break;
      end = next + 1;
    }
    return end;
  }
}

/** For a line that opens with a letter. */
function opensWithWord(codes: Uint16Array, start: number, end: number): boolean {
  if (end - start > LONGEST_SENTENCE_LINE) return false;
  let at = start;
  let code: number = Code.a;
  while (isSmallLetter(code) && ++at + 2 <= end) code = codes[at]!;
  if (code === Code.comma || code === Code.stop) code = codes[++at]!;
  return at + 1 < end && code === Code.space && codes[at + 1]! > Code.minus;
}
