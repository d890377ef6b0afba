/** Compiles a rule's pattern. A leading `(?i)`, as Rust's patterns have it, becomes a flag. */
export function compilePattern(pattern: string, flags = "", anchored = false): RegExp {
  const inline = /^\(\?([ims]+)\)/.exec(pattern);
  const source = inline ? pattern.slice(inline[0].length) : pattern;
  // Unicode mode rejects harmless escapes such as `\-`, so it is only for the patterns that need it.
  const unicode = /\\[pPu]\{|[\ud800-\udbff]/.test(source) ? "u" : "";
  const all = new Set((flags + (inline?.[1] ?? "") + unicode).replace(/[gy]/g, ""));
  return new RegExp(anchored ? `^(?:${source})` : source, [...all].join(""));
}

/** Literal texts by which a line is ruled out before its pattern is tried. */
export type Literals = readonly [openings: readonly string[], needle?: string];

/** A pattern for the start of a line's text. It is compiled when a line first has its literals. */
export class LinePattern {
  /** Every match begins with one of these. Empty when that is not known. */
  readonly openings: readonly string[];
  /** Every match contains this, which is only given where there are no openings. */
  readonly needle: string;
  private regex: RegExp | undefined = undefined;

  constructor(
    readonly source: string,
    [openings, needle = ""]: Literals = [[]],
  ) {
    this.openings = openings;
    this.needle = needle;
  }

  test(text: string): boolean {
    return (
      (this.openings.length === 0
        ? text.includes(this.needle)
        : this.openings.some((opening) => text.startsWith(opening))) && this.matches(text)
    );
  }

  /** For a text that is known to have the literals. */
  matches(text: string): boolean {
    this.regex ??= compilePattern(this.source, "", true);
    return this.regex.test(text);
  }

  /** The texts of the pattern's groups in a line that passed `test`. */
  groups(text: string): string[] {
    return this.regex!.exec(text)!.slice(1).filter(Boolean);
  }
}

export function fitsAny(patterns: readonly LinePattern[], text: string): boolean {
  for (let at = 0; at < patterns.length; at++) if (patterns[at]!.test(text)) return true;
  return false;
}
