import type { SavingsReport } from "@pith/fixture-schema";
import { alignColumns, printable } from "@pith/router-policy/print";
import { describeFaults } from "./score.js";
import { caseTable, categoryTable, worstFirst } from "./tables.js";

/** Every case, then what the incomplete ones lack, and last, where a terminal leaves them in sight, the totals. */
export function formatSavings(report: SavingsReport): string {
  const cases = worstFirst(report.cases);
  const faults = cases.flatMap((score) => describeFaults(score).map((fault) => `${score.name}: ${fault}`));
  const note = `Compactor: ${report.compactor}. Tokens: o200k_base. Doing nothing costs 1.`;
  const blocks = [alignColumns(caseTable(cases)), faults.join("\n"), alignColumns(categoryTable(report)), note];
  return `${printable(blocks.filter(Boolean).join("\n\n"))}\n`;
}
