import { contentReducers } from "../../src/content/index.js";
import { htmlReducer } from "../../src/html/index.js";
import { isLossy, Lines, render } from "../../src/index.js";

/** The view that the content reducers alone give, with no rule, log mining or last resort behind them. */
export function viewOf(text, command = "", settings = {}) {
  const lines = new Lines(text);
  const context = {
    commands: command ? [command.split(" ")] : [],
    exitCode: 0,
    mayFold: true,
    budget: 4000,
    ...settings,
  };
  const resume = new Map();
  const plan = [];
  for (let line = 0; line < lines.count; line = plan.at(-1).to) {
    let spans = [{ kind: "show", from: line, to: line + 1 }];
    for (const reducer of [htmlReducer, ...contentReducers]) {
      if (line < resume.get(reducer) || !reducer.opens(lines, line)) continue;
      const result = reducer.reduce(lines, line, context);
      if (typeof result === "number") resume.set(reducer, result);
      else {
        spans = result;
        break;
      }
    }
    plan.push(...spans);
  }
  return { lines, plan, view: render(lines, plan), lossy: isLossy(plan) };
}

export const fuzz = { seed: 11, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 200) };
