import type { ToolExecution } from "@pith/fixture-schema";
import { estimateTokens, isLossy, Lines, type Plan, reduce, render } from "@pith/reducer-core";
import { endsInFooter, footerFor } from "./footer.js";
import { originalOf } from "./original.js";
import type { Compaction, CompactOptions, CompactorOptions, PassReason } from "./types.js";

/** A last say on the plan before it is rendered, for a conversation to fold what it has already shown. */
export interface Refiner {
  /** Also be asked about reads, whose plan is then one `show` span. Returning that same plan keeps the read exact. */
  reads?: boolean;
  refine(lines: Lines, plan: Plan, isRead: boolean): Plan;
}

export type Compact = (input: ToolExecution, options?: CompactOptions, refiner?: Refiner) => Promise<Compaction>;

export function compactWith(base: CompactorOptions): Compact {
  return async (input, options, refiner) => {
    const settings = { ...base, ...options };
    const original = originalOf(input);
    const originalTokens = estimateTokens(original);
    const pass = (passed: PassReason): Compaction => ({
      text: original,
      body: original,
      footer: "",
      report: { passed, family: "generic", applied: [], originalTokens, viewTokens: originalTokens },
    });
    if (settings.profile === "off") return pass("profile-off");
    if (settings.read) return pass("read");
    if (endsInFooter(original)) return pass("already-compacted");
    const lines = new Lines(original);
    const mayFold = settings.profile !== "light";
    const { plan: first, applied, family } = reduce(lines, { exitCode: input.exitCode ?? undefined, mayFold });
    const plan = (mayFold && refiner?.refine(lines, first, false)) || first;
    const body = render(lines, plan);
    const lossy = isLossy(plan);
    const viewTokens = estimateTokens(body) + (lossy ? 20 : 0);
    if (viewTokens >= originalTokens) return pass("no-saving");
    const report = { family, applied, originalTokens, viewTokens };
    if (!lossy) return { text: body, body, footer: "", plan, report };
    const id = await base.store.put(settings.bytes ?? original).catch(() => undefined);
    if (id === undefined) return pass("store-failed");
    const footer = footerFor(id, settings.recovery);
    return { text: `${body}${body.endsWith("\n") ? "" : "\n"}${footer}`, body, footer, id, plan, report };
  };
}
