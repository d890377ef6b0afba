import { z } from "zod";
import { publish } from "../publish.js";

const count = z.int().min(0);

const caseScoreSchema = z.strictObject({
  name: z.string().describe("The case's name."),
  category: z.string().describe("The case's category."),
  complete: z.boolean().describe("The view has every fact and no misleading phrase, and is exact if it has to be."),
  facts: count.describe("The facts in `mustKeep`."),
  lost: z.array(z.union([z.string(), z.array(z.string())])).describe("The facts that the view lacks."),
  misleading: z.array(z.string()).describe("The phrases of mustNotSay that it holds."),
  inexact: z.boolean().describe("It differs from an original that had to come back exact."),
  originalTokens: count.describe("The original's tokens, in `o200k_base`."),
  viewTokens: count.describe("The view's tokens."),
  costTokens: count.describe("The view's tokens, plus the original's unless it is complete."),
  cost: z.number().describe("costTokens over originalTokens."),
});
export type CaseScore = z.infer<typeof caseScoreSchema>;

const totalsSchema = z.strictObject({
  cases: count.describe("How many cases there are."),
  complete: count.describe("Those that are complete."),
  facts: count.describe("The facts of all of them."),
  factsKept: count.describe("Those that the views hold."),
  originalTokens: count.describe("The tokens of all originals."),
  viewTokens: count.describe("The tokens of all views."),
  medianViewTokens: z.number().describe("The tokens of the median view."),
  cost: z.number().describe("Summed cost over summed original tokens."),
  meanCost: z.number().describe("The mean of the cases' costs."),
});
export type SavingsTotals = z.infer<typeof totalsSchema>;

export const savingsReportSchema = publish(
  "savings-report",
  z
    .strictObject({
      version: z.literal(1).describe("The version of this format."),
      compactor: z.string().describe("`pith`, or the command that was scored."),
      total: totalsSchema.describe("All the cases together."),
      categories: z
        .array(totalsSchema.extend({ name: z.string().describe("The category.") }))
        .describe("The same for each category."),
      cases: z.array(caseScoreSchema).describe("Each case's score."),
    })
    .describe("What `pith-harness report --format json` prints."),
);
export type SavingsReport = z.infer<typeof savingsReportSchema>;
