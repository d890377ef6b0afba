import type { ToolExecution } from "@pith/fixture-schema";
import { excessOf, isLossy, Lines, type Plan, render, sampleTokens, unwrap } from "@pith/reducer-core";
import { analyseCommand } from "./call/analyse.js";
import { reportFault } from "./faults.js";
import { finish, limitsOf, reportOfPass, tokensIfSmaller, type View } from "./finish.js";
import { isSmall, reasonToPass } from "./gate.js";
import { originalOf } from "./original.js";
import type { Planned } from "./outside-plans.js";
import { type Planning, preparePlanning } from "./planning.js";
import type { Compaction, CompactOptions, CompactorOptions, PassReason, Report } from "./types.js";
import { createWhen } from "./when.js";

/** A last say on the plan before it is rendered, for a conversation to fold what it has already shown. */
export interface Refiner {
  /** Also be asked about reads, whose plan is then one `show` span. Returning that same plan keeps the read exact. */
  reads?: boolean;
  refine(lines: Lines, plan: Plan, isRead: boolean): Plan;
}

export type Compact = (input: ToolExecution, options?: CompactOptions, refiner?: Refiner) => Promise<Compaction>;

const showAll: Planning = (lines) => ({
  plan: [{ kind: "show", from: 0, to: lines.count }],
  applied: [],
  family: "read",
});

export function compactWith(base: CompactorOptions): Compact {
  const rulesFor = createWhen(base);

  async function attempt(
    input: ToolExecution,
    original: string,
    settings: CompactorOptions & CompactOptions,
    refiner: Refiner | undefined,
    known: Pick<Report, "program">,
  ): Promise<Compaction | PassReason> {
    const analysis = analyseCommand(input, settings.recovery);
    if (analysis.program !== undefined) known.program = analysis.program;
    const mayFold = settings.profile !== "light";
    const reason = reasonToPass(original, analysis, settings);
    const isRead = reason === "read";
    const alsoRuns = isRead && mayFold && analysis.alsoRuns === true && !settings.read;
    if (reason && !alsoRuns && !(isRead && mayFold && refiner?.reads)) return reason;

    // A read is indexed as it is, colour codes and all, so that what is shown of it stays exact.
    const isExact = isRead || settings.read !== undefined;
    const lines = isExact ? new Lines(original, original) : mayFold ? unwrap(original) : new Lines(original);
    const rules = await rulesFor(input, lines, analysis.program);
    if (!rules) return "when";

    const planning = isRead && !alsoRuns ? showAll : await preparePlanning(lines, input, analysis, settings, rules);
    // An original that just fits is not cut to make room for a footer.
    const limits = limitsOf(settings);
    const reduction = planning(
      lines,
      alsoRuns ? { scope: "read" } : excessOf(original, limits) > 1 ? { limits: limitsOf(settings, true) } : undefined,
    );
    const refined =
      mayFold && refiner && (!isRead || refiner.reads) ? refiner.refine(lines, reduction.plan, isRead) : reduction.plan;
    let view = viewOf(lines, reduction, refined);
    let tokens = tokensIfSmaller(lines, view);
    if (tokens && !view.lossy && !isSmall(view.body) && !isStable(view, lines, planning)) {
      // A footer makes any view stable.
      view = { ...view, lossy: true };
      tokens = mayFold ? tokensIfSmaller(lines, view) : undefined;
    }
    if (!tokens) return isRead ? "read" : "no-saving";
    const facts = { ...known, originalTokens: tokens[0], viewTokens: tokens[1] };
    const result = await finish(view, facts, () => base.store.put(settings.bytes ?? original), settings);
    // Marks have fewer tokens than what they stand for, but may have more characters.
    const outgrew = typeof result !== "string" && excessOf(result.text, limits) > 1 && excessOf(original, limits) <= 1;
    return outgrew ? "no-saving" : result;
  }

  return async (input, options, refiner) => {
    const original = originalOf(input);
    const known = {};
    const settings = options
      ? { ...base, ...Object.fromEntries(Object.entries(options).filter(([, v]) => v !== undefined)) }
      : base;
    const result = await attempt(input, original, settings, refiner, known).catch((error) => reportFault(base, error));
    if (typeof result !== "string") return result;
    return { text: original, body: original, footer: "", report: reportOfPass(result, sampleTokens(original), known) };
  };
}

function viewOf(lines: Lines, { plan: own, applied, family, mustStore }: Planned, plan = own): View {
  const lossy = mustStore || lines.note !== undefined || isLossy(plan);
  return { plan, applied, family, body: render(lines, plan), lossy };
}

/**
 * A view with a footer is known by it and never compacted again. One without has to be a text that compacting leaves
 * as it is, which this checks by trying.
 */
function isStable({ body }: View, planned: Lines, planning: Planning): boolean {
  const lines = new Lines(body);
  if (body === planned.text && body === lines.text) return true;
  return tokensIfSmaller(lines, viewOf(lines, planning(lines))) === undefined;
}
