import { z } from "zod";
import { publish } from "../publish.js";

const bills = {
  billBefore: z.number().describe("The cost without Pith."),
  billAfter: z.number().describe("The cost with Pith."),
};

const groupSchema = z.object({
  name: z.string().describe("Such as prompts, replies, reads, or one program's results."),
  ...bills,
  originalTokens: z.number().describe("The tokens of its results, as the tools gave them."),
  viewTokens: z.number().describe("The tokens of their views."),
  recoveries: z.int().describe("How many of its texts were fetched."),
});
export type ReplayGroup = z.infer<typeof groupSchema>;

const modelSchema = z.object({
  name: z.string().describe("The model's name in the log."),
  steps: z.int().describe("The requests that it answered."),
  dollarsBefore: z.number().optional().describe("Their cost without Pith, at the prices of `pricedAs`, if any."),
  dollarsAfter: z.number().optional().describe("Their cost with Pith."),
});
export type LoggedModel = z.infer<typeof modelSchema>;

const hostSchema = z.object({
  name: z.enum(["claude-code", "codex", "other"]).describe("`other` is for the plain format."),
  conversations: z.int().describe("How many were replayed."),
  steps: z.int().describe("Their requests."),
  pricedAs: z.array(z.string()).describe("The models whose prices and windows give its figures."),
  dollarsBefore: z.number().optional().describe("Their cost without Pith. Absent where no model is named."),
  dollarsAfter: z.number().optional().describe("Their cost with Pith, as it is set up on this machine."),
  saved: z.number().describe("The share by which that is less."),
  setUp: z
    .object({
      reach: z.enum(["new-results", "nothing"]).describe("What Pith can shrink."),
      cause: z.string().describe("Why, and what would help."),
      dollarsAtBest: z.number().optional().describe("The cost if Pith could shrink the history too."),
      savedAtBest: z.number().describe("The share that this would save."),
    })
    .optional()
    .describe("Absent if nothing on this machine keeps Pith from the host's history."),
  withPith: z
    .object({
      conversations: z.int().describe("How many."),
      steps: z.int().describe("Their requests, and those of such sub-agents."),
    })
    .describe("Conversations that ran through Pith already. They are in no other figure."),
});
export type ReplayHost = z.infer<typeof hostSchema>;

export const replayReportSchema = publish(
  "replay-report",
  z
    .object({
      version: z.literal(1).describe("The version of this format."),
      hosts: z.array(hostSchema).describe("The answer for each host."),
      conversations: z.int().describe("How many were replayed."),
      steps: z.int().describe("Requests to the model."),
      estimatedSteps: z.int().describe("Those whose log has no usage, so that their size comes from their text alone."),
      copiedSteps: z.int().describe("Requests that were left out because another file has them too."),
      branchSteps: z.int().describe("A fork's own requests, where it is mostly a copy. They are left out too."),
      pricedAs: z.array(z.string()).describe("The models whose prices and windows give every figure."),
      ...bills,
      saved: z.number().describe("The share by which the bill fell: 0.2 is a fifth."),
      contextBefore: z.number().describe("The tokens of all requests together, without Pith."),
      contextAfter: z.number().describe("The same with Pith."),
      batches: z.int().describe("Requests that changed text which the cache held."),
      stepsWithUsedWords: z.int().describe("Requests whose reply has a call that quotes something from the context."),
      recoveries: z.int().describe("Requests that were added because a view lacked such a quote."),
      recoveriesOfRetired: z.int().describe("Requests that were added because one had been retired."),
      groups: z.array(groupSchema).describe("The parts of the bill, the dearest first."),
      models: z.array(modelSchema).describe("The bill by the model that answered."),
      limits: z.string().describe("What a replay cannot show, for people."),
    })
    .describe(
      "What `pith replay --format json` prints. A bill is counted in tokens, where one of plain input to the first conversation's model costs 1.",
    ),
);
export type ReplayReport = z.infer<typeof replayReportSchema>;
