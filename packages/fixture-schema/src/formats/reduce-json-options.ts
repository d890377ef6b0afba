import { z } from "zod";
import { publish } from "../publish.js";
import { viewSettings } from "./policy.js";

export const reduceJsonOptionsSchema = publish(
  "reduce-json-options",
  z
    .object({
      ...viewSettings,
      maxInlineChars: viewSettings.maxChars.describe("The same as maxChars."),
      raw: z.boolean().optional().describe("The same as the profile off."),
      noOmit: z.boolean().optional().describe("The same as the profile light."),
      store: z.boolean().optional().describe("Store the original even if nothing is folded."),
      storeDir: z.string().optional().describe("With store, also write the original to a plain file in this folder."),
      cwd: z.string().optional().describe("Where to look for a project's rules."),
      trace: z.boolean().optional().describe("Add a trace to the reply."),
      recordStats: z.boolean().optional().describe("False leaves this request out of `pith stats`."),
      classifier: z.string().optional().describe("Has no effect: output is recognised by its content."),
    })
    .describe(
      "The `options` of a request to `pith reduce-json`. They win over the config. Those from `maxInlineChars` on are tokenjuice's.",
    ),
  { standalone: true },
);
export type ReduceJsonOptions = z.infer<typeof reduceJsonOptionsSchema>;
