import { z } from "zod";
import { publish } from "../publish.js";
import { toolExecutionSchema } from "./tool-execution.js";

const phrase = z.string().regex(/\S/, "expected some text: any view would keep a blank");

export const savingsCaseSchema = publish(
  "savings-case",
  z
    .strictObject({
      $schema: z.string().optional(),
      description: z.string().optional().describe("What the agent ran, and what it has to learn."),
      category: z.string().min(1).optional().describe("Groups cases in the report."),
      input: toolExecutionSchema.describe("What ran, and what it printed."),
      mustKeep: z
        .array(z.union([phrase, z.array(phrase).min(1)]))
        .describe(
          "The texts that the agent needs for its next step. Of a list, one is enough. Colour codes and the width of whitespace do not count.",
        ),
      mustNotSay: z.array(phrase).optional().describe("Misleading phrases that the view must not hold."),
      exact: z.boolean().optional().describe("The output must come back byte for byte."),
    })
    .describe(
      "A tool's output with the facts that an agent needs from it, in a file named `NAME.case.json`. `pith-harness test` knows it from a golden fixture by `category`, `mustNotSay` or `exact`.",
    ),
);
export type SavingsCase = z.infer<typeof savingsCaseSchema>;
