import { isWhitespace } from "../text/code.js";
import { opensWithAny } from "../text/match-at.js";
import type { Scan } from "../text/scan.js";

/** Compiles a rule's pattern. A leading `(?i)`, as Rust's patterns have it, becomes a flag. */
export function compilePattern(pattern: string, flags = "", anchored = false): RegExp {
  const inline = /^\(\?([ims]+)\)/.exec(pattern);
  const source = inline ? pattern.slice(inline[0].length) : pattern;
  // Unicode mode rejects harmless escapes such as `\-`, so it is only for the patterns that need it.
  const unicode = /\\[pPu]\{|[\ud800-\udbff]/.test(source) ? "u" : "";
  const all = new Set((flags + (inline?.[1] ?? "") + unicode).replace(/[gy]/g, ""));
  return new RegExp(anchored ? `^(?:${source})` : source, [...all].join(""));
}

/**
 * What rules a line out before its pattern is tried: every match begins with one of the openings, contains the needle,
 * and ends the line with one of the last characters. Each is empty where nothing is known.
 */
export type Literals = readonly [openings: readonly string[], needle?: string, lastCharacters?: string];

/** A set of characters in 32 bits, which takes some other characters for its own. */
export const bitOf = (code: number): number => 1 << (code & 31);
export const ANY = -1;

/** A pattern for the start of a line's text. It is compiled when a line first has its literals. */
export class LinePattern {
  readonly openings: readonly string[];
  private readonly needle: string;
  /** Has the `bitOf` each character that a match may end in. */
  readonly lasts: number;
  private readonly isLiteral: boolean;
  private regex: RegExp | undefined = undefined;

  constructor(
    readonly source: string,
    [openings, needle = "", lastCharacters = ""]: Literals = [[]],
  ) {
    this.openings = openings;
    this.needle = needle;
    this.lasts = lastCharacters === "" ? ANY : 0;
    for (let at = 0; at < lastCharacters.length; at++) this.lasts |= bitOf(lastCharacters.charCodeAt(at));
    this.isLiteral = openings.length === 1 && openings[0] === source;
  }

  /** `openings` may leave out those that the line is known not to have. */
  fits(scan: Scan, line: number, openings: readonly string[] = this.openings): boolean {
    const body = scan.body[line]!;
    const end = scan.lines.end(line);
    if (openings.length > 0 && !opensWithAny(scan.codes, body, openings)) return false;
    if (this.isLiteral && !isWhitespace(scan.codes[end - 1]!)) return true;
    if ((this.lasts & bitOf(scan.last(line))) === 0) return false;
    return (this.needle === "" || scan.mayHave(line, this.needle)) && this.compiled().test(scan.text(line));
  }

  /** The texts of the pattern's groups in a line that fits. */
  groups(text: string): string[] {
    return this.compiled().exec(text)!.slice(1).filter(Boolean);
  }

  private compiled(): RegExp {
    this.regex ??= compilePattern(this.source, "", true);
    return this.regex;
  }
}

export function fitsAny(patterns: readonly LinePattern[], scan: Scan, line: number): boolean {
  for (let at = 0; at < patterns.length; at++) if (patterns[at]!.fits(scan, line)) return true;
  return false;
}
