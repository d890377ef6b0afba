/**
 * Knows a conversation that has run through Pith. Its log holds the whole results, since Pith edits only what is sent, but
 * its usage is of the shorter requests. A replay would take the saving off a second time.
 *
 * The statistics know such requests by their counts. A log from another machine has to show it: its requests fail to grow
 * just where Pith would take text out or, since another version retires at other times, they lack much of that in all.
 */
import { sizeOf } from "@pith/router-policy";
import { recordsIn } from "../stats/read.js";
import type { PlayedStep } from "./replay-thread.js";
import type { Step } from "./thread.js";

/** Whether the statistics have this request as one that Pith made smaller. */
export type OnRecord = (step: Step) => boolean;

/** A log has the time at which a reply began, and the statistics that at which it ended. */
const SAME_TIME_MS = 3_600_000;
/** A step from which Pith takes fewer tokens is lost in the error of the sizes. */
const CLEAR_STEP = 1000;
/** The share of what it takes from such steps that the usage has to lack at those very steps. */
const LACKING_THERE = 0.6;
/** Otherwise the usage has to lack these shares of the saving and of the text, and one request to shrink by the last. */
const IN_ALL = { saving: 0.3, text: 0.03, drop: 0.05 };

const keyOf = (size: number, cached = 0, output = 0): string => `${size} ${cached} ${output}`;

/** From the statistics in `folder`. */
export async function requestsOnRecord(folder: string): Promise<OnRecord> {
  const times = new Map<string, number[]>();
  for await (const records of recordsIn(folder)) {
    for (const record of records) {
      if (record?.kind !== "request" || !record.bill) continue;
      const { usage, usageWithout } = record.bill;
      const key = keyOf(sizeOf(usage), usage.cacheRead, usage.output);
      if (sizeOf(usageWithout) > sizeOf(usage)) (times.get(key) ?? times.set(key, []).get(key)!).push(record.at);
    }
  }
  return ({ usage, at }) =>
    (usage && times.get(keyOf(usage.size, usage.cached, usage.output)))?.some(
      (time) => at === undefined || Math.abs(time - at) < SAME_TIME_MS,
    ) ?? false;
}

/** `played` is the thread as Pith would have it at best. */
export function ranThroughPith(played: readonly PlayedStep[], onRecord: OnRecord | undefined): boolean {
  return played.some(({ step }) => onRecord?.(step)) || lacksTheSameText(played) || lacksAsMuch(played);
}

/** The tokens of a request's text that its usage lacks, and that Pith would take out. */
const gapsOf = ({ context, expected }: PlayedStep): { lacking: number; saving: number } => ({
  lacking: expected.before - context.before,
  saving: expected.before - expected.after,
});

function lacksTheSameText(played: readonly PlayedStep[]): boolean {
  const gaps = played.map(gapsOf);
  let [lacking, saving] = [0, 0];
  for (let at = 1; at < gaps.length; at++) {
    const taken = gaps[at]!.saving - gaps[at - 1]!.saving;
    if (taken < CLEAR_STEP) continue;
    saving += taken;
    lacking += Math.min(taken, gaps[at]!.lacking - gaps[at - 1]!.lacking);
  }
  return saving > 0 && lacking > saving * LACKING_THERE;
}

function lacksAsMuch(played: readonly PlayedStep[]): boolean {
  const sum = (of: (one: PlayedStep) => number): number => played.reduce((all, one) => all + of(one), 0);
  const lacking = sum((one) => gapsOf(one).lacking);
  return (
    played.some(({ context }, at) => context.before < (played[at - 1]?.context.before ?? 0) * (1 - IN_ALL.drop)) &&
    lacking > sum((one) => gapsOf(one).saving) * IN_ALL.saving &&
    lacking > sum(({ expected }) => expected.before) * IN_ALL.text
  );
}
