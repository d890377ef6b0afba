import { z } from "zod";
import { publish } from "../publish.js";
import { viewSettings } from "./policy.js";

const positive = z.int().min(1);
const price = z.number().min(0).optional().describe("US dollars for a million tokens.");
const modelSchema = z.strictObject({
  input: z.number().positive().optional().describe("US dollars for a million tokens."),
  cacheRead: price,
  cacheWrite: price,
  cacheWriteForAnHour: price,
  output: price,
  window: positive.optional().describe("The tokens that its context holds."),
  bindsReasoning: z
    .boolean()
    .optional()
    .describe("Its reasoning holds only behind unchanged text, so old text changes only between pieces of work."),
});

export const configSchema = publish(
  "config",
  z
    .strictObject({
      $schema: z.string().optional(),
      ...viewSettings,
      recovery: z
        .union([
          z.strictObject({
            command: z.string().min(1).describe("What the model types for `pith`, such as its full path."),
          }),
          z.strictObject({ tool: z.string().min(1).describe("The name of a tool that fetches originals.") }),
        ])
        .optional()
        .describe("How the footer tells the model to fetch: a command that takes `show ID`, or a tool's name."),
      when: z.string().optional().describe("An expression. Where it does not hold, the output passes untouched."),
      foldRereads: z.boolean().optional().describe("Fold the unchanged parts of a file that is read again."),
      retireOldResults: z
        .boolean()
        .optional()
        .describe("Replace what the agent has finished with by digests. Default true."),
      models: z
        .record(z.string(), modelSchema)
        .optional()
        .describe("Prices and windows by model name, over those that Pith knows."),
      contextWindow: positive.optional().describe("The tokens that the context holds, whatever the model."),
      stats: z.boolean().optional().describe("Record statistics for `pith stats`. Default true."),
      store: z
        .strictObject({
          directory: z
            .string()
            .min(1)
            .optional()
            .describe("For the disk store. Relative to the config file, or to `~`."),
          maxBytes: positive.optional().describe("For the disk store. Default 2 GiB."),
          maxAgeDays: z.number().positive().optional().describe("Counted from the last use. Default 30."),
          url: z
            .string()
            .regex(/^rediss?:\/\//)
            .optional()
            .describe("Keep originals in this Redis or Valkey and not on disk."),
          namespace: z
            .string()
            .regex(/^[\w.:-]+$/)
            .optional()
            .describe("Starts every key in Redis. Default pith."),
        })
        .optional()
        .describe("Where originals are kept, and for how long. Default: on disk."),
    })
    .describe(
      "The user's `config.json`. It lies in the folder that `PITH_HOME` names, or else in `~/.config/pith` on Linux.",
    ),
  { standalone: true },
);
export type Config = z.infer<typeof configSchema>;

/** What `pith trust` records of one project. */
export const trustRecordSchema = publish(
  "trust-record",
  z.strictObject({ version: z.literal(1), folder: z.string(), digest: z.string() }),
  { standalone: true },
);
export type TrustRecord = z.infer<typeof trustRecordSchema>;
