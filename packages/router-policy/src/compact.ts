import type { ToolExecution } from "@pith/fixture-schema";
import {
  excessOf,
  isLossy,
  Lines,
  type Plan,
  type ReduceOptions,
  render,
  sampleTokens,
  unwrap,
} from "@pith/reducer-core";
import { analyseCommand, type CommandAnalysis } from "./call/analyse.js";
import { reportFault } from "./faults.js";
import { finish, limitsOf, reportOfPass, tokensIfSmaller, type View } from "./finish.js";
import { isSmall, passesUnread, reasonToPass } from "./gate.js";
import { originalOf } from "./original.js";
import type { Planned } from "./outside-plans.js";
import { type Planning, preparePlanning } from "./planning.js";
import type { Compaction, CompactOptions, CompactorOptions, PassReason, Report } from "./types.js";
import { createWhen } from "./when.js";
import { floorOf, mayReach, reaches } from "./worth-a-fetch.js";

/** A last say on the plan before it is rendered, for a conversation to fold what it has already shown. */
export interface Refiner {
  /** Also be asked about reads, whose plan is then one `show` span. Returning that same plan keeps the read exact. */
  reads?: boolean;
  /** Of the call, where the caller has read it already. */
  analysis?: CommandAnalysis | undefined;
  refine(lines: Lines, plan: Plan, isRead: boolean): Plan;
}

export type Compact = (input: ToolExecution, options?: CompactOptions, refiner?: Refiner) => Promise<Compaction>;

/** Outside a conversation, the size of an output that passes only goes into totals, so a rougher count will do. */
const WINDOWS_OF_A_PASS = 2;

/** Where less of an output than this is reshaped, a plan without folds would do little more than show its lines. */
const WORTH_A_SECOND_PLAN = 0.2;

const showAll: Planning = (lines) => ({
  plan: [{ kind: "show", from: 0, to: lines.count }],
  applied: [],
  family: "generic",
});

export function compactWith(base: CompactorOptions): Compact {
  const rulesFor = createWhen(base);

  async function attempt(
    input: ToolExecution,
    original: string,
    settings: CompactorOptions & CompactOptions,
    refiner: Refiner | undefined,
    known: Pick<Report, "program" | "passedOver">,
  ): Promise<Compaction | PassReason> {
    if (!refiner?.analysis && passesUnread(original, input, settings)) return "small";
    const analysis = refiner?.analysis ?? analyseCommand(input, settings.recovery);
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

    const planning =
      isRead && !alsoRuns
        ? () => ({ ...showAll(lines), family: "read" })
        : await preparePlanning(lines, input, analysis, settings, rules, known);
    // An original that just fits is not cut to make room for a footer.
    const limits = limitsOf(settings);
    const mustFit = !alsoRuns && excessOf(original, limits) > 1;
    const more: ReduceOptions | undefined = alsoRuns
      ? { scope: "read" }
      : mustFit
        ? { limits: limitsOf(settings, true) }
        : undefined;
    const refines = refiner && (!isRead || refiner.reads);
    const refine = refines ? (plan: Plan) => refiner.refine(lines, plan, isRead) : undefined;
    const floor = mustFit ? 0 : floorOf(lines, settings);
    let view = mayFold ? foldedView(lines, floor, settings, () => planning(lines, more), refine) : undefined;
    if (!view && isExact) return isRead ? "read" : "no-saving";
    const plain = view || lines.note === undefined ? lines : new Lines(original);
    view ??= viewOf(plain, planning(plain, { mayFold: false }));
    let tokens = tokensIfSmaller(plain, view);
    if (tokens && !view.lossy && !isSmall(view.body) && !isStable(view, plain, planning, settings)) {
      // A footer makes any view stable.
      view = { ...view, lossy: true };
      tokens = mayFold && tokens[0] - tokens[1] >= floor ? tokensIfSmaller(plain, view) : undefined;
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
    return {
      text: original,
      body: original,
      footer: "",
      report: reportOfPass(result, sampleTokens(original, refiner ? undefined : WINDOWS_OF_A_PASS), known),
    };
  };
}

/** Nothing if what the view leaves out is not worth a fetch, and the output has to be planned without folds. */
function foldedView(
  lines: Lines,
  floor: number,
  settings: CompactorOptions,
  plan: () => Planned,
  refine?: (plan: Plan) => Plan,
): View | undefined {
  if (!mayReach(floor, lines, settings)) return undefined;
  const reduction = plan();
  const view = viewOf(lines, reduction, refine?.(reduction.plan));
  if (!view.lossy || reaches(floor, lines, view, settings)) return view;
  let reshaped = 0;
  for (const { kind, from, to } of reduction.plan)
    if (kind === "reshape") reshaped += lines.start(to) - lines.start(from);
  const isPlain = lines.note === undefined && reshaped < lines.text.length * WORTH_A_SECOND_PLAN;
  return isPlain ? viewOf(lines, showAll(lines)) : undefined;
}

function viewOf(lines: Lines, { plan: own, applied, family, mustStore }: Planned, plan = own): View {
  const lossy = mustStore || lines.note !== undefined || isLossy(plan);
  return { plan, applied, family, mustStore, body: render(lines, plan), lossy };
}

/**
 * A view with a footer is known by it and never compacted again. One without has to be a text that compacting leaves
 * as it is, which this checks by trying.
 */
function isStable({ body }: View, planned: Lines, planning: Planning, settings: CompactorOptions): boolean {
  const lines = new Lines(body);
  if (body === planned.text && body === lines.text) return true;
  const folded =
    settings.profile === "light"
      ? undefined
      : foldedView(lines, floorOf(lines, settings), settings, () => planning(lines));
  return tokensIfSmaller(lines, folded ?? viewOf(lines, planning(lines, { mayFold: false }))) === undefined;
}
