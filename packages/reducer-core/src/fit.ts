/**
 * The one ranking of records for every limit. Lines, rows, hunks, commits and hits all come here when they do not fit:
 * their owner says what each is worth and what it costs, and `choose` says which stay.
 */

import { recordsAbout } from "./records/intent.js";
import { estimateTokens } from "./text/tokens.js";

/** Hard limits on a view. */
export interface Limits {
  characters?: number | undefined;
  /** Of UTF-8. */
  bytes?: number | undefined;
  lines?: number | undefined;
  tokens?: number | undefined;
}

/** How many times over a text is its tightest limit. It fits at 1 or less. */
export function excessOf(text: string, { characters, bytes, lines, tokens }: Limits): number {
  const over = (limit: number | undefined, measure: () => number): number =>
    limit === undefined || text.length * 3 < limit ? 0 : measure() / Math.max(limit, 0.5);
  return Math.max(
    over(characters, () => text.length),
    over(bytes, () => new TextEncoder().encode(text).length),
    over(lines, () => text.split("\n").length - Number(text.endsWith("\n"))),
    over(tokens, () => estimateTokens(text)),
  );
}

/** What a record is worth, from the first to be folded to the last. */
export const Rank = {
  /** More of the same. */
  filler: 0,
  /** It stands for others, or is content with nothing to single it out. */
  example: 1,
  /** A rare value or kind, an extreme, a warning. */
  rare: 2,
  /** It explains a failure beside it, or is the one value that differs. */
  near: 3,
  /** A heading, a summary, the top of a sorted table, the end. */
  edge: 4,
  failure: 5,
} as const;

export interface Records {
  count: number;
  rank(record: number): number;
  /** What showing it adds, in the unit of the allowance. `kept` has 1 for those chosen so far, to tell if it splits a fold. */
  size(record: number, kept: Uint8Array): number;
  /** Equal for records that are alike. Kinds take turns, so a rare one is shown before the second of a common one. */
  kind?(record: number): number;
  /** For matching what the agent is looking for. */
  text?(record: number): string;
  /** Of equals, the first ones stay, as in a sorted list. By default they stay from both ends inwards. */
  fromTop?: boolean;
  /** So many failures of one kind may exceed the target, because each names something else that failed. Default 30. */
  failuresOfAKind?: number;
}

export interface Allowance {
  /** What the records may fill. */
  target: number;
  /** What failures may fill, which is more. Default: the target. */
  most?: number;
  /** Filler is added only while less than this is spent. Default: the target. */
  filler?: number;
}

/** The others have this share of the target even when failures alone exceed it. */
const LEAST_SHARE = 0.3;
/** The records that the agent names may take this share, since its words can mislead. */
const ASKED_SHARE = 0.5;

/** Returns 1 for each record that stays. */
export function choose(records: Records, allowance: Allowance, intent?: string): Uint8Array {
  const { target, most = target, filler = target } = allowance;
  const kept = new Uint8Array(records.count);
  let spent = 0;
  const take = (some: readonly number[], limit: number): void => {
    for (let at = 0; at < some.length && spent < limit; at++) {
      const size = kept[some[at]!] === 1 ? Infinity : records.size(some[at]!, kept);
      if (spent + size > limit) continue;
      spent += size;
      kept[some[at]!] = 1;
    }
  };

  const ranked: number[][] = Object.values(Rank).map(() => []);
  for (let record = 0; record < records.count; record++) ranked[records.rank(record)]!.push(record);
  const failures = inTurns(records, ranked[Rank.failure]!);
  const reserve = Math.min(target, most) * LEAST_SHARE;
  for (const turn of failures.slice(0, records.failuresOfAKind ?? 30)) take(turn, most - reserve);

  const limit = Math.min(most, Math.max(target, spent + reserve));
  if (intent && records.text) {
    take(recordsAbout(intent, records.count, records.text), spent + (limit - spent) * ASKED_SHARE);
  }
  for (let rank = Rank.edge as number; rank >= Rank.filler; rank--) {
    const until = rank === Rank.filler ? Math.min(limit, filler) : limit;
    for (const turn of spent < until ? inTurns(records, ranked[rank]!) : []) take(turn, until);
    for (const turn of rank === Rank.rare ? failures : []) take(turn, limit);
  }
  return kept;
}

/** The first record of each kind, then the second of each, and so on. */
function inTurns({ kind, fromTop }: Records, some: readonly number[]): number[][] {
  const turns: number[][] = [];
  const seen = new Map<number, number>();
  for (let at = 0; at < some.length; at++) {
    const record = some[fromTop ? at : at % 2 === 0 ? at / 2 : some.length - (at + 1) / 2]!;
    const own = kind ? kind(record) | 0 : 0;
    const turn = seen.get(own) ?? 0;
    if (kind) seen.set(own, turn + 1);
    if (turn === turns.length) turns.push([]);
    turns[turn]!.push(record);
  }
  return turns;
}
