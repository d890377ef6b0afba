/** What a request and a fetch cost, in US dollars: for the schedule, the statistics and a replay alike. */
import type { Usage } from "@pith/fixture-schema";
import type { Model } from "./models.js";

/** What a model writes to call for a fetch. */
export const FETCH_CALL_TOKENS = 60;

/** A cache read of this much of the request before is a hit. Providers cache in blocks, so it is seldom all. */
export const HIT_SHARE = 0.9;

/** All that a request sent. */
export const sizeOf = ({ input = 0, cacheRead = 0, cacheWrite = 0, cacheWriteLong = 0 }: Usage): number =>
  input + cacheRead + cacheWrite + cacheWriteLong;

export function costOf(usage: Usage, model: Model): number {
  const { input = 0, cacheRead = 0, cacheWrite = 0, cacheWriteLong = 0, output = 0 } = usage;
  const times = model.surcharge && sizeOf(usage) > model.surcharge.above ? model.surcharge : undefined;
  const sent =
    input * model.input +
    cacheRead * model.cacheRead +
    cacheWrite * model.cacheWrite +
    cacheWriteLong * model.cacheWriteForAnHour;
  return (sent * (times?.input ?? 1) + output * model.output * (times?.output ?? 1)) / 1e6;
}

/** A request of `size` tokens, of which the cache holds the first `cached` and is given the rest. */
export function usageOf(size: number, cached: number, isLongCache = false): Usage {
  const cacheRead = Math.max(0, Math.min(size, cached));
  return { cacheRead, [isLongCache ? "cacheWriteLong" : "cacheWrite"]: size - cacheRead };
}

/** A fetch is one more request, which reads a context of `size` tokens again and adds the `fetched` ones to it. */
export function costOfFetch(size: number, fetched: number, model: Model, isLongCache = false): number {
  return costOf({ ...usageOf(size + fetched, size, isLongCache), output: FETCH_CALL_TOKENS }, model);
}
