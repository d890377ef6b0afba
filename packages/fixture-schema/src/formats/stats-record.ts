import { z } from "zod";
import { publish } from "../publish.js";

const common = {
  v: z.literal(1),
  at: z.number().min(0).max(8.64e15).describe("Milliseconds since 1970."),
};

/** One line of the statistics. It holds no output and no argument. Token counts are estimates. */
export const statsRecordSchema = publish(
  "stats-record",
  z.union([
    z.object({
      ...common,
      kind: z.literal("view"),
      host: z.string(),
      family: z.string(),
      program: z.string().optional().describe("The program's name, without folder or arguments."),
      covered: z.boolean().describe("A rule, or a reducer for this kind of content, applied."),
      id: z.string().optional().describe("The stored original, when something was folded."),
      passed: z.string().optional().describe("Why the output passed untouched."),
      before: z.number().min(0).describe("The tokens that the host would have delivered."),
      after: z.number().min(0).describe("The tokens delivered, footer included."),
    }),
    z.object({ ...common, kind: z.literal("fetch"), id: z.string(), tokens: z.number().min(0) }),
  ]),
  { standalone: true },
);
export type StatsRecord = z.infer<typeof statsRecordSchema>;
