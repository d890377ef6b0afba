/** The report's tables, as the text and the page both show them: a row of headings, then rows of cells. */

import type { CaseScore, SavingsReport, SavingsTotals } from "@pith/fixture-schema";
import { formatCount as count } from "@pith/router-policy/print";

/** Rounded down, so that 100% means that nothing was lost. */
export const factShare = ({ facts, factsKept }: SavingsTotals): string =>
  facts === 0 ? "-" : `${Math.floor((1000 * factsKept) / facts) / 10}%`;

export function categoryTable({ categories, total }: SavingsReport): string[][] {
  return [
    ["category", "complete", "facts", "original", "view", "median view", "cost", "mean cost"],
    ...[...categories, { name: "all", ...total }].map((row) => [
      row.name,
      `${row.complete}/${row.cases}`,
      factShare(row),
      count(row.originalTokens),
      count(row.viewTokens),
      count(row.medianViewTokens),
      row.cost.toFixed(3),
      row.meanCost.toFixed(3),
    ]),
  ];
}

export function caseTable(cases: readonly CaseScore[]): string[][] {
  return [
    ["case", "complete", "facts", "original", "view", "cost"],
    ...cases.map((row) => [
      row.name,
      row.complete ? "yes" : "NO",
      `${row.facts - row.lost.length}/${row.facts}`,
      count(row.originalTokens),
      count(row.viewTokens),
      row.cost.toFixed(3),
    ]),
  ];
}

/** Incomplete cases first, then those that cost the most tokens: the order in which to work on them. */
export const worstFirst = (cases: readonly CaseScore[]): CaseScore[] =>
  [...cases].sort((a, b) => Number(a.complete) - Number(b.complete) || b.costTokens - a.costTokens);
