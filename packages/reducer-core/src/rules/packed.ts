import type { Rule } from "@pith/fixture-schema";
import type { Literals } from "./pattern.js";

/** A literal text, the index of the rule to try where it occurs, and whether it is from an `always` routine. */
export type Clue = readonly [text: string, rule: number, always: 0 | 1];

export interface Packed {
  /** Each rule with the literals of its patterns, in a function, which the engine does not compile until it is called. */
  rules: ReadonlyArray<() => [Rule, Literals[]]>;
  /** The rules that name a program in `argv0`. */
  byProgram: Readonly<Record<string, readonly number[]>>;
  /** The rules that match commands without naming a program, with their `match`. */
  anyProgram: ReadonlyArray<readonly [rule: number, match: object]>;
  /** Texts that a recognising line begins with, under the `bucketOf` of their first characters. */
  openings: Readonly<Record<number, readonly Clue[]>>;
  /** Texts from inside the recognising lines that have no fixed opening. */
  needles: readonly Clue[];
}

export const BUCKETS = 2048;

/** The bucket of an opening by its first two characters. An opening of one character has 0 for the second. */
export function bucketOf(first: number, second: number): number {
  return (first * 97 + second) & (BUCKETS - 1);
}
