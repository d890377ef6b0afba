import { z } from "zod";
import { publish } from "../publish.js";
import { viewSettings } from "./policy.js";
import { ruleSchema } from "./rule.js";
import { toolExecutionSchema } from "./tool-execution.js";

const fact = z.string().regex(/\S/, "a fact cannot be blank");

export const goldenFixtureSchema = publish(
  "golden-fixture",
  z
    .strictObject({
      $schema: z.string().optional(),
      description: z.string().min(1).describe("What this pins, and why."),
      skip: z.string().min(1).optional().describe("Why it is not run."),
      input: z
        .strictObject(toolExecutionSchema.shape)
        .describe("What ran, and what it printed. Here an unknown key is an error."),
      options: z
        .strictObject({
          ...viewSettings,
          when: z.string().optional().describe("A condition without which the output passes untouched."),
        })
        .optional()
        .describe("Settings, in place of the defaults. The user's config does not apply."),
      rules: z.array(ruleSchema).optional().describe("Rules on top of the built-in ones."),
      mustKeep: z
        .array(z.union([fact, z.array(fact).min(1)]))
        .optional()
        .describe("Facts that the view must hold: each a string, or a list of which one is enough."),
      expectedOutput: z
        .string()
        .optional()
        .describe("The view, exact but for trailing whitespace. `--update` writes it."),
    })
    .describe("A tool execution and the exact view that Pith must give of it."),
);
export type GoldenFixture = z.infer<typeof goldenFixtureSchema>;
