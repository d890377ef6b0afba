import { z } from "zod";
import { publish } from "../publish.js";
import { toolExecutionSchema } from "./tool-execution.js";

/** A recorded conversation of any agent, for `pith replay`. Other keys are allowed. */
export const recordedConversationSchema = publish(
  "recorded-conversation",
  z.object({
    prompt: z.string().describe("All that the model reads before its first reply."),
    steps: z.array(
      z.object({
        assistant: z.string().describe("The model's reply, its call included."),
        input: toolExecutionSchema.optional().describe("What the call ran and printed."),
      }),
    ),
  }),
  { standalone: true },
);
export type RecordedConversation = z.infer<typeof recordedConversationSchema>;
