/**
 * What each record adds to a row of the report. A view counts once, token for token. Retired text is spared on every
 * later request, but only at the cache's price, so retirement is counted in tokens of plain input.
 */
import type { StatsRecord, StatsTotals } from "@pith/fixture-schema";

export type View = Extract<StatsRecord, { kind: "view" }>;
export type Fetch = Extract<StatsRecord, { kind: "fetch" }>;
export type Request = Extract<StatsRecord, { kind: "request" }>;

/** The call that asks for a fetch: some 60 tokens of output, at five times the price of input. */
const FETCH_CALL_COST = 300;

export const emptyTotals = (): StatsTotals => ({
  results: 0,
  shrunk: 0,
  fetches: 0,
  before: 0,
  after: 0,
  fetched: 0,
  saved: 0,
  retirement: { requests: 0, batches: 0, fetches: 0, reads: 0, rewrites: 0, fetchCost: 0, saved: 0 },
  net: 0,
});

export function addView(row: StatsTotals, { passed, before, after }: View): void {
  row.results++;
  if (!passed) row.shrunk++;
  row.before += before;
  row.after += after;
  balance(row);
}

export function addFetch(row: StatsTotals, tokens: number): void {
  row.fetches++;
  row.fetched += tokens;
  balance(row);
}

export function addRequest(row: StatsTotals, { retired, fetched, rewritten, readPrice, writePrice }: Request): void {
  const { retirement } = row;
  retirement.requests++;
  if (rewritten > 0) retirement.batches++;
  retirement.reads += Math.round(retired * readPrice);
  retirement.rewrites += Math.round(rewritten * (writePrice - readPrice));
  retirement.fetchCost += Math.round(fetched * readPrice);
  balance(row);
}

/**
 * A fetch is one more request. That request reads the whole context, and is on record as sparing the retired text,
 * though without Pith it would not have been made.
 */
export function addRetiredFetch(row: StatsTotals, asker: Request, tokens: number): void {
  const request = (asker.tokens + asker.retired) * asker.readPrice + FETCH_CALL_COST;
  row.retirement.fetches++;
  row.retirement.fetchCost += Math.round(request + tokens * asker.writePrice);
  balance(row);
}

function balance(row: StatsTotals): void {
  const { retirement } = row;
  row.saved = row.before - row.after - row.fetched;
  retirement.saved = retirement.reads - retirement.rewrites - retirement.fetchCost;
  row.net = row.saved + retirement.saved;
}
