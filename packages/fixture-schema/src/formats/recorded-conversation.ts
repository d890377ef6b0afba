import { z } from "zod";
import { publish } from "../publish.js";
import { toolExecutionSchema } from "./tool-execution.js";

export const recordedConversationSchema = publish(
  "recorded-conversation",
  z
    .object({
      prompt: z.string().describe("All that the model reads before its first reply."),
      steps: z
        .array(
          z.object({
            assistant: z.string().describe("The model's reply, its call included."),
            input: toolExecutionSchema.optional().describe("What the call ran and printed."),
          }),
        )
        .describe("The model's replies, in order."),
    })
    .describe("A conversation of any agent, as a JSON file that `pith replay` can price."),
  { standalone: true },
);
export type RecordedConversation = z.infer<typeof recordedConversationSchema>;
