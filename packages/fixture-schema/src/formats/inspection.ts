import { z } from "zod";
import { publish } from "../publish.js";
import { usageSchema } from "./journal.js";
import { billTotalsSchema } from "./stats-report.js";

const sentSchema = z.object({
  result: z.int().describe("The result's place in the conversation, from 1."),
  call: z.string().describe("Its call, as a mark names it."),
  kind: z.enum(["view", "digest", "fetch", "unchanged"]).describe("What the model got."),
  text: z
    .string()
    .optional()
    .describe("Exactly that, with its host's frame. Pith keeps no copy of an unchanged result."),
  args: z.record(z.string(), z.unknown()).optional().describe("The call's arguments, where they were shortened."),
  tokensBefore: z.number().describe("The estimated tokens of what it stands in for."),
  tokens: z.number().describe("Its own."),
  passed: z.string().optional().describe("Why it went as it was in the request."),
  rereads: z.int().optional().describe("The retired result whose file or command it brings back."),
  originals: z
    .array(
      z.object({
        id: z.string().describe("For `pith show`."),
        text: z.string().optional().describe("Absent if it has left the store, or was not asked for."),
        isCut: z.literal(true).optional().describe("`text` is only its start."),
        isLost: z.literal(true).optional().describe("It has left the store."),
      }),
    )
    .describe("The originals that it names."),
});
export type InspectedText = z.infer<typeof sentSchema>;

const batchSchema = z.object({
  cause: z.enum(["cold", "pays", "full"]).describe("The cache had run out, the batch pays, or the window was full."),
  isUndone: z.boolean().describe("The provider refused it, so the model never got these digests."),
  freedTokens: z.number().describe("The estimated tokens that it took out."),
  rewrittenTokens: z.number().describe("The estimated tokens that the cache held and had to be given anew."),
  dollars: z.number().optional().describe("What that cost, over reading them. Absent if the prices are unknown."),
  digests: z.array(sentSchema).describe("What stands in place of old results from this request on."),
});
export type InspectedBatch = z.infer<typeof batchSchema>;

const requestSchema = z.object({
  number: z.int().describe("Its place in the conversation, from 1."),
  at: z.number().describe("When it was sent, in milliseconds since 1970."),
  model: z.string().optional().describe("The model that it named."),
  usage: usageSchema.optional(),
  dollars: z.number().optional().describe("What it cost, at list prices."),
  results: z.array(sentSchema).describe("The results that it was the first to bring."),
  batches: z.array(batchSchema).describe("Its changes to old text."),
  leavesOutReasoning: z.boolean().describe("From here on, some of the earlier reasoning is not sent."),
  restored: z.array(z.int()).describe("The results whose edit the provider refused. They go as they came."),
});
export type InspectedRequest = z.infer<typeof requestSchema>;

const conversationSchema = z.object({
  id: z.string().describe("Its id. Any start of it that is unique names it too."),
  host: z.string().optional().describe("The agent, or `proxy`."),
  project: z.string().optional().describe("The folder that the agent ran in."),
  at: z.number().describe("The time of its latest request, in milliseconds since 1970."),
  length: z.int().describe("How many requests it has had."),
  branches: z.int().describe("How many lines forks and rewinds have made of it. The first is the latest."),
  bill: billTotalsSchema.optional().describe("Of all its branches, as `pith stats` has it."),
});
export type ListedConversation = z.infer<typeof conversationSchema>;

export const inspectionSchema = publish(
  "inspection",
  conversationSchema
    .extend({
      version: z.literal(1).describe("The version of this format."),
      branch: z.int().describe("The branch that is shown, from 1."),
      requests: z.array(requestSchema).describe("Those that Pith has seen, from the first that brought a result."),
    })
    .describe(
      "What `pith inspect ID --format json` prints. Without an id it prints an array of these, each without `version`, `branch` and `requests`.",
    ),
);
export type Inspection = z.infer<typeof inspectionSchema>;
