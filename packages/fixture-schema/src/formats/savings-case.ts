import { z } from "zod";
import { publish } from "../publish.js";
import { toolExecutionSchema } from "./tool-execution.js";

const phrase = z.string().regex(/\S/, "expected some text: any view would keep a blank");

/** A tool output with the facts that an agent needs from it, for the savings report. */
export const savingsCaseSchema = publish(
  "savings-case",
  z.strictObject({
    $schema: z.string().optional(),
    description: z.string().optional().describe("What the agent ran, and what it has to learn."),
    category: z.string().min(1).optional().describe("Groups cases in the report."),
    input: toolExecutionSchema,
    mustKeep: z
      .array(z.union([phrase, z.array(phrase).min(1)]))
      .describe("Facts needed for the next step. Of a list of strings, one is enough."),
    mustNotSay: z.array(phrase).optional().describe("Misleading phrases that the view must not hold."),
    exact: z.boolean().optional().describe("The output must come back byte for byte."),
  }),
);
export type SavingsCase = z.infer<typeof savingsCaseSchema>;
