import type { LedgerEntry } from "@pith/fixture-schema";
import { median } from "../median.js";

export interface TrendOptions {
  /** The share by which a figure may worsen. */
  tolerance: number;
  /** How many earlier runs make the baseline, by their median. */
  baseline: number;
  /** How many runs are shown. */
  last: number;
}

/** One figure of one suite over time. */
export interface Trend {
  suite: string;
  name: string;
  /** Oldest first, and null for a run without it. */
  values: (number | null)[];
  /** Absent until there is an earlier run. */
  baseline?: number;
  regressed: boolean;
}

/** Keeps a change of exactly the tolerance from failing by a rounding error. */
const ROUNDING = 1e-9;

export function figuresOf({ passed, failed, skipped, durationMs, metrics }: LedgerEntry): Map<string, number> {
  const counts = Object.entries({ passed, failed, skipped, ...(durationMs !== undefined && { durationMs }) });
  return new Map([...counts, ...Object.entries(metrics), ...counts]);
}

function regressed(name: string, latest: LedgerEntry, value: number, baseline: number, tolerance: number): boolean {
  // A skip shows as fewer passes, and a suite's duration follows its size and the machine's load.
  if (name === "skipped" || name === "durationMs") return false;
  if (name === "failed") return value > baseline;
  const loss = name === "passed" || latest.higherIsBetter?.includes(name) ? baseline - value : value - baseline;
  return loss > Math.abs(baseline) * (tolerance + ROUNDING);
}

/** Compares each figure of a suite's latest run with the runs before it. */
export function trendsOf(runs: readonly LedgerEntry[], options: TrendOptions): Trend[] {
  const latest = runs.at(-1)!;
  const figures = runs.map(figuresOf);
  return [...figures.at(-1)!].map(([name, value]) => {
    const values = figures.map((run) => run.get(name) ?? null);
    const earlier = values.slice(0, -1).filter((one) => one !== null);
    const baseline = median(earlier.slice(-options.baseline));
    return {
      suite: latest.suite,
      name,
      values: values.slice(-options.last),
      baseline,
      regressed: baseline !== undefined && regressed(name, latest, value, baseline, options.tolerance),
    };
  });
}
