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
  .describe("An estimate for a warm cache. Tokens are weighed by their price, where plain input costs 1.");

const totals = z.object({
  results: z.int().describe("The tool results that Pith saw."),
  shrunk: z.int().describe("The results that Pith changed."),
  fetches: z.int().describe("How often part of an original was fetched."),
  before: z.number().describe("The tokens that the hosts would have delivered."),
  after: z.number().describe("The tokens delivered, footers included."),
  fetched: z.number().describe("The tokens fetched back."),
  saved: z.number().describe("before - after - fetched. It can be negative."),
  retirement,
  net: z.number().describe("saved + retirement.saved, which are in different units. For what Pith saved, see `bill`."),
});
export type StatsTotals = z.infer<typeof totals>;

const rows = z.array(totals.extend({ name: z.string().describe("The day, family, host or program.") }));

export const billTotalsSchema = z.object({
  requests: z.int().describe("The requests whose reply gave its usage."),
  unpriced: z.int().describe("Those of them to a model whose prices are unknown. They are in no sum of dollars."),
  dollars: z.number().describe("What was paid, in US dollars at list prices."),
  dollarsWithout: z.number().describe("What would have been paid without Pith."),
  saved: z
    .number()
    .describe("The share by which the bill fell: 0.2 is a fifth. With no priced request, at usual proportions."),
  tokens: z.number().describe("The input of all those requests, as the providers counted it."),
  tokensWithout: z.number().describe("The same without Pith."),
  batches: z.int().describe("How often old text was retired."),
  retired: z.int().describe("The results that those batches retired."),
  fetches: z.int().describe("The agent's fetches of a view's or a digest's original."),
  rereads: z.int().describe("The files and commands that it read again after their text was retired."),
});
export type BillTotals = z.infer<typeof billTotalsSchema>;

const billRows = z.array(billTotalsSchema.extend({ name: z.string().describe("The day or host.") }));

const bill = z.object({
  total: billTotalsSchema.describe("All the requests together."),
  days: billRows.describe("A row for each day."),
  hosts: billRows.describe("A row for each host."),
  conversations: z
    .array(
      billTotalsSchema.extend({
        name: z.string().describe("Its id, for `pith inspect`."),
        host: z.string().describe("The host of its latest request."),
        at: z.number().describe("When that was, in milliseconds since 1970."),
      }),
    )
    .describe("A row for each conversation or sub-agent that has used a tool, the latest first."),
  withoutUsage: z.int().describe("The requests that are left out, because their usage is not on record."),
  retirement: retirement.describe("What retirement saved in those requests, estimated as in `total`."),
});

export const statsReportSchema = publish(
  "stats-report",
  z
    .object({
      version: z.literal(1).describe("The version of this format."),
      estimated: z.literal(true).describe("Outside `bill`, no count comes from a model's own tokenizer."),
      bill: bill.describe("What Pith saved, from the usage that the replies gave."),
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
    .describe("What `pith stats --format json` prints."),
);
export type StatsReport = z.infer<typeof statsReportSchema>;
