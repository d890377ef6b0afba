import { z } from "zod";
import { publish } from "../publish.js";

const count = z.int().min(0);

const caseResultSchema = z.strictObject({
  name: z.string(),
  file: z.string(),
  kind: z.string(),
  status: z.enum(["passed", "failed", "skipped"]),
  durationMs: z.number().min(0),
  reason: z.string().optional().describe("Why it was skipped."),
  error: z.strictObject({ code: z.string(), message: z.string(), diff: z.string().optional() }).optional(),
});
export type CaseResult = z.infer<typeof caseResultSchema>;

/** What `pith-harness test --format json` prints. */
export const runResultSchema = publish(
  "run-result",
  z.strictObject({
    version: z.literal(1),
    passed: count,
    failed: count,
    skipped: count,
    durationMs: z.number().min(0),
    metrics: z.record(z.string(), z.number()),
    cases: z.array(caseResultSchema),
  }),
);
export type RunResult = z.infer<typeof runResultSchema>;
