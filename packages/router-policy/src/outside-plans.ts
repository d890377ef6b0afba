/** What Pith asks of a plan that it did not make itself: a plugin's, a planner's, or one that a user's rule or reducer had a part in. */
import {
  isFailure,
  type Lines,
  type Plan,
  PlanError,
  type ReduceOptions,
  type Reduction,
  reduce,
  render,
  renderSpan,
} from "@pith/reducer-core";
import { type OwnReducer, rowOf, stretchRowOf } from "./own-draft.js";
import type { CompactorOptions } from "./types.js";

/** With `mustStore`, the view needs its original even if it has no mark: nobody has checked what its reshapes keep. */
export type Planned = Reduction & { mustStore?: boolean };

/** Hears of a plugin, a planner, or the rules or reducers that failed. */
export type PassOver = (id: string, fault: unknown) => void;

const LONGEST_LABEL = 80;

/** Throws a `PlanError` unless a plugin could have given this plan. */
export function checkPlannerPlan(lines: Lines, plan: Plan, exitCode: number | undefined): void {
  for (const span of plan) {
    if (span.kind !== "show" && span.kind !== "fold") throw new PlanError("A planner may only show and fold");
    if (span.kind === "fold" && !(span.label?.length > 0 && span.label.length <= LONGEST_LABEL))
      throw new PlanError(`A fold needs a label of at most ${LONGEST_LABEL} characters`);
  }
  checkPlan(lines, plan, exitCode);
}

/** Plans with the user's rules or, if they hide that a run failed, without those that applied. */
function reduceWithRules(lines: Lines, options: ReduceOptions, passOver: PassOver): Reduction {
  const { rules = [], scope, exitCode } = options;
  const reduction = reduce(lines, options);
  const applied = rules.filter(({ id }) => reduction.applied.includes(id));
  try {
    if (applied.length > 0) checkPlan(lines, reduction.plan, scope ? 0 : exitCode);
    return reduction;
  } catch (error) {
    passOver(applied.map(({ id }) => id).join(", "), error);
    return reduceWithRules(lines, { ...options, rules: rules.filter((rule) => !applied.includes(rule)) }, passOver);
  }
}

/** Plans with the user's reducers or, if one fails or their plan is refused, without them. */
export function reduceWithOwn(
  lines: Lines,
  options: ReduceOptions,
  { reducers = [] }: Pick<CompactorOptions, "reducers">,
  passOver: PassOver,
): Planned {
  if (reducers.length === 0 || !options.mayFold) return reduceWithRules(lines, options, passOver);
  const rewriters = new Set<OwnReducer>();
  const rows = reducers.map((own) => ("apply" in own ? rowOf(own, () => rewriters.add(own)) : stretchRowOf(own)));
  try {
    const reduction = reduce(lines, { ...options, reducers: [...rows, ...(options.reducers ?? [])] });
    // A label may name any author, so the plan is checked whoever is said to have made it.
    checkPlan(lines, reduction.plan, options.scope ? 0 : options.exitCode);
    const applied = [...new Set([...reduction.applied, ...Array.from(rewriters, ({ id }) => id)])];
    const [first] = reduction.applied.length > 0 ? [] : rewriters;
    const family = first ? (first.family ?? first.id) : reduction.family;
    return { ...reduction, applied, family, mustStore: rows.some(({ id }) => applied.includes(id)) };
  } catch (error) {
    passOver(rows.map(({ id }) => id).join(", "), error);
    return reduceWithRules(lines, options, passOver);
  }
}

/** A view must account for every line, and must not make a failed run look like a good one. */
function checkPlan(lines: Lines, plan: Plan, exitCode: number | undefined): void {
  render(lines, plan);
  if (exitCode === 0) return;
  const shown = plan.map((span) => (span.kind === "fold" ? "" : renderSpan(lines, span))).join("");
  if (exitCode !== undefined && shown.trim() === "") throw new PlanError("The plan folds all of a failed run");
  if (!holdsFailure(shown) && holdsFailure(lines.text)) throw new PlanError("The plan hides every failure");
}

const holdsFailure = (text: string): boolean => text.split("\n").some((line) => isFailure(line.trimStart()));
