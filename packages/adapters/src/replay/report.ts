import type { LoggedModel, ReplayGroup, ReplayReport } from "@pith/fixture-schema";
import type { PlayedStep } from "./replay-thread.js";

export type { LoggedModel, ReplayGroup, ReplayReport };

const LIMITS =
  "Recoveries catch only some of what an agent would miss, and a replay cannot show how its behaviour would change.";

const SUMS = ["billBefore", "billAfter", "originalTokens", "viewTokens"] as const;

/** Adds played steps up. */
export class Totals {
  readonly counts = {
    conversations: 0,
    steps: 0,
    estimatedSteps: 0,
    copiedSteps: 0,
    branchSteps: 0,
    contextBefore: 0,
    contextAfter: 0,
    batches: 0,
    stepsWithUsedWords: 0,
    recoveries: 0,
    recoveriesOfRetired: 0,
  };
  readonly pricedAs = new Set<string>();
  private readonly groups = new Map<string, ReplayGroup>();
  private readonly models = new Map<string, LoggedModel>();

  add({ step, before, after, context, breaks, quotes, fetched, results }: PlayedStep): void {
    const { counts } = this;
    counts.steps++;
    if (!step.usage) counts.estimatedSteps++;
    counts.contextBefore += Math.round(context.before);
    counts.contextAfter += Math.round(context.after);
    counts.batches += breaks;
    if (quotes) counts.stepsWithUsedWords++;
    if (fetched.some(({ wasRetired }) => wasRetired)) counts.recoveriesOfRetired++;
    else if (fetched.length > 0) counts.recoveries++;
    for (const [name, paid] of before.byGroup) this.group(name).billBefore += paid;
    for (const [name, paid] of after.byGroup) this.group(name).billAfter += paid;
    for (const { group } of fetched) this.group(group).recoveries++;
    for (const { group, originalTokens, viewTokens } of results) {
      this.group(group).originalTokens += originalTokens;
      this.group(group).viewTokens += viewTokens;
    }
  }

  /** `priced` is the step at its own model's prices, where they are known. */
  addLogged(name: string, priced: PlayedStep | undefined): void {
    const row = this.models.get(name) ?? { name, steps: 0 };
    this.models.set(name, row);
    row.steps++;
    if (!priced) return;
    row.dollarsBefore = (row.dollarsBefore ?? 0) + priced.before.dollars;
    row.dollarsAfter = (row.dollarsAfter ?? 0) + priced.after.dollars;
  }

  report(): ReplayReport {
    const groups = [...this.groups.values()]
      .map((group) => ({ ...group, ...Object.fromEntries(SUMS.map((key) => [key, whole(group[key])])) }))
      .filter(({ billBefore, billAfter, originalTokens }) => billBefore + billAfter + originalTokens > 0)
      .sort((a, b) => b.billAfter - a.billAfter);
    const billBefore = groups.reduce((sum, one) => sum + one.billBefore, 0);
    const billAfter = groups.reduce((sum, one) => sum + one.billAfter, 0);
    const saved = billBefore > 0 ? 1 - billAfter / billBefore : 0;
    const models = [...this.models.values()].sort((a, b) => (b.dollarsBefore ?? 0) - (a.dollarsBefore ?? 0));
    return {
      version: 1,
      pricedAs: [...this.pricedAs].sort(),
      billBefore,
      billAfter,
      saved,
      ...this.counts,
      groups,
      models,
      limits: LIMITS,
    };
  }

  private group(name: string): ReplayGroup {
    const group = this.groups.get(name) ?? {
      name,
      billBefore: 0,
      billAfter: 0,
      originalTokens: 0,
      viewTokens: 0,
      recoveries: 0,
    };
    this.groups.set(name, group);
    return group;
  }
}

/** Sums of fractions can end a hair below 0. */
const whole = (value: number): number => Math.max(0, Math.round(value));
