import { contentReducers } from "../../src/content/index.js";
import { htmlReducer } from "../../src/html/index.js";
import { isLossy, Lines, render } from "../../src/index.js";
import { planWith } from "../../src/plan/to-plan.js";
import { claimStretches } from "../../src/reducers/stretches.js";

/** The view that the content reducers alone give, with no rule, log mining or last resort behind them. */
export function viewOf(text, command = "", settings = {}) {
  const lines = new Lines(text);
  const context = {
    commands: command ? [command.split(" ")] : [],
    exitCode: 0,
    mayFold: true,
    budget: 4000,
    most: Infinity,
    ...settings,
  };
  const { plan } = planWith(lines, context, (draft) => claimStretches(draft, [htmlReducer, ...contentReducers]));
  return { lines, plan, view: render(lines, plan), lossy: isLossy(plan) };
}

export const fuzz = { seed: 11, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 200) };
