/**
 * What is known of each line, in flat arrays. Margins and openings are read for every line. Its other characters are
 * read once, in one pass that gives its hashes, its fields and its flags, and only if no rule or reducer took it first.
 */

import { codesOf, integers, lengthened } from "../scratch/scratch.js";
import { type Findings, isFailure, mayFail, opensFailure, Stem, templateHash } from "../signals.js";
import { Code, isLetter, isSmallLetter } from "./code.js";
import type { Lines } from "./lines.js";
import { endOfMatch, tableOf } from "./match-at.js";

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
}

/**
 * What a runner of several jobs puts before each job's lines: turbo's `web:test: `, pnpm's `apps/web test: `, Compose's
 * `db-1  | `, BuildKit's `#12 0.345 `, valgrind's `==1004== `, concurrently's `[1] ` and Heroku-style `remote: `.
 */
const JOB_PREFIX =
  /(?:@?[a-z][\w./-]*:[a-z][\w:-]*:|(?:\.|[\w.-]+(?:\/[\w.-]+)+) [a-z][\w:-]*:|[a-z][\w.-]*[-_]\d+ +\||#\d+ \d+\.\d+|==\d+==|\[\d\]|remote:)(?: |$)/my;
const USUAL_PREFIX_OPENERS = tableOf("abcdefghijklmnopqrstuvwxyz@.#=[");
/** The job, step and time with which `gh` opens a step. */
const STEP_PREFIX = /[^\t\n]+\t[^\t\n]+\t\ufeff?\d\S+Z /y;
/** Times, as ISO 8601, syslog, access logs, logfmt, klog, Redis and the kernel write them. They are no part of a hash. */
const TIME =
  /\[?(?:\d{4}[-/.]\d\d[-/.]\d\d[T _]|\d\d?[-/ ][A-Z][a-z]{2}[-/ ]\d{4}[: ]|(?:[A-Z][a-z]{2} )?[A-Z][a-z]{2} [ \d]\d |[IWEF]\d{4} )?\d\d:\d\d:\d\d(?:[.,]\d+)?|[\da-f.:]+ - \S+ \[[^\]\n]{12,30}\]|(?:time|ts|t|timestamp)="?\d{4}[^\s"]*|\[ *\d+\.\d+\]|\d+:[MCSX] \d\d \w{3} \d{4} [\d:.]+/y;
const LEVEL =
  /\[?(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL)\b|\[(?:trace|debug|info|warn(?:ing)?|error)\]|(?:level|lvl)=|\{.{0,120}?"(?:level|severity)":/y;
const GUTTER = /[>❯×]? *[\d ]*[|│]/y;
/** What a match of each of the last three patterns can begin with, in ASCII. */
const OPENERS = {
  time: tableOf("0123456789[.:abcdeftABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  level: tableOf("[{lCDEFINTW"),
  gutter: tableOf("0123456789>|"),
};
/** More numbers than this in a line are a dump, and only counted. */
export const MOST_FIELDS = 24;
/** The `code` of a blank line. */
export const BLANK = -1;
/** Patterns see this much of each end of a line, which bounds their cost on an endless one. */
const MATCHED_END = 1000;
/** The characters of ASCII after the space. */
const PRINTABLE = 95;
/** Wrapped prose stays below this. A longer line may have data in it. */
const LONGEST_SENTENCE_LINE = 200;

export class Scan {
  /** Where each line begins after its job prefix. */
  readonly margin: Int32Array;
  /** Where each line's text begins, after its job prefix and indentation. */
  readonly body: Int32Array;
  private readonly first: Int32Array;
  readonly flags: Int32Array;
  /** For a scanned line: the hashes of its text after any time, and where its fields are in `findings.fields`. */
  readonly template: Int32Array;
  readonly exact: Int32Array;
  private readonly firstField: Int32Array;
  readonly fieldCount: Int32Array;
  private readonly findings: Findings;
  readonly codes: Uint16Array;

  constructor(readonly lines: Lines) {
    this.codes = lines.codes = codesOf(lines.text);
    this.margin = this.column();
    this.body = this.column();
    this.first = this.column();
    this.flags = this.column();
    this.template = this.column();
    this.exact = this.column();
    this.firstField = this.column();
    this.fieldCount = this.column();

    this.findings = { exact: 0, stems: 0, fields: integers(lines.count * 2 + MOST_FIELDS), fieldsFound: 0 };
    this.findMargins();
  }

  private findMargins(): void {
    const { lines, codes, margin: margins, body, first: firsts, flags } = this;
    const { count, text, isStamped, breaks } = lines;
    let prefixed = false;
    let triedAbove = BLANK;
    for (let line = 0; line < count; line++) {
      const start = lines.start(line);
      const end = lines.end(line);
      let at = start;
      let first = at < end ? codes[at]! : BLANK;
      if (isStamped && start === breaks[line]) at = Math.max(at, endOfMatch(STEP_PREFIX, text, at));
      // Jobs print several lines at a time, so a prefix is only looked for where the next line starts the same way. Few
      // open with a digit or a capital, as a log's lines all do, so of such a run only the first line is tried.
      else if (
        prefixed ||
        (first > Code.space &&
          first !== triedAbove &&
          line + 1 < count &&
          startsAlike(codes, at, lines.start(line + 1)))
      ) {
        at = Math.max(at, endOfMatch(JOB_PREFIX, text, at));
        triedAbove = USUAL_PREFIX_OPENERS[first & 127] === 1 && first < Code.firstBeyondAscii ? BLANK : first;
      } else if (first !== triedAbove) triedAbove = BLANK;
      prefixed = at > start;
      const margin = at;
      if (prefixed) first = at < end ? codes[at]! : BLANK;
      while (first === Code.space || first === Code.tab) first = ++at < end ? codes[at]! : BLANK;
      margins[line] = margin;
      body[line] = at;
      firsts[line] = first;
      if (at > margin) flags[line] = Flag.indented;
      else if (at === start && (at === end || (isLetter(first) && opensWithWord(codes, at, end))))
        flags[line] = Flag.prose;
    }
  }

  protected column(): Int32Array {
    return integers(this.lines.count);
  }

  /** Returns all of a line's flags, scanning it if that has not been done. */
  scan(line: number): number {
    let flags = this.flags[line]!;
    if ((flags & Flag.scanned) !== 0 || this.isBlank(line)) return flags;
    const { findings, codes } = this;
    const { text } = this.lines;
    const body = this.body[line]!;
    // Of sentences, only the name of a month or a day opens a time.
    const isSentence = (flags & Flag.prose) !== 0 && codes[body + 3] !== Code.space;
    const first = isSentence ? Code.space : this.first[line]!;
    const isAscii = first < 128;
    const time = isAscii && OPENERS.time[first] === 1 ? endOfMatch(TIME, text, body) : -1;
    if (time >= 0 || (isAscii && OPENERS.level[first] === 1 && this.opens(line, LEVEL))) flags |= Flag.log;
    else if ((!isAscii || OPENERS.gutter[first] === 1) && this.opens(line, GUTTER)) flags |= Flag.gutter;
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
    if (findings.stems & Stem.failure ? isFailure(this.text(line)) : opensFailure(text, body, this.first[line]))
      flags |= Flag.failure;
    flags |=
      Flag.scanned | (findings.stems & ~Stem.note ? Flag.notable : 0) | (findings.stems & Stem.note ? Flag.note : 0);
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
    if (
      !this.has(line, Flag.scanned) &&
      !mayFail(this.codes, this.body[line]!, this.lines.end(line)) &&
      !opensFailure(this.lines.text, this.body[line]!, this.first[line])
    )
      return false;
    return (this.scan(line) & Flag.failure) !== 0;
  }

  /** A line's text without its job prefix, indentation and trailing spaces, for matching. Of a very long line, only both ends. */
  text(line: number): string {
    const { text } = this.lines;
    const start = this.body[line]!;
    const end = this.lines.end(line);
    if (end - start > 2 * MATCHED_END)
      return text.slice(start, start + MATCHED_END) + text.slice(end - MATCHED_END, end);
    const own = text.slice(start, end);
    return end > start && (this.codes[end - 1]! - Code.space - 1) >>> 0 < PRINTABLE ? own : own.trimEnd();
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

function startsAlike(codes: Uint16Array, a: number, b: number): boolean {
  return codes[a]! === codes[b]! && codes[a + 1]! === codes[b + 1]!;
}
