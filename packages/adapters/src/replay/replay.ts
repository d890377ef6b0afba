import type { Compactor } from "@pith/router-policy";
import { replayThread } from "./replay-thread.js";
import type { Thread } from "./steps.js";

/** A part of the bill: prompts, replies, recoveries, exact reads, or the results of one program. */
export interface ReplayGroup {
  name: string;
  /** In tokens of plain input. */
  billBefore: number;
  billAfter: number;
  /** Of its results, as they entered. */
  originalTokens: number;
  viewTokens: number;
  recoveries: number;
}

export interface ReplayReport {
  version: 1;
  conversations: number;
  steps: number;
  billBefore: number;
  billAfter: number;
  /** The share by which the bill fell. */
  saved: number;
  stepsWithUsedWords: number;
  /** Steps that were added because a view lacked a used word. */
  recoveries: number;
  /** Steps that were added because a command used a word of a retired result. */
  recoveriesOfRetired: number;
  /** The dearest first. */
  groups: ReplayGroup[];
  limits: string;
}

const LIMITS =
  "Recoveries catch only some of what an agent would miss, and a replay cannot show how its behaviour would change.";

/** Prices conversations with and without a compactor. */
export async function replay(
  conversations: AsyncIterable<Thread[]> | Iterable<Thread[]>,
  compactor: Compactor,
): Promise<ReplayReport> {
  const counts = { conversations: 0, steps: 0, stepsWithUsedWords: 0, recoveries: 0, recoveriesOfRetired: 0 };
  const byName = new Map<string, ReplayGroup>();
  const group = (name: string): ReplayGroup => {
    if (!byName.has(name))
      byName.set(name, { name, billBefore: 0, billAfter: 0, originalTokens: 0, viewTokens: 0, recoveries: 0 });
    return byName.get(name)!;
  };
  for await (const threads of conversations) {
    counts.conversations++;
    for (const thread of threads) {
      const played = await replayThread(thread, compactor);
      counts.steps += thread.length;
      for (const key of ["stepsWithUsedWords", "recoveries", "recoveriesOfRetired"] as const)
        counts[key] += played[key];
      for (const [name, paid] of played.before) group(name).billBefore += paid;
      for (const [name, paid] of played.after) group(name).billAfter += paid;
      for (const { group: name, originalTokens, viewTokens, recovered } of played.results) {
        group(name).originalTokens += originalTokens;
        group(name).viewTokens += viewTokens;
        group(name).recoveries += Number(recovered);
      }
    }
  }
  const groups = [...byName.values()]
    .map((one) => ({ ...one, billBefore: Math.round(one.billBefore), billAfter: Math.round(one.billAfter) }))
    .sort((a, b) => b.billAfter - a.billAfter);
  const billBefore = groups.reduce((sum, one) => sum + one.billBefore, 0);
  const billAfter = groups.reduce((sum, one) => sum + one.billAfter, 0);
  const saved = billBefore > 0 ? 1 - billAfter / billBefore : 0;
  return { version: 1, billBefore, billAfter, saved, ...counts, groups, limits: LIMITS };
}
