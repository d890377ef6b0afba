/**
 * What a request cost, and what it would have cost without Pith. The first is the provider's own count. The second adds
 * back what Pith has kept out, and takes away what the agent has fetched or read again because of that.
 *
 * The cache would have done as it really did: a hit stays a hit, and a miss misses the same share. Only a miss that Pith
 * has caused, by changing old text, becomes a hit.
 */
import type { RequestRecord, ResultRecord, Usage } from "@pith/fixture-schema";
import type { RequestBill } from "../history-types.js";
import type { Context, Held } from "./context.js";
import type { Model } from "./models.js";
import { costOf, FETCH_CALL_TOKENS, HIT_SHARE, sizeOf } from "./price.js";

/** What the request in hand has done to old text. */
export type Rewrite = Pick<RequestRecord, "isCold"> & {
  changesOldText: boolean;
  /** It has a cache mark on the end of an earlier request. */
  isMarked: boolean;
};

/** A schedule has to be steady. A bill goes by the provider's counts as soon as there are any. */
const RATIO = { priorTokens: 300, least: 0.4, most: 3 };
/** The counts correct the estimate of what batches freed by no more than this share, since a host may drop text too. */
const MOST_CORRECTION = 0.3;

/** A host's header, in a text of its own. */
export const isFrame = ({ was, passed }: ResultRecord): boolean => was === 0 && passed === "profile-off";

const isRecovery = ({ record }: Held): boolean => record.purpose.kind === "fetch" || record.rereads !== undefined;

/** The estimated tokens that a result would add without Pith, over those that it does. A recovery would not be there. */
function keptOutOf(held: Held): number {
  const { record, sent, tokens, retired } = held;
  if (isRecovery(held)) return -tokens;
  return sent ? record.was - record.tokens + (retired?.freed ?? 0) : 0;
}

/** The context learns from the usage, so this is for once a request. */
export function billOf(context: Context, model: Model, rewrite: Rewrite, usage: Usage): RequestBill {
  const { results, latest, start, stretches, counts, lastSize: sizeBefore } = context;
  context.measure(usage);
  const ratio = context.ratio(model.tokenRatio, RATIO);
  const size = sizeOf(usage);
  const fresh: Held[] = [];
  const most = Math.max(0, counts.retired * ratio + counts.reasoningOut) * MOST_CORRECTION;
  let keptOut = counts.reasoningOut + Math.min(most, Math.max(-most, context.freedBeyondEstimate(ratio)));
  for (const held of results) {
    if (held.step >= start) keptOut += keptOutOf(held) * ratio;
    if (held.step === latest && !isFrame(held.record)) fresh.push(held);
  }
  const newlyKeptOut = fresh.reduce((sum, held) => sum + keptOutOf(held) * ratio, 0);
  const newTokens = stretches[latest]!.tokens * ratio + stretches[latest]!.reasoning;

  function uncachedWithout(): number {
    const { cacheRead = 0 } = usage;
    const wouldMiss = rewrite.isCold || context.hasCache === false || (rewrite.isMarked && cacheRead === 0);
    if (rewrite.changesOldText && !wouldMiss) return newTokens + newlyKeptOut;
    const before = (rewrite.changesOldText ? undefined : sizeBefore) ?? size - newTokens;
    const preamble = Math.max(0, size - context.tokens * ratio - context.reasoning);
    const isHit = cacheRead > 0 && cacheRead >= before * HIT_SHARE && !(rewrite.isCold && rewrite.changesOldText);
    const missed = isHit ? 0 : Math.min(1, Math.max(0, (before - cacheRead) / Math.max(1, before - preamble)));
    return size - cacheRead + newlyKeptOut + missed * (keptOut - newlyKeptOut);
  }

  let without = usage;
  // Its host would have summarised a history that long, and nobody can say to what.
  const isComparable = size + keptOut <= model.window * model.summarisedAt || size > model.window;
  if (fresh.length > 0 && fresh.every(isRecovery))
    without = { output: Math.max(0, (usage.output ?? 0) - FETCH_CALL_TOKENS) };
  else if (isComparable && (keptOut !== 0 || rewrite.changesOldText))
    without = resized(usage, size + keptOut, uncachedWithout());

  const [paid, unpaid] = [costOf(usage, model), costOf(without, model)];
  return {
    usage,
    usageWithout: without,
    savedTokens: sizeOf(without) - size,
    ...(model.isPriced && { dollars: { paid, without: unpaid, saved: unpaid - paid } }),
    fetches: fresh.filter(({ record }) => record.purpose.kind === "fetch").length,
    rereads: fresh.filter(({ record }) => record.rereads !== undefined).length,
  };
}

/** What the cache does not hold is billed in the way that most of the real request's was. */
function resized(usage: Usage, tokens: number, uncached: number): Usage {
  const { input = 0, cacheWrite = 0, cacheWriteLong = 0, output } = usage;
  const size = Math.max(0, Math.round(tokens));
  const rest = Math.min(size, Math.max(0, Math.round(uncached)));
  const cached = { cacheRead: size - rest, ...(output !== undefined && { output }) };
  if (cacheWrite + cacheWriteLong === 0) return { input: rest, ...cached };
  const plain = Math.min(input, rest);
  return { input: plain, [cacheWriteLong > cacheWrite ? "cacheWriteLong" : "cacheWrite"]: rest - plain, ...cached };
}
