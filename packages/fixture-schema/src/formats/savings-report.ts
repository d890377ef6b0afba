import { z } from "zod";
import { publish } from "../publish.js";

const count = z.int().min(0);

const caseScoreSchema = z.strictObject({
  name: z.string(),
  category: z.string(),
  complete: z.boolean(),
  facts: count,
  lost: z.array(z.union([z.string(), z.array(z.string())])).describe("The facts that the view lacks."),
  misleading: z.array(z.string()).describe("The phrases of mustNotSay that it holds."),
  inexact: z.boolean().describe("It differs from an original that had to come back exact."),
  originalTokens: count,
  viewTokens: count,
  costTokens: count.describe("The view's tokens, plus the original's unless it is complete."),
  cost: z.number().describe("costTokens over originalTokens."),
});
export type CaseScore = z.infer<typeof caseScoreSchema>;

const totalsSchema = z.strictObject({
  cases: count,
  complete: count,
  facts: count,
  factsKept: count,
  originalTokens: count,
  viewTokens: count,
  medianViewTokens: z.number(),
  cost: z.number().describe("Summed cost over summed original tokens."),
  meanCost: z.number().describe("The mean of the cases' costs."),
});
export type SavingsTotals = z.infer<typeof totalsSchema>;

/** What `pith-harness report --format json` prints. */
export const savingsReportSchema = publish(
  "savings-report",
  z.strictObject({
    version: z.literal(1),
    compactor: z.string(),
    total: totalsSchema,
    categories: z.array(totalsSchema.extend({ name: z.string() })),
    cases: z.array(caseScoreSchema),
  }),
);
export type SavingsReport = z.infer<typeof savingsReportSchema>;
