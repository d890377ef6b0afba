/** The tool with which a model fetches what was folded, the same over MCP and in an SDK. */
import { retrieve, type Store } from "@pith/ccr-cache";
import { z } from "zod";
import { recordFetch } from "./stats/record.js";

export const RECOVERY_TOOL = "pith_retrieve";
export const RECOVERY_DESCRIPTION = "Fetch lines that were folded out of a tool result.";

export const recoveryInput = z.object({
  id: z.string().describe("From the result's footer"),
  range: z.string().optional().describe("Lines, as in 9-220"),
  grep: z.string().optional().describe("Regular expression"),
});
export type RecoveryInput = z.infer<typeof recoveryInput>;

/** The part of an original that a call asks for. Rejects with a `StoreError` whose message the model can act on. */
export async function recover(store: Store, { id, range, grep }: RecoveryInput, stats?: string): Promise<string> {
  // Models in strict mode fill an unused argument with an empty string.
  const text = (await retrieve(store, id, { range: range || undefined, grep: grep || undefined })).toString();
  if (stats) recordFetch(stats, id, text);
  return text === "" && grep ? "No line matches." : text;
}
