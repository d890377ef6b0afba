import { compileCondition } from "@pith/expr-engine";
import type { LedgerEntry } from "@pith/fixture-schema";
import type { History } from "./read-ledger.js";
import { figuresOf } from "./trend.js";

export interface Gate {
  condition: string;
  holds: boolean;
}

const SUMMED = new Set(["passed", "failed", "skipped", "durationMs"]);

/** Every figure as `suite.name`, and by its bare name too: counts summed, and a metric if only one suite has it. */
function figuresByName(runs: readonly LedgerEntry[]): Map<string, number> {
  const fields = new Map<string, number>();
  const shared = new Set<string>();
  for (const run of runs) {
    for (const [name, value] of figuresOf(run)) {
      if (fields.has(name) && !SUMMED.has(name)) shared.add(name);
      fields.set(name, (fields.get(name) ?? 0) + value);
      fields.set(`${run.suite}.${name}`, value);
    }
  }
  for (const name of shared) fields.delete(name);
  return fields;
}

/** Tests a condition on the latest run of every suite. A figure that was not recorded is an error, never a pass. */
export function checkGate(condition: string, history: History): Gate {
  const fields = figuresByName([...history.values()].map((runs) => runs.at(-1)!));
  const holds = compileCondition(condition, { fields: [...fields.keys()] })(Object.fromEntries(fields));
  return { condition, holds };
}
