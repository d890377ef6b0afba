import { contentReducers } from "../content/index.js";
import type { ReduceOptions } from "../options.js";
import type { Draft, Label } from "../plan/draft.js";
import type { Plan } from "../plan/plan.js";
import { PINNED } from "../records/marked-lines.js";
import { applyRules } from "../rules/apply-rules.js";
import { budget } from "./budget.js";
import { causes } from "./causes.js";
import { ciSteps } from "./ci-steps.js";
import { codeFrames } from "./code-frames.js";
import { diagnostics } from "./diagnostics.js";
import { events } from "./events.js";
import type { Reducer, StretchReducer } from "./reducer.js";
import { repeats } from "./repeats.js";
import { claimStretches } from "./stretches.js";
import { tidy } from "./tidy.js";
import { traces } from "./traces.js";

const row = (id: string, apply: Reducer["apply"]): Reducer => ({ id, family: id, needs: 0, apply });
const tidying = row("tidy", tidy);

/** The reducers for an output, in order. With `asLines`, stretches that would not fit a limit are left to the budget. */
export function tableFor(options: ReduceOptions, mayFold: boolean, asLines: boolean): Reducer[] {
  const { reducers = [], plan, scope } = options;
  const stretchReducers =
    reducers.length === 0
      ? contentReducers
      : [...reducers.filter((one): one is StretchReducer => "opens" in one), ...contentReducers];
  const stretches = asLines ? [] : [row("content", (draft) => claimStretches(draft, stretchReducers))];
  const rules = row("rules", (draft) => applyRules(draft, options));
  if (!mayFold) return scope === "read" ? [] : [...stretches, tidying];
  if (scope === "read") return [rules, causes];
  if (plan) return [row("plan", (draft) => adopt(draft, plan)), events, repeats, budget];
  const own = reducers.filter((one) => "apply" in one);
  return [
    ciSteps,
    rules,
    ...own,
    ...stretches,
    traces,
    codeFrames,
    causes,
    diagnostics,
    events,
    repeats,
    budget,
    tidying,
  ];
}

function adopt(draft: Draft, plan: Plan): void {
  const labels = new Map<string, Label>();
  for (const span of plan) {
    if (span.kind === "reshape") draft.state.fill(PINNED, span.from, span.to);
    if (span.kind !== "fold") continue;
    if (!labels.has(span.label)) labels.set(span.label, { text: span.label, by: budget });
    draft.foldRange(span.from, span.to, labels.get(span.label)!);
  }
}
