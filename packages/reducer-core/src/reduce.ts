import { contentReducers } from "./content/index.js";
import type { Lines } from "./lines.js";
import type { Plan, Span } from "./plan.js";
import type { ReduceContext, Reducer } from "./reducer.js";

export interface Reduction {
  plan: Plan;
  /** The ids of the rules and reducers that changed something. */
  applied: string[];
  family: string;
}

export interface ReduceOptions extends Partial<ReduceContext> {
  /** Asked before the built-in ones. */
  reducers?: readonly Reducer[];
}

export function reduce(lines: Lines, options: ReduceOptions = {}): Reduction {
  const { commands = [], exitCode, mayFold = true, budget = 4000 } = options;
  const context = { commands, exitCode, mayFold, budget };
  const reducers = [...(options.reducers ?? []), ...contentReducers];
  const resume = reducers.map(() => 0);
  const plan: Span[] = [];
  const applied = new Set<string>();
  let shown = 0;
  for (let line = 0; line < lines.count; line++) {
    for (const [at, reducer] of reducers.entries()) {
      if (line < resume[at]! || !reducer.opens(lines, line)) continue;
      const spans = reducer.reduce(lines, line, context);
      if (typeof spans === "number") {
        resume[at] = spans;
        continue;
      }
      if (shown < line) plan.push({ kind: "show", from: shown, to: line });
      for (const span of spans) plan.push(span);
      applied.add(reducer.id);
      shown = spans.at(-1)!.to;
      line = shown - 1;
      break;
    }
  }
  if (shown < lines.count) plan.push({ kind: "show", from: shown, to: lines.count });
  return { plan, applied: [...applied], family: [...applied][0] ?? "generic" };
}
