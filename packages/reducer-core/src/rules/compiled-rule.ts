import type { Rule } from "@pith/fixture-schema";
import type { Label } from "../plan/draft.js";
import { Code } from "../text/code.js";
import { ANY, bitOf, LinePattern, type Literals } from "./pattern.js";

/** Every routine gets all of these, in this order, so that V8 sees objects of one shape. */
const DEFAULTS = {
  counted: true,
  indented: false,
  headings: false,
  keepFirst: false,
  keepLast: false,
  keepAbove: false,
  unlessFailed: false,
  unlessNamed: false,
  ifRepeated: false,
  ifSuperseded: false,
  onlyOnSuccess: false,
  always: false,
};

export interface CompiledRoutine extends Readonly<typeof DEFAULTS> {
  label: Label;
  lines: LinePattern[];
  until: LinePattern | undefined;
  while: LinePattern | undefined;
  followedBy: LinePattern | undefined;
}

/** A pattern, and its routine unless it is one to keep. */
export interface Entry {
  pattern: LinePattern;
  /** Those of the pattern's openings that have the entry's first character. Empty if the pattern has none. */
  openings: readonly string[];
  /** Has the `bitOf` the second character of each opening. */
  seconds: number;
  routine: CompiledRoutine | undefined;
}

/** A rule with its patterns ready to be compiled on first use. */
export class CompiledRule {
  readonly routines: CompiledRoutine[];
  readonly keep: LinePattern[];
  readonly detect: LinePattern[];
  /** The lines of the routines that apply to every output. */
  readonly always: LinePattern[];
  /** By first character, with one place for all beyond ASCII. */
  private readonly byFirst: Array<Entry[] | undefined> = new Array(Code.firstBeyondAscii + 1).fill(undefined);

  constructor(
    readonly rule: Rule,
    /** For each of `patternsOf(rule)`. Worked out when the built-in rules are built. */
    literals: readonly Literals[] = [],
  ) {
    const sources = patternsOf(rule);
    const pattern = (source: string): LinePattern => new LinePattern(source, literals[sources.indexOf(source)]);
    this.keep = (rule.keep ?? []).map(pattern);
    this.detect = (rule.detect ?? []).map(pattern);
    const optional = (source?: string): LinePattern | undefined => (source === undefined ? undefined : pattern(source));
    this.routines = (rule.routine ?? []).map(({ label, lines, until, while: goesOn, followedBy, ...modifiers }) => ({
      label: { text: label, by: rule },
      lines: lines.map(pattern),
      until: optional(until),
      while: optional(goesOn),
      followedBy: optional(followedBy),
      ...DEFAULTS,
      ...(modifiers as Partial<typeof DEFAULTS>),
    }));
    this.always = this.routines.flatMap(({ always, lines }) => (always ? lines : []));
  }

  /** The patterns that a line with this first character may fit. Those to keep come first. */
  entriesAt(code: number): Entry[] {
    const place = Math.min(code, Code.firstBeyondAscii);
    return this.byFirst[place] ?? this.findEntries(place);
  }

  private findEntries(place: number): Entry[] {
    const entries: Entry[] = [];
    const add = (pattern: LinePattern, routine?: CompiledRoutine): void => {
      const openings = pattern.openings.filter(
        (opening) => Math.min(opening.charCodeAt(0), Code.firstBeyondAscii) === place,
      );
      const seconds =
        openings.reduce((bits, opening) => bits | (opening.length > 1 ? bitOf(opening.charCodeAt(1)) : ANY), 0) || ANY;
      if (openings.length > 0 || pattern.openings.length === 0) entries.push({ pattern, openings, seconds, routine });
    };
    for (const pattern of this.keep) add(pattern);
    for (const routine of this.routines)
      for (const pattern of routine.ifSuperseded ? [] : routine.lines) add(pattern, routine);
    this.byFirst[place] = entries;
    return entries;
  }
}

export function patternsOf({ detect = [], keep = [], routine = [] }: Rule): string[] {
  return [
    ...detect,
    ...keep,
    ...routine.flatMap((each) => [...each.lines, each.until ?? [], each.while ?? [], each.followedBy ?? []].flat()),
  ];
}

const compiled = new WeakMap<Rule, CompiledRule>();

export function compileRule(rule: Rule): CompiledRule {
  if (!compiled.has(rule)) compiled.set(rule, new CompiledRule(rule));
  return compiled.get(rule)!;
}
