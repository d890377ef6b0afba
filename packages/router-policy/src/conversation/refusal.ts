/**
 * What to send after a provider has refused a request. Digests stay. A cause that the provider has named is mended for
 * good at once. Any other change is only a guess, which counts once the request has been accepted with it.
 */
import type { RequestRecord } from "@pith/fixture-schema";
import type { Refusal } from "../history-types.js";
import { ANSWERED } from "./originals.js";
import type { Decision, Walk } from "./walk.js";

export interface Remedy {
  decision: Decision;
  isGuess: boolean;
}

/** What has been refused. */
export interface Refused {
  /** As the request left it. */
  walk: Walk;
  record: RequestRecord;
  /** Earlier requests were not in the journal, so the model may have reasoned behind other text. */
  isInDoubt: boolean;
}

/** In the order in which to try them. */
export async function remediesFor({ cause, items }: Refusal, { walk, record, isInDoubt }: Refused): Promise<Remedy[]> {
  const { steps, stretches, results } = walk.context;
  const hasReasoning = (from: number): boolean =>
    stretches.some(({ isLeftOut }, step) => step >= from && !isLeftOut && steps.list[step]!.reasoningChars.length > 0);
  const stepOf = (item: number): number => steps.list.findLastIndex(({ from }) => from <= item);

  if (cause === "too-long") {
    const decision = await walk.decide({ isTooLong: true });
    if (decision.batch) return [{ decision, isGuess: false }];
    return walk.model.bindsReasoning && hasReasoning(0) ? [{ decision: { reasoningOutFrom: 0 }, isGuess: false }] : [];
  }
  if (cause === "reasoning") {
    // Reasoning before the first block that fails is valid.
    const from = [items ? stepOf(items[0]) : 0, 0].find(hasReasoning);
    const isOurs = isInDoubt || results.some(({ sent }) => sent);
    return from !== undefined && isOurs ? [{ decision: { reasoningOutFrom: from }, isGuess: false }] : [];
  }
  const guesses: Decision[] = [];
  if (cause === "unknown" && isInDoubt && hasReasoning(0)) guesses.push({ reasoningOutFrom: 0 });
  // What a fetch really gave may be another conversation's.
  const named = results.filter(
    ({ item, sent }) => sent && sent.family !== ANSWERED && items && item >= items[0] && item < items[1],
  );
  if (named.length > 0) {
    const reasoning = walk.model.bindsReasoning && { reasoningOutFrom: named[0]!.step + 1 };
    guesses.push({ restores: named.map(({ index }) => index), ...reasoning });
  }
  // A window counts as full before it is. Only the batch of a retry is known to be needed.
  if (record.batch && !record.isRetry) guesses.push({ undoes: true });
  return guesses.map((decision) => ({ decision, isGuess: true }));
}
