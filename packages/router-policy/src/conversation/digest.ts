import type { ToolExecution } from "@pith/fixture-schema";
import { estimateTokens, Lines, type Plan, render } from "@pith/reducer-core";
import { footerFor } from "../footer.js";
import { originalOf } from "../original.js";
import type { Compaction, CompactOptions, CompactorOptions } from "../types.js";

/** A retired result's one line. Its call stays beside it, so it says only how the run ended. Nothing if the store fails. */
export async function digestOf(
  input: ToolExecution,
  { store, bytes, recovery }: CompactorOptions & CompactOptions,
): Promise<Compaction | undefined> {
  const original = originalOf(input);
  let id: string;
  try {
    id = await store.put(bytes ?? original);
  } catch {
    return undefined;
  }
  const lines = new Lines(original);
  const label = input.exitCode ? `old result, exit code ${input.exitCode}` : "old result";
  const plan: Plan = [{ kind: "fold", from: 0, to: lines.count, label }];
  const body = render(lines, plan).trimEnd();
  const footer = footerFor(id, recovery);
  const text = `${body} ${footer}`;
  const tokens = { originalTokens: estimateTokens(original), viewTokens: estimateTokens(text) };
  return { text, body, footer, id, plan, report: { family: "retired", applied: ["retired"], ...tokens } };
}
