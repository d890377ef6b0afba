import type { CaseResult, RunResult } from "@pith/fixture-schema";

/** The one result that every format and the ledger are made from. */
export function tally(cases: CaseResult[], durationMs: number, metrics: Record<string, number> = {}): RunResult {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of cases) counts[status]++;
  return { version: 1, ...counts, durationMs: Math.round(durationMs), metrics, cases };
}

/** A run in which nothing ran proves nothing, so it is no success. */
export function succeeded({ passed, failed }: RunResult): boolean {
  return failed === 0 && passed > 0;
}
