import { z } from "zod";
import { publish } from "../publish.js";

const count = z.int().min(0);

const caseResultSchema = z.strictObject({
  name: z.string().describe("The file, then ` > ` and the case's own name if it has one."),
  file: z.string().describe("The fixture's path."),
  kind: z.string().describe("The kind of fixture, or `contract` for a broken file, snapshot or data folder."),
  status: z.enum(["passed", "failed", "skipped"]).describe("How it ended."),
  durationMs: z.number().min(0).describe("How long the case took."),
  reason: z.string().optional().describe("Why it was skipped."),
  error: z
    .strictObject({
      code: z.string().describe("A fixed word, such as `mismatch`, `exit-code` or `timeout`."),
      message: z.string().describe("The cause, for people."),
      diff: z.string().optional().describe("What was expected against what came."),
    })
    .optional()
    .describe("Why it failed."),
});
export type CaseResult = z.infer<typeof caseResultSchema>;

export const runResultSchema = publish(
  "run-result",
  z
    .strictObject({
      version: z.literal(1).describe("The version of this format."),
      passed: count.describe("Cases that passed."),
      failed: count.describe("Cases that failed."),
      skipped: count.describe("Cases that were not run."),
      durationMs: z.number().min(0).describe("How long the run took."),
      metrics: z.record(z.string(), z.number()).describe("Figures that the cases added up, such as `viewTokens`."),
      cases: z.array(caseResultSchema).describe("Every case, in the order of the files."),
    })
    .describe("What `pith-harness test --format json` and `pith-harness merge --format json` print."),
);
export type RunResult = z.infer<typeof runResultSchema>;
