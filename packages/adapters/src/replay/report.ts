import type { LoggedModel, ReplayGroup, ReplayHost, ReplayReport } from "@pith/fixture-schema";
import type { PlayedStep } from "./replay-thread.js";
import type { Thread } from "./thread.js";

export type { LoggedModel, ReplayGroup, ReplayReport };

const LIMITS =
  "Recoveries catch only some of what an agent would miss, and a replay cannot show how its behaviour would change.";

const SUMS = ["billBefore", "billAfter", "originalTokens", "viewTokens"] as const;

/** Where a model's prices are unknown, its dollars are only proportions. */
interface HostSums extends Pick<ReplayHost, "conversations" | "steps" | "withPith"> {
  pricedAs: Set<string>;
  isPriced: boolean;
  before: number;
  after: number;
  atBest: number;
}

const shareSaved = (before: number, after: number): number => (before > 0 ? 1 - after / before : 0);

/** Adds played steps up. */
export class Totals {
  readonly counts = {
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
  private readonly hosts = new Map<Thread["host"], HostSums>();
  /** The price of the tokens that a bill is counted in: the plain input of the first model. */
  private unit: number | undefined;
  private readonly groups = new Map<string, ReplayGroup>();
  private readonly models = new Map<string, LoggedModel>();

  host(name: Thread["host"]): HostSums {
    if (!this.hosts.has(name)) {
      const [counts, withPith] = [
        { conversations: 0, steps: 0 },
        { conversations: 0, steps: 0 },
      ];
      this.hosts.set(name, {
        ...counts,
        withPith,
        pricedAs: new Set(),
        isPriced: true,
        before: 0,
        after: 0,
        atBest: 0,
      });
    }
    return this.hosts.get(name)!;
  }

  /** `own` is the step with the user's set-up. Without it, the step has run through Pith already. */
  add(name: Thread["host"], pricedAs: string | undefined, own: PlayedStep | undefined, best: PlayedStep): void {
    const host = this.host(name);
    if (!own) return void host.withPith.steps++;
    if (pricedAs) host.pricedAs.add(pricedAs);
    host.isPriced &&= own.before.model.isPriced;
    host.steps++;
    host.before += own.before.dollars;
    host.after += own.after.dollars;
    host.atBest += best.after.dollars;
    this.addParts(own);
    if (own.step.usage) this.addToModel(own);
  }

  private addParts({ step, before, after, context, breaks, quotes, fetched, results }: PlayedStep): void {
    const { counts } = this;
    this.unit ??= before.model.input;
    const units = before.model.input / this.unit;
    counts.steps++;
    if (!step.usage) counts.estimatedSteps++;
    counts.contextBefore += Math.round(context.before);
    counts.contextAfter += Math.round(context.after);
    counts.batches += breaks;
    if (quotes) counts.stepsWithUsedWords++;
    if (fetched.some(({ wasRetired }) => wasRetired)) counts.recoveriesOfRetired++;
    else if (fetched.length > 0) counts.recoveries++;
    for (const [name, paid] of before.byGroup) this.group(name).billBefore += paid * units;
    for (const [name, paid] of after.byGroup) this.group(name).billAfter += paid * units;
    for (const { group } of fetched) this.group(group).recoveries++;
    for (const { group, originalTokens, viewTokens } of results) {
      this.group(group).originalTokens += originalTokens;
      this.group(group).viewTokens += viewTokens;
    }
  }

  private addToModel({ step: { model: name = "unknown" }, before, after }: PlayedStep): void {
    const row = this.models.get(name) ?? { name, steps: 0 };
    this.models.set(name, row);
    row.steps++;
    if (!before.model.isPriced) return;
    row.dollarsBefore = (row.dollarsBefore ?? 0) + before.dollars;
    row.dollarsAfter = (row.dollarsAfter ?? 0) + after.dollars;
  }

  report(
    setUps: ReadonlyMap<string, Pick<NonNullable<ReplayHost["setUp"]>, "reach" | "cause"> | undefined>,
  ): ReplayReport {
    const hosts = [...this.hosts].map(
      ([name, { before, after, atBest, isPriced, pricedAs, ...counts }]): ReplayHost => {
        const setUp = setUps.get(name);
        const better = { savedAtBest: shareSaved(before, atBest), ...(isPriced && { dollarsAtBest: atBest }) };
        return {
          name,
          ...counts,
          conversations: counts.conversations || Math.sign(counts.steps),
          pricedAs: [...pricedAs].sort(),
          ...(isPriced && { dollarsBefore: before, dollarsAfter: after }),
          saved: shareSaved(before, after),
          ...(setUp && { setUp: { reach: setUp.reach, cause: setUp.cause, ...better } }),
        };
      },
    );
    const groups = [...this.groups.values()]
      .map((group) => ({ ...group, ...Object.fromEntries(SUMS.map((key) => [key, whole(group[key])])) }))
      .filter(({ billBefore, billAfter, originalTokens }) => billBefore + billAfter + originalTokens > 0)
      .sort((a, b) => b.billAfter - a.billAfter);
    const billBefore = groups.reduce((sum, one) => sum + one.billBefore, 0);
    const billAfter = groups.reduce((sum, one) => sum + one.billAfter, 0);
    const models = [...this.models.values()].sort((a, b) => (b.dollarsBefore ?? 0) - (a.dollarsBefore ?? 0));
    return {
      version: 1,
      hosts: hosts.sort((a, b) => a.name.localeCompare(b.name)),
      pricedAs: [...new Set(hosts.flatMap(({ pricedAs }) => pricedAs))].sort(),
      billBefore,
      billAfter,
      saved: shareSaved(billBefore, billAfter),
      conversations: hosts.reduce((sum, { conversations }) => sum + conversations, 0),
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
