/**
 * Decides whether old text changes, and from where. What a batch takes out is not read again by later requests. But the
 * cache has to be given all that follows the first change anew, unless it had run out anyway, and what was taken out may
 * have to be fetched. So of the tails that begin at the end of an earlier request, the one that gains most is taken.
 */
import type { BatchRecord, Purpose } from "@pith/fixture-schema";
import type { Context, Held } from "./context.js";
import type { Keeper, Moment } from "./keep.js";
import type { Model } from "./models.js";
import { costOf, costOfFetch, usageOf } from "./price.js";

export const OUTLOOK = {
  /** The requests within which a batch has to pay for itself. A short conversation gets only as many as it has had. */
  requests: 40,
  /** Within a turn, only this share of the requests that it has had so far: a short turn is about to end. */
  turnShare: 0.5,
  /** The share of so many requests' bill that it has to save, since one that waits may take more at once, or find the cache run out. */
  leastGain: 0.05,
  /** The requests that will be spared a text once it has gone. */
  lifetime: 60,
  /** How often the model wants a retired text back: one that it wrote or has fetched before, and any other. */
  risk: { own: 0.2, other: 0.05 },
};
/** A batch comes at this share of the size at which the host would summarise, since one step can add much. */
const NEARLY = 0.9;
/** At a full window a batch must free this share of it, or there would be one with every request. */
const LEAST_RELIEF = 0.05;

export interface Situation {
  model: Model;
  isLongCache: boolean;
  /** The provider's tokens in the whole request, and for one of the estimate. */
  size: number;
  ratio: number;
  /** A piece of work has just ended, or the model's reasoning is not bound and a batch cannot harm it. */
  isBoundary: boolean;
  isCold: boolean;
  /** The provider has refused the request as too long. */
  isTooLong: boolean;
  canMark: boolean;
  prompt: string;
}

export interface BatchPlan extends Omit<BatchRecord, "digests"> {
  /** Oldest first. */
  results: Held[];
}

export function planBatch(context: Context, keeper: Keeper, situation: Situation): BatchPlan | undefined {
  const { model, size, isTooLong, isBoundary, isCold } = situation;
  const limit = model.window * model.summarisedAt * NEARLY;
  const finishedUnder = (pressure: Moment["pressure"]): Held[] => {
    const moment = { pressure, prompt: situation.prompt, isRisky: (held: Held) => isRisky(held, situation) };
    return [...keeper.reasons(moment)].flatMap(([held, reason]) => (reason ? [] : [held]));
  };
  if (isTooLong || size >= limit) {
    const relief = Math.min(size, model.window) * LEAST_RELIEF;
    const [full, over] = (["full", "over"] as const).map((one) =>
      tailsOf(context, finishedUnder(one), situation).at(-1),
    );
    const isEnough = full && full.freed >= (isTooLong ? relief : size - limit + relief);
    const tail = isEnough ? full : over;
    if (tail && (isTooLong || tail.freed >= relief)) return planOf(context, tail, "full", situation);
  }
  if (!isBoundary) return undefined;
  const tails = tailsOf(context, finishedUnder("none"), situation);
  if (isCold) return tails.length > 0 ? planOf(context, tails.at(-1)!, "cold", situation) : undefined;
  const { steps, latest, turns } = context;
  const inTurn =
    latest -
    Math.max(
      0,
      steps.list.findLastIndex(({ endsTurn }, at) => endsTurn && at <= latest),
    );
  const requests = Math.min(OUTLOOK.requests, inTurn === 0 ? latest : inTurn * OUTLOOK.turnShare);
  // Some hosts change their prompt as a turn starts, which empties the cache. This conversation's earlier turns tell.
  const missed = inTurn === 0 ? turns.missed / (turns.seen + 2) : 0;
  const gains = tails.map((tail) => gainOf(tail, requests, missed, situation));
  const best = gains.reduce((most, gain) => Math.max(most, gain), 0);
  const isWorth = best > OUTLOOK.leastGain * OUTLOOK.requests * costOf(usageOf(size, size), model);
  return isWorth ? planOf(context, tails[gains.indexOf(best)]!, "pays", situation) : undefined;
}

/** A batch of all that is finished from one step on. Tokens are the provider's. */
interface Tail {
  finished: readonly Held[];
  /** It takes so many of `finished`, which is newest first. */
  count: number;
  freed: number;
  /** The last step before it whose end the cache holds and will find, or -1. */
  anchor: number;
  /** The tokens after that end, as they are without the batch, and those of them that are new in this request. */
  after: number;
  fresh: number;
  /** What the fetches that it risks would cost. */
  risked: number;
}

/** From the shortest to the longest. */
function tailsOf(context: Context, finished: readonly Held[], situation: Situation): Tail[] {
  const { model, ratio, canMark } = situation;
  const { stretches, latest, start } = context;
  const tokensOf = (step: number): number => stretches[step]!.tokens * ratio + stretches[step]!.reasoning;
  const tails: Tail[] = [];
  let [count, freed, reasoning, after, risked] = [0, 0, 0, 0, 0];
  for (let step = latest; step >= start; step--) {
    const before = count;
    for (; finished[count]?.step === step; count++) {
      freed += finished[count]!.record.spare * ratio;
      risked += riskOf(finished[count]!, situation);
    }
    if (count > before && model.bindsReasoning) [freed, reasoning] = [freed + reasoning, 0];
    reasoning += stretches[step]!.reasoning;
    after += tokensOf(step);
    const isFound = step > start && context.isCached(step - 1) && (canMark || latest - step < model.cacheReach);
    if ((isFound || step === start) && count > (tails.at(-1)?.count ?? 0))
      tails.push({ finished, count, freed, anchor: isFound ? step - 1 : -1, after, fresh: tokensOf(latest), risked });
    if (count === (tails.at(-1)?.count ?? 0) && count === finished.length) break;
  }
  return tails;
}

/** What this request and the next ones would cost without the batch, less what they would with it. `missed` is the chance that the cache is empty. */
function gainOf({ freed, after, fresh, risked }: Tail, requests: number, missed: number, situation: Situation): number {
  const { model, size, isLongCache } = situation;
  const billOf = (sent: number, cached: number): number =>
    costOf(usageOf(sent, cached * (1 - missed), isLongCache), model) + requests * costOf(usageOf(sent, sent), model);
  return billOf(size, size - fresh) - billOf(size - freed, size - after) - (risked * requests) / OUTLOOK.lifetime;
}

const chanceOf = ({ kind }: Purpose): number => OUTLOOK.risk[kind === "change" || kind === "fetch" ? "own" : "other"];

function riskOf({ record }: Held, { model, size, ratio, isLongCache }: Situation): number {
  if (record.spare === record.framing) return 0;
  return chanceOf(record.purpose) * costOfFetch(size, record.spare * ratio, model, isLongCache);
}

/** What stays in a tail is written to the cache again, and then read by each request. */
function isRisky(held: Held, situation: Situation): boolean {
  const { model, ratio, isLongCache } = situation;
  const tokens = held.record.spare * ratio;
  const staying =
    costOf(usageOf(tokens, 0, isLongCache), model) + OUTLOOK.lifetime * costOf(usageOf(tokens, tokens), model);
  return riskOf(held, situation) > staying;
}

function planOf(context: Context, tail: Tail, cause: BatchRecord["cause"], situation: Situation): BatchPlan {
  const { finished, count, anchor, after, fresh, freed } = tail;
  const results = finished.slice(0, count).reverse();
  const needsMark = !situation.isCold && anchor >= 0 && context.latest - anchor > situation.model.cacheReach;
  return {
    cause,
    from: results[0]!.step,
    ...(needsMark && { markAfter: anchor }),
    rewritten: situation.isCold ? 0 : Math.max(1, Math.round(after - fresh - freed)),
    results,
  };
}
