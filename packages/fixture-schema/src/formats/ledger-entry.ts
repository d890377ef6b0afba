import { z } from "zod";
import { publish } from "../publish.js";

const count = z.int().min(0);

export const ledgerEntrySchema = publish(
  "ledger-entry",
  z
    .strictObject({
      version: z.literal(1).describe("The version of this format."),
      time: z.iso.datetime().describe("When it was recorded, in UTC."),
      suite: z.string().min(1).describe("Runs are compared with earlier runs of the same suite."),
      commit: z.string().nullable().describe("The git commit that was checked out, or null outside a repository."),
      dirty: z.boolean().optional().describe("Tracked files differed from the commit."),
      passed: count.describe("Cases that passed."),
      failed: count.describe("Cases that failed."),
      skipped: count.describe("Cases that were not run."),
      durationMs: z.number().min(0).optional().describe("How long the run took."),
      metrics: z.record(z.string(), z.number()).describe("Other figures, by name."),
      higherIsBetter: z
        .array(z.string())
        .optional()
        .describe("The metrics for which a fall is a regression. For all others a rise is."),
    })
    .describe("One line of a ledger, for one run of one suite."),
);
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;
