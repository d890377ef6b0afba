import { z } from "zod";
import { publish } from "../publish.js";

const count = z.int().min(0);

/** One line of a ledger: one run of one suite. */
export const ledgerEntrySchema = publish(
  "ledger-entry",
  z.strictObject({
    version: z.literal(1),
    time: z.iso.datetime(),
    suite: z.string().min(1).describe("Runs are compared with earlier runs of the same suite."),
    commit: z.string().nullable().describe("Null outside a git repository."),
    dirty: z.boolean().optional().describe("Tracked files differed from the commit."),
    passed: count,
    failed: count,
    skipped: count,
    durationMs: z.number().min(0).optional(),
    metrics: z.record(z.string(), z.number()),
    higherIsBetter: z.array(z.string()).optional().describe("For every other metric, lower is better."),
  }),
);
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;
