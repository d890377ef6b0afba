/**
 * Says where the fields of free text are: log lines, YAML, code, paths. A line's shape is its punctuation and where it has
 * numbers. Lines of one shape and the same keys are alike, and their words in one place are a column.
 */

import { Rank } from "../fit.js";
import { groupBy, lengthened, upTo } from "../group-by.js";
import { Code, isDigit } from "../text/code.js";
import { Lines } from "../text/lines.js";
import { endOfMatch } from "../text/match-at.js";
import { isInWord, PRIME } from "../text/template.js";
import { type Cells, type Mark, Standouts } from "./cells.js";
import { judgeColumn, LEAST_CELLS } from "./column.js";

/** A line is known by its start. */
const LOOKED_AT = 240;
/** A word is this many integers: its start and end, its line, its place and its hash, which is 0 for a number or an id. */
const WORD = 5;
/** The places in a run of words. The last is for its last word, since a title or a message has no fixed length. */
const PLACES = 8;
/** Where more of the lines than this have a rare shape, as in prose, that singles out only one that breaks a run. */
const RARE_SHAPES = { most: 1 / 3, lone: 0.02 };
/** A word in fewer lines than this is a name. */
const COMMON = 10;
/** A number with commas between its thousands, unlike a list of numbers. */
const GROUPED = /(?<![\w,.[(])[1-9]\d{0,2}(?:,\d{3})+(?!\d|,\S)/y;

type Source = Pick<Cells, "text" | "codes">;
type Offset = (line: number) => number;

/** Where a value's sign is, if it has one. After a word, a hyphen is no sign. */
export function startOfValue(codes: Uint16Array, at: number): number {
  const before = at > 1 ? codes[at - 2]! : Code.space;
  const isSign = at > 0 && codes[at - 1] === Code.minus && isDigit(codes[at]!) && before !== Code.minus;
  return isSign && !isInWord(before) && before !== Code.closeBracket && before !== Code.closeParenthesis ? at - 1 : at;
}

/** A number, a time or a version is one value, whatever is between its digits. */
export function endOfValue({ text, codes }: Source, start: number, from: number = start + 1): number {
  for (let at = from; ; at++) {
    const code = codes[at]!;
    if (isInWord(code)) continue;
    if (!isDigit(codes[at + 1]!)) return at;
    if (!isDigit(codes[at - 1]!)) {
      const isExponent =
        (code === Code.minus || code === Code.plus) && codes[at - 1] === Code.e && isDigit(codes[at - 2]!);
      if (!isExponent) return at;
    } else if (code === Code.comma && endOfMatch(GROUPED, text, start) > at) at = GROUPED.lastIndex - 1;
    else if (code !== Code.stop && code !== Code.colon) return at;
  }
}

export class Words implements Cells {
  readonly text: string;
  readonly codes: Uint16Array;
  bounds: Int32Array;
  private readonly count: number;
  /** For each line: its first word, its shape, and a hash of its shape and of the words before its `:` and `=`. */
  private readonly firsts: Int32Array;
  private readonly shapes: Int32Array;
  private readonly keyed: Int32Array;

  /** Each line's indentation counts for its shape. */
  constructor(source: Source, lines: ArrayLike<number>, startOf: Offset, endOf: Offset) {
    [this.text, this.codes, this.count] = [source.text, source.codes, lines.length];
    this.bounds = new Int32Array((lines.length * 8 + LOOKED_AT) * WORD);
    this.firsts = new Int32Array(lines.length + 1);
    this.shapes = new Int32Array(lines.length);
    this.keyed = new Int32Array(lines.length);
    for (let at = 0; at < lines.length; at++) {
      const start = startOf(lines[at]!);
      this.read(at, start, Math.min(endOf(lines[at]!), start + LOOKED_AT));
    }
  }

  /** By default, from the start of each line. */
  static ofLines(lines: Lines, some: ArrayLike<number>, startOf: Offset = (line) => lines.start(line)): Words {
    return new Words(lines, some, startOf, (line) => lines.end(line));
  }

  static of(texts: readonly string[]): Words {
    const text = texts.map((one) => `${one.slice(0, LOOKED_AT).replaceAll("\n", " ")}\n`).join("");
    return Words.ofLines(new Lines(text, text), upTo(texts.length));
  }

  private read(line: number, from: number, end: number): void {
    let word = this.firsts[line]!;
    if (word + LOOKED_AT * WORD > this.bounds.length) this.bounds = lengthened(this.bounds, this.bounds.length * 2);
    const { codes, bounds } = this;
    let shape = 1;
    let keys = 0;
    let last = 0;
    // The place of the next word, which is a multiple of `PLACES` at the start of a run.
    let place = 0;
    for (let at = from; at < end; ) {
      const code = codes[at]!;
      const inRun = place % PLACES !== 0;
      if (!isInWord(code)) {
        at++;
        if (code === Code.space || code === Code.minus) continue;
        if (code === Code.colon || code === Code.equals) keys = Math.imul(keys ^ last, PRIME);
        shape = Math.imul(shape ^ code, PRIME);
        if (inRun) place += PLACES - (place % PLACES);
        continue;
      }
      const start = at;
      let digits = false;
      last = 1;
      for (let next = code; isInWord(next); next = codes[++at]!) {
        digits ||= isDigit(next);
        last = ((last << 7) - last + next) | 0;
      }
      if (digits) {
        at = endOfValue(this, start, at);
        last = 0;
        if (inRun) place += PLACES - (place % PLACES);
      }
      if (place % PLACES === 0) shape = Math.imul(shape ^ (digits ? 1 : 2), PRIME);
      bounds[word] = digits ? startOfValue(codes, start) : start;
      bounds[word + 1] = at;
      bounds[word + 2] = line;
      bounds[word + 3] = place;
      bounds[word + 4] = last;
      word += WORD;
      place += digits ? PLACES : Number(place % PLACES < PLACES - 1);
    }
    this.firsts[line + 1] = word;
    this.shapes[line] = shape ^ (word > this.firsts[line]! ? bounds[this.firsts[line]!]! - from : 0);
    this.keyed[line] = this.shapes[line]! ^ Math.imul(keys, PRIME);
  }

  /** Ranks each line as odd, as an example of its kind, or as filler. */
  standouts(): Standouts {
    const { bounds } = this;
    const found = new Standouts(this.count);
    const byKeys = groupBy(upTo(this.count), (line) => this.keyed[line]!);
    // Keys that few lines share are names.
    const named = byKeys.filter(({ length }) => length < LEAST_CELLS).flat();
    const byShape = groupBy(named, (line) => this.shapes[line]!);
    const isRare = new Uint8Array(this.count);
    let rare = 0;
    for (const lines of byShape) for (const line of lines.length < LEAST_CELLS ? lines : []) rare += ++isRare[line]!;
    for (const line of named) {
      if (isRare[line] === 0) continue;
      const share =
        isRare[line - 1] === 0 && isRare[line + 1] === 0
          ? Math.min(rare / this.count, RARE_SHAPES.most)
          : rare / this.count;
      const rank = share <= RARE_SHAPES.lone ? Rank.near : share <= RARE_SHAPES.most ? Rank.rare : Rank.example;
      found.mark(line, rank, this.keyed[line]);
    }
    for (const lines of [...byKeys, ...byShape]) {
      if (lines.length < LEAST_CELLS) continue;
      found.mark(lines[0]!, Rank.example, this.keyed[lines[0]!]);
      const columns = this.columnsOf(lines).filter(({ length }) => length >= LEAST_CELLS);
      // Only the newest versions have the rank of an edge, and beside names they are the versions of different things.
      const hasNames = columns.some((cells) => cells.some((cell) => bounds[cell + 4] !== bounds[cells[0]! + 4]));
      const mark: Mark = (cell, rank, kind) =>
        found.mark(bounds[cell + 2]!, hasNames && rank === Rank.edge ? Rank.filler : rank, kind);
      for (const cells of columns) judgeColumn(this, cells, mark);
    }
    return found;
  }

  /** Leaves out the columns that have one word throughout, which most have. */
  private columnsOf(lines: readonly number[]): number[][] {
    const { bounds, firsts } = this;
    const columns: number[][] = [];
    const add = (column: number, word: number): void => {
      while (columns.length <= column) columns.push([]);
      columns[column]!.push(word);
    };
    for (const line of lines) {
      for (let word = firsts[line]!, end = firsts[line + 1]!; word < end; word += WORD) {
        const place = bounds[word + 3]!;
        const run = Math.floor(place / PLACES);
        if (place % PLACES < PLACES - 1) add(place, word);
        if (bounds[word + 4] !== 0 && (word + WORD === end || bounds[word + WORD + 3]! >= (run + 1) * PLACES))
          add(run * PLACES + PLACES - 1, word);
      }
    }
    const varies = (cells: number[]): boolean =>
      cells.some((cell) => bounds[cell + 4] === 0 || bounds[cell + 4] !== bounds[cells[0]! + 4]);
    return columns.filter(varies);
  }

  /**
   * Names vary as numbers do: users, hosts, keys. Gives each line a hash that is equal for lines that differ only in rare
   * words in the same places. A line with more names than `mostNames`, or than half its other words, gets none.
   */
  namelessHashes(mostNames = Infinity): Array<number | undefined> {
    const { bounds, firsts, count } = this;
    const counts = new Uint8Array(2 ** Math.min(20, 35 - Math.clz32(firsts[count]! / WORD)));
    const bucketOf = (word: number): number => (Math.imul(bounds[word + 4]!, 0x9e3779b1) >>> 12) & (counts.length - 1);
    for (let word = 0; word < firsts[count]!; word += WORD)
      if (counts[bucketOf(word)]! < COMMON) counts[bucketOf(word)]!++;
    return upTo(count).map((line) => {
      let hash = this.shapes[line]!;
      let names = 0;
      let words = 0;
      for (let word = firsts[line]!; word < firsts[line + 1]!; word += WORD) {
        if (bounds[word + 4] === 0) continue;
        const isName = counts[bucketOf(word)]! < COMMON;
        if (isName) names++;
        else words++;
        hash = Math.imul(hash ^ (isName ? 2 : bounds[word + 4]!), PRIME);
      }
      return mostNames === Infinity || (names > 0 && names <= mostNames && names * 2 <= words) ? hash : undefined;
    });
  }
}
