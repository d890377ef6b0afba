import { z } from "zod";
import { publish } from "../publish.js";

const retirement = z
  .object({
    requests: z.int().describe("The requests that were sent without retired text."),
    batches: z.int().describe("How often old text was retired."),
    fetches: z.int().describe("Those made while text was retired."),
    reads: z.number().describe("The cache reads that were not needed."),
    rewrites: z.number().describe("What batches cost by breaking the cache."),
    fetchCost: z.number().describe("The fetched text, the requests that asked for it, and its later reads."),
    saved: z.number().describe("reads - rewrites - fetchCost. It can be negative."),
  })
  .describe("Tokens are weighed by their price, where plain input costs 1.");

const totals = z.object({
  results: z.int().describe("The tool results that Pith saw."),
  shrunk: z.int().describe("The results that Pith changed."),
  fetches: z.int().describe("How often part of an original was fetched."),
  before: z.number().describe("The tokens that the hosts would have delivered."),
  after: z.number().describe("The tokens delivered, footers included."),
  fetched: z.number().describe("The tokens fetched back."),
  saved: z.number().describe("before - after - fetched. It can be negative."),
  retirement,
  net: z.number().describe("saved + retirement.saved."),
});
export type StatsTotals = z.infer<typeof totals>;

const rows = z.array(totals.extend({ name: z.string().describe("The day, family, host or program.") }));

export const statsReportSchema = publish(
  "stats-report",
  z
    .object({
      version: z.literal(1).describe("The version of this format."),
      estimated: z.literal(true).describe("No count comes from a model's own tokenizer."),
      total: totals.describe("All the records together."),
      days: rows.describe("A row for each day."),
      families: rows.describe("A row for each family of rules or reducers."),
      hosts: rows.describe("A row for each host."),
      uncovered: rows.describe("The programs that no rule covers, those that cost most first."),
      mostFetched: z
        .array(
          z.object({
            id: z.string().describe("The original's id."),
            family: z.string().describe("The family that made its view."),
            program: z.string().optional().describe("The program that printed it."),
            fetches: z.int().describe("How often it was fetched."),
            tokens: z.number().describe("The tokens fetched from it."),
          }),
        )
        .describe("The originals that were fetched most."),
      unreadable: z.int().describe("Records that were torn or of another version."),
    })
    .describe("What `pith stats --format json` prints. All sizes are tokens."),
);
export type StatsReport = z.infer<typeof statsReportSchema>;
