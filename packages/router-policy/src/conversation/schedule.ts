/**
 * Decides when a batch is due. Changing old text makes the provider read the whole history as new, once; what is taken
 * out saves a cache read on every later request. So a batch is due when the reads that it is likely to save outweigh
 * that rewrite, and when the host would otherwise summarise the history, which loses far more.
 */
import type { Model } from "./models.js";

export interface Outlook {
  /** The tokens of the history as it stands, and of the instructions and tools before it. */
  history: number;
  preamble: number;
  /** The replies since the last batch, or since the start. */
  waited: number;
  /** The model is in the middle of a turn. */
  isInTurn: boolean;
  /** The model's reasoning holds only behind unchanged text, so a batch takes it along. */
  bindsReasoning: boolean;
}

/**
 * The requests in which a batch has to pay for itself. Between turns the cache has often run out anyway, and the work
 * turns to something else. Within one, to wait only puts a batch off, so it is credited with no more than waiting has
 * wasted: half of the replies since the last, as its text came in gradually.
 */
const REQUESTS_AHEAD = { betweenTurns: 23, inTurn: 10 };
/** One request in a hundred finds even a cache of an hour run out, and pays the write price for all old text. */
const MISSED_SHARE = 0.01;
/** A smaller batch, or one so soon after the last, is not worth the risk of a fetch, whatever the estimate says. */
const LEAST = { tokens: 4000, replies: 8 };
/** Within a turn little changes from one reply to the next, and each look goes over the whole working set. */
const LOOKS_EVERY = 4;
/** Hosts summarise from about 0.85 of the window on, and a provider counts up to a third more tokens than the estimate. */
const NEARLY_FULL = 0.72;
/** At a full window a batch must free this share of it, or there would be one on every request. */
const LEAST_RELIEF = 0.05;
/**
 * Text of a turn that has ended is soon done with. It waits less still where batches come only between turns, since what
 * one leaves then stays for long.
 */
const EARLIER_WAIT = { usual: 0.3, betweenTurnsOnly: 0.15 };

type Costs = Pick<Model, "cacheRead" | "cacheWrite" | "window">;

export const isFull = ({ preamble, history }: Outlook, { window }: Costs): boolean =>
  preamble + history >= window * NEARLY_FULL;

export const earlierWaitOf = (outlook: Outlook, costs: Costs): number =>
  outlook.bindsReasoning || isFull(outlook, costs) ? EARLIER_WAIT.betweenTurnsOnly : EARLIER_WAIT.usual;

/** `freed` is what the batch would take out of the history. */
export function isDue(freed: number, outlook: Outlook, costs: Costs): boolean {
  const { history, waited, isInTurn, bindsReasoning } = outlook;
  if (isFull(outlook, costs) && freed >= costs.window * LEAST_RELIEF) return true;
  if (isInTurn && (bindsReasoning || waited % LOOKS_EVERY !== 0)) return false;
  if (freed < LEAST.tokens || waited < LEAST.replies) return false;
  const requests = isInTurn ? Math.min(waited / 2, REQUESTS_AHEAD.inTurn) : REQUESTS_AHEAD.betweenTurns;
  const keeping = costs.cacheRead + costs.cacheWrite * MISSED_SHARE;
  return freed * keeping * requests >= (history - freed) * (costs.cacheWrite - costs.cacheRead);
}
