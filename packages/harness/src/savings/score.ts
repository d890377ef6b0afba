/**
 * Scores views by what it costs an agent to get its answer. A short view that has lost a needed fact is no saving: the
 * agent fetches the original or runs the command again, and has then paid for both.
 */
import type { CaseScore, SavingsCase, SavingsTotals } from "@pith/fixture-schema";
import { originalOf } from "@pith/router-policy";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { median } from "../median.js";
import { factsOf, quoteFact } from "./facts.js";

/** Output that holds `<|endoftext|>` is text like any other. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

export type Faults = Pick<CaseScore, "lost" | "misleading" | "inexact">;

function faultsOf({ input, mustKeep, mustNotSay = [], exact = false }: SavingsCase, view: string): Faults {
  const says = factsOf(view);
  return {
    lost: mustKeep.filter((fact) => !says(fact)),
    misleading: mustNotSay.filter(says),
    inexact: exact && view !== originalOf(input),
  };
}

/** One line for each reason why a view is not complete. */
export function describeFaults({ lost, misleading, inexact }: Faults): string[] {
  return [
    ...lost.map((fact) => `lost ${quoteFact(fact)}`),
    ...misleading.map((phrase) => `says ${quoteFact(phrase)}`),
    ...(inexact ? ["changed an output that must be exact"] : []),
  ];
}

export function scoreCase(name: string, labelled: SavingsCase, view: string): CaseScore {
  const faults = faultsOf(labelled, view);
  const complete = describeFaults(faults).length === 0;
  const original = originalOf(labelled.input);
  const originalTokens = countTokens(original, AS_TEXT);
  const viewTokens = view === original ? originalTokens : countTokens(view, AS_TEXT);
  const costTokens = viewTokens + (complete ? 0 : originalTokens);
  const { category = "uncategorised", mustKeep } = labelled;
  const cost = ratio(costTokens, originalTokens);
  return { name, category, complete, facts: mustKeep.length, ...faults, originalTokens, viewTokens, costTokens, cost };
}

/** An empty output counts as one token, so that leaving it empty scores 1 like any other output left alone. */
const ratio = (cost: number, original: number): number => (original > 0 ? cost / original : Math.max(cost, 1));

/** There must be at least one score. */
export function totalsOf(scores: readonly CaseScore[]): SavingsTotals {
  const sum = (of: (score: CaseScore) => number): number => scores.reduce((total, score) => total + of(score), 0);
  const originalTokens = sum((score) => score.originalTokens);
  const costTokens = sum((score) => score.costTokens);
  return {
    cases: scores.length,
    complete: sum((score) => Number(score.complete)),
    facts: sum((score) => score.facts),
    factsKept: sum((score) => score.facts - score.lost.length),
    originalTokens,
    viewTokens: sum((score) => score.viewTokens),
    medianViewTokens: median(scores.map(({ viewTokens }) => viewTokens))!,
    cost: ratio(costTokens, originalTokens),
    meanCost: sum((score) => score.cost) / scores.length,
  };
}
