import { z } from "zod";
import { publish } from "../publish.js";
import { usageSchema } from "./journal.js";

const common = {
  v: z.literal(1),
  at: z.number().min(0).max(8.64e15).describe("Milliseconds since 1970."),
};

/** One line of the statistics. It holds no output and no argument. Token counts outside `bill` are estimates. `v` is the version that last changed its kind. */
export const statsRecordSchema = publish(
  "stats-record",
  z.union([
    z.object({
      ...common,
      kind: z.literal("view"),
      host: z.string(),
      family: z.string(),
      program: z.string().optional().describe("The program's name, without folder or arguments."),
      covered: z.boolean().describe("A rule, or a reducer for this kind of content, applied."),
      id: z.string().optional().describe("The stored original, when something was folded."),
      passed: z.string().optional().describe("Why the output passed untouched."),
      passedOver: z
        .array(z.string())
        .optional()
        .describe("The user's rules and plugins that failed on it, each with the cause."),
      before: z.number().min(0).describe("The tokens that the host would have delivered."),
      after: z.number().min(0).describe("The tokens delivered, footer included."),
    }),
    z.object({ ...common, kind: z.literal("fetch"), id: z.string(), tokens: z.number().min(0) }),
    z.object({
      ...common,
      v: z.literal([2, 3]),
      kind: z.literal("request").describe("A request to a model. Version 2 has only those with retired text."),
      host: z.string(),
      tokens: z.number().min(0).describe("All that was sent."),
      retired: z.number().min(0).describe("The tokens that retiring kept out of it."),
      fetched: z.number().min(0).describe("The tokens that fetches had brought into it."),
      rewritten: z.number().min(0).describe("The tokens that a new batch made the provider read anew."),
      readPrice: z.number().min(0).describe("Of a cached token, where plain input costs 1."),
      writePrice: z.number().min(0).describe("Of a token that the cache does not hold."),
      conversation: z.string().optional().describe("Its journal's name, once it has one."),
      opening: z.string().optional().describe("Ties the requests that came before that to their conversation."),
      model: z.string().optional(),
      retiredResults: z.int().min(0).optional().describe("The results that a new batch retired."),
      bill: z
        .object({
          usage: usageSchema,
          usageWithout: usageSchema,
          dollars: z.object({ paid: z.number(), without: z.number() }).optional(),
          fetches: z.int().min(0),
          rereads: z.int().min(0),
        })
        .optional()
        .describe("In the provider's own tokens, with Pith and without. Absent if the reply gave no usage."),
    }),
  ]),
  { standalone: true },
);
export type StatsRecord = z.infer<typeof statsRecordSchema>;
