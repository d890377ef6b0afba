import { withDeadline } from "@pith/ccr-cache/platform";
import type { Rule, ToolExecution } from "@pith/fixture-schema";
import {
  DEFAULT_BUDGET,
  excessOf,
  type Lines,
  mayHoldHtml,
  type Plan,
  PlanError,
  type ReduceContext,
  type ReduceOptions,
  reduce,
  render,
  type StretchReducer,
} from "@pith/reducer-core";
import { type CommandAnalysis, commandOf } from "./call/analyse.js";
import { reportFault } from "./faults.js";
import { checkPlannerPlan, type PassOver, type Planned, reduceWithOwn } from "./outside-plans.js";
import type { CompactOptions, CompactorOptions, Report } from "./types.js";

export type Planning = (lines: Lines, more?: ReduceOptions) => Planned;

/** A user's pattern can backtrack for ever. Honest rules read a megabyte in well under a second. */
const DEADLINE_MS = { least: 1000, perMegabyte: 1000 };

/** Kept, since importing a module that is loaded already still takes a tenth of a millisecond. */
let htmlReducer: StretchReducer | undefined;

/** Chooses who plans this output: the outliner, a plugin or the core, and loads what that needs. */
export async function preparePlanning(
  lines: Lines,
  input: ToolExecution,
  { commands }: CommandAnalysis,
  settings: CompactorOptions & CompactOptions,
  rules: readonly Rule[],
  known: Pick<Report, "passedOver"> = {},
): Promise<Planning> {
  const passOver: PassOver = (id, fault) => {
    reportFault(settings, fault);
    // Another error's message may quote the output.
    const note = `${id}: ${fault instanceof PlanError ? fault.message : "It threw an error"}`;
    known.passedOver = [...new Set(known.passedOver).add(note)];
  };
  const { read, planners = [], budget = DEFAULT_BUDGET } = settings;
  const context: ReduceContext = {
    commands,
    exitCode: input.exitCode ?? undefined,
    mayFold: settings.profile !== "light",
    budget,
    intent: settings.intent,
  };
  const fixed =
    (plan: Plan, id: string): Planning =>
    (some, { limits, mayFold = true } = {}) => {
      const own: Plan = some === lines && mayFold ? plan : [{ kind: "show", from: 0, to: some.count }];
      const fits = !limits || excessOf(render(some, own), limits) <= 1;
      return { plan: fits ? own : reduce(some, { ...context, limits, plan: own }).plan, applied: [id], family: id };
    };

  if (typeof read === "object") {
    const { outline } = await import("@pith/reducer-core/outline");
    return fixed(await outline(lines, read.outline), "outline");
  }
  for (const planner of context.mayFold ? planners : []) {
    try {
      const plan = await planner.plan(lines, context, input);
      if (!plan) continue;
      checkPlannerPlan(lines, plan, context.exitCode);
      return fixed(plan, planner.id);
    } catch (error) {
      // A planner that fails, or whose plan is refused, leaves the output to the others.
      passOver(planner.id, error);
    }
  }

  let reducers: StretchReducer[] | undefined;
  const command = commandOf(input) ?? "";
  if (context.mayFold && !lines.isStamped && mayHoldHtml(lines.text)) {
    htmlReducer ??= (await import("@pith/reducer-core/html")).htmlReducer;
    reducers = [htmlReducer];
  }
  const options: ReduceOptions = {
    ...context,
    commandLine: typeof command === "string" ? command : command.join(" "),
    toolName: input.toolName,
    rules,
    reducers,
  };
  const planning: Planning = (some, more) =>
    reduceWithOwn(some, more ? { ...options, ...more } : options, settings, passOver);
  if (rules.length === 0) return planning;

  return (some, more) =>
    withDeadline(DEADLINE_MS.least + (some.text.length / 1e6) * DEADLINE_MS.perMegabyte, () => planning(some, more));
}
