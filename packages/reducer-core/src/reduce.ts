import { soughtBy } from "./content/hints.js";
import { excessOf } from "./fit.js";
import type { ReduceOptions } from "./options.js";
import type { Job } from "./plan/draft.js";
import type { Plan } from "./plan/plan.js";
import { render } from "./plan/render.js";
import { planWith } from "./plan/to-plan.js";
import { tableFor } from "./reducers/table.js";
import type { Lines } from "./text/lines.js";

export const DEFAULT_BUDGET = 4000;
/** Without a limit from the host, a view of thousands of distinct failures stops here, at about 25,000 tokens. */
const DEFAULT_CAP = { characters: 80_000, perTokenOfBudget: 20 };
const CHARACTERS_PER_TOKEN = 3.3;
/** A plan nearly always fits at the first or second try. The last one folds everything. */
const TRIES = 8;
/** Leaves room for marks that are longer than the ranking reckons. */
const FIRST_TRY = 0.98;

export interface Reduction {
  plan: Plan;
  /** The ids of the rules and reducers that did something, the one that did most first. */
  applied: string[];
  /** The family of the first rule among them, else of the first of them, else `generic`. */
  family: string;
}

/** Plans the view of an output. */
export function reduce(lines: Lines, options: ReduceOptions = {}): Reduction {
  const { commands = [], exitCode, mayFold = true, budget = DEFAULT_BUDGET, scope, limits } = options;
  // Only what is over the budget is ranked, and next to no text has fewer characters than tokens.
  const sought = limits || lines.text.length > budget ? soughtBy(commands) : "";
  const intent = `${options.intent ?? ""} ${sought}`.trim() || undefined;
  const characters = limits?.characters ?? Math.max(DEFAULT_CAP.characters, budget * DEFAULT_CAP.perTokenOfBudget);
  const most = Math.min(characters, limits?.bytes ?? Infinity, (limits?.tokens ?? Infinity) * CHARACTERS_PER_TOKEN * 2);
  const planOf = (inner: Lines, within: number): Plan =>
    planOnce(inner, options, { ...job, budget: within, planOf: undefined }).plan;
  const job: Job = { commands, exitCode, mayFold, budget, intent, planOf, most, scope };

  const mustFit = mayFold && scope !== "read" && (limits !== undefined || lines.text.length > most / 2);
  for (let tries = 1; mustFit; tries++) {
    if (tries === 1) job.most *= FIRST_TRY;
    job.budget = Math.min(budget, job.most / CHARACTERS_PER_TOKEN);
    const reduction = planOnce(lines, options, job, tries > TRIES / 2);
    const view = render(lines, reduction.plan);
    const excess = excessOf(view, { ...limits, characters });
    if (excess <= 1 || tries === TRIES) return reduction;
    job.most = tries + 1 === TRIES ? 0 : (Math.min(job.most, view.length) / excess) * 0.95 ** (tries * tries);
  }
  return planOnce(lines, options, job);
}

function planOnce(lines: Lines, options: ReduceOptions, job: Job, asLines = false): Reduction {
  const { plan, work } = planWith(lines, job, (draft) => {
    for (const { needs, apply } of tableFor(options, job.mayFold, asLines)) {
      if (needs === 0 || ((draft.found ?? draft.survey()) & needs) !== 0) apply(draft);
    }
  });
  const authors = [...work].sort((a, b) => b[1] - a[1]).map(([author]) => author);
  const main = authors.find((author) => "routine" in author || "match" in author) ?? authors[0];
  return { plan, applied: [...new Set(authors.map(({ id }) => id))], family: main?.family ?? "generic" };
}
