/**
 * Knows a conversation that has run through Pith. Its log holds the whole results, since Pith edits only what is sent, but
 * its usage is of the shorter requests. A replay would take the saving off a second time.
 *
 * The statistics know such requests by their counts. A log from another machine has to show it: its requests have fallen
 * short of their text by much of what Pith would take out, and at some point they have shrunk.
 */
import { sizeOf } from "@pith/router-policy";
import { recordsIn } from "../stats/read.js";
import type { PlayedStep } from "./replay-thread.js";
import type { Step } from "./thread.js";

/** Whether the statistics have this request as one that Pith made smaller. */
export type OnRecord = (step: Step) => boolean;

/** A log has the time at which a reply began, and the statistics that at which it ended. */
const SAME_TIME_MS = 3_600_000;
/** The share of a replay's saving that the usage has to lack already. Another version of Pith retires at other times. */
const LACKING = 0.3;
/** The share of its text that the usage has to lack. As a rule it has a little more than the log shows. */
const LEAST_SHARE = 0.03;
/** The share by which one request has to be smaller than the one before. */
const LEAST_DROP = 0.05;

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
  if (onRecord && played.some(({ step }) => onRecord(step))) return true;
  let [text, lacking, saving, hasShrunk] = [0, 0, 0, false];
  for (const [at, { context, expected }] of played.entries()) {
    text += expected.before;
    lacking += expected.before - context.before;
    saving += expected.before - expected.after;
    hasShrunk ||= context.before < (played[at - 1]?.context.before ?? 0) * (1 - LEAST_DROP);
  }
  return hasShrunk && lacking > saving * LACKING && lacking > text * LEAST_SHARE;
}
