/**
 * The one walk over a history. It takes each request's record from the journal as far as that goes, and from there on
 * decides them: each from the items before it alone, with the cache taken to be warm. Only the request in hand, and only
 * with a journal that lasts, also goes by the clock and by what the provider has counted.
 */
import { MemoryStore, type Store } from "@pith/ccr-cache";
import type { BatchRecord, RequestRecord, ResultRecord } from "@pith/fixture-schema";
import type { HistoryOptions, Unrecorded } from "../history-types.js";
import { pacer } from "../pacer.js";
import type { Compaction, CompactOptions, CompactorOptions } from "../types.js";
import { type BatchPlan, planBatch } from "./batch.js";
import { CHARS_PER_TOKEN, Context } from "./context.js";
import { digestsOf } from "./digest/index.js";
import type { Enter } from "./enter.js";
import type { Entry } from "./journal.js";
import { Keeper } from "./keep.js";
import { type Model, modelOf } from "./models.js";
import { answerFetch } from "./originals.js";
import { documentsIn } from "./purpose.js";
import { recordResult, ShownResult } from "./record-result.js";
import { type Fetching, fetchingOf } from "./recovery.js";
import { rereadBy } from "./rereads.js";
import type { Steps } from "./steps.js";

export type Decision = Omit<RequestRecord, "v" | "id" | "after">;

/** What is known of a request besides its history. */
export interface Occasion {
  isCold?: boolean;
  isTooLong?: boolean;
  /** It gets no batch. */
  isPast?: boolean | undefined;
  unrecorded?: Unrecorded | undefined;
}

/** The end of a reply says what its calls are for, and a long prompt is mostly pasted material. */
const INTENT_CHARS = 400;
/** A provider that has refused so many batches, and taken the request without them, gets one only if it finds a request too long. */
const MOST_UNDONE = 2;

export class Walk {
  readonly context: Context;
  readonly model: Model;
  readonly fetching: Fetching;
  /** The views of the latest step's results, if this walk has made them. */
  fresh: Compaction[] = [];
  /** How many steps it has taken from the journal. */
  recalled = 0;
  private readonly keeper: Keeper;
  private readonly shown: ShownResult[] = [];
  private readonly takeTurns = pacer();
  /** The documents that instructions point to, from the first `items` items and `results` results. */
  private guides: { paths: Set<string>; items: number; results: number } | undefined;

  constructor(
    steps: Steps,
    private readonly enter: Enter,
    private readonly options: CompactorOptions,
    private readonly request: HistoryOptions,
  ) {
    this.context = new Context(steps);
    this.keeper = new Keeper(this.context);
    this.fetching = fetchingOf(request, options.recovery);
    const model = modelOf(request.model, options.models);
    const isBound = request.bindsReasoning ?? (!request.model && steps.items.some(({ role }) => role === "reasoning"));
    this.model = {
      ...model,
      window: options.contextWindow ?? model.window,
      bindsReasoning: model.bindsReasoning || isBound,
    };
  }

  /** Takes in recorded requests. */
  recall(path: readonly Pick<Entry, "record" | "usage">[]): void {
    const { context } = this;
    for (let at = 0; at < path.length; at++) {
      const { record, usage } = path[at]!;
      if (record.step !== undefined) {
        const { results } = context.begin();
        for (let index = 0; index < results.length; index++) context.hold(results[index]!, record.results![index]!);
      }
      context.change(path[at + 1]?.record.undoes ? { isCold: record.isCold } : record);
      if (usage) context.measure(usage);
    }
    this.recalled = context.stretches.length;
  }

  /** Takes in the next step, and decides its request. */
  async advance(occasion: Occasion): Promise<Decision> {
    const step = this.context.begin();
    const results: ResultRecord[] = [];
    this.fresh = [];
    for (const result of step.results) {
      await this.takeTurns();
      const isExact = result.item < (occasion.unrecorded?.exactItems ?? 0);
      const { record, views } = await recordResult(result.result.open(), {
        enter: this.enter,
        settings: this.settingsAt(result.item),
        overrides: isExact ? { profile: "off" } : {},
        earlier: this.request.dropsResults ? [] : this.shownSoFar(),
        isGuide: (path) => this.isGuide(path),
        answer: async (fetch, said) =>
          isExact ? undefined : answerFetch(fetch, said, this.context.results, this.request.mayFetch),
      });
      if (!this.fetching.isPossible) {
        for (const told of [record, ...views.map(({ report }) => report)])
          if (told.passed === "no-saving") told.passed = "cannot-fetch";
      }
      const rereads = this.context.counts.batches > 0 ? rereadBy(record, this.context.results) : undefined;
      if (rereads !== undefined) record.rereads = rereads;
      this.context.hold(result, record);
      results.push(record);
      this.fresh.push(...views);
    }
    return { step: step.key, ...(results.length > 0 && { results }), ...(await this.decide(occasion)) };
  }

  /** Decides what changes in old text for a request that ends with the latest step, and makes the change. */
  async decide({ isCold = false, isTooLong = false, isPast = false, unrecorded }: Occasion): Promise<Decision> {
    const { context, model, request } = this;
    const step = context.steps.list[context.latest]!;
    const decision: Decision = { ...(step.prompt && { prompt: step.prompt }), ...(isCold && { isCold }) };
    const mayRetire =
      this.options.retireOldResults !== false && request.retire !== false && !request.isTrial && !isPast;
    const ratio = context.ratio(model.tokenRatio);
    const plan =
      mayRetire &&
      !context.isRetiredElsewhere &&
      (isTooLong || context.counts.undone < MOST_UNDONE) &&
      this.settingsAt(step.to).profile === "full" &&
      planBatch(context, this.keeper, {
        model,
        ratio,
        size: context.size(ratio, (request.preambleChars ?? 0) / CHARS_PER_TOKEN),
        isLongCache: request.cachesForAnHour === true,
        isBoundary: !model.bindsReasoning || this.isBoundary(),
        isCold,
        isTooLong,
        canMark: request.canMark === true && context.counts.undone === 0,
        prompt: step.prompt ? context.steps.wordsOf("user", context.latest) : "",
      });
    const batch = plan && (await this.batchOf(plan));
    if (batch) {
      decision.batch = batch;
      // A reply's reasoning comes before its calls and results, as a rule.
      const first = batch.from + (context.steps.list[batch.from]!.reasonsLate ? 0 : 1);
      if (model.bindsReasoning) decision.reasoningOutFrom = first;
    }
    if (step.from < (unrecorded?.itemsWithoutReasoning ?? 0)) decision.reasoningOutFrom = context.latest;
    context.change(decision);
    return decision;
  }

  /** A turn has ended, or the latest reply has committed its work or completed a step of its plan. */
  private isBoundary(): boolean {
    const { steps, results, latest } = this.context;
    const { endsTurn, results: own } = steps.list[latest]!;
    return (
      endsTurn ||
      results.slice(results.length - own.length).some(({ index, record: { purpose } }) => {
        if (purpose.finishes || !purpose.stepsDone) return purpose.finishes;
        const before = results.findLast((held) => held.index < index && held.record.purpose.stepsDone !== undefined);
        return before !== undefined && purpose.stepsDone > before.record.purpose.stepsDone!;
      })
    );
  }

  /** Nothing if the store fails. But at a full window the history has to go on, and it can stand in for the store. */
  private async batchOf({ results, ...plan }: BatchPlan): Promise<BatchRecord | undefined> {
    const { recovery } = this.settingsAt(0);
    const make = async (store: Store): Promise<BatchRecord> => ({
      ...plan,
      digests: await digestsOf(results, store, recovery, this.takeTurns),
    });
    return make(this.options.store).catch(() => (plan.cause === "full" ? make(new MemoryStore()) : undefined));
  }

  /** For the result that is this item. */
  private settingsAt(item: number): CompactOptions {
    const { steps, latest } = this.context;
    const { profile = "full" } = this.options;
    const { recovery, isPossible } = this.fetching;
    const words = (["user", "assistant"] as const).map((role) =>
      steps.wordsOf(role, latest, item).slice(-INTENT_CHARS),
    );
    const intent = words.join("\n").trim();
    const isLight = profile === "full" && !isPossible;
    return { profile: isLight ? "light" : profile, ...(recovery && { recovery }), ...(intent && { intent }) };
  }

  private shownSoFar(): ShownResult[] {
    for (const held of this.context.results.slice(this.shown.length)) this.shown.push(new ShownResult(held));
    return this.shown;
  }

  private isGuide(path: string): boolean {
    const { steps, results, latest } = this.context;
    this.guides ??= { paths: new Set(documentsIn(this.request.instructions?.() ?? "")), items: 0, results: 0 };
    const { guides } = this;
    for (const { from } = steps.list[latest]!; guides.items < from; guides.items++) {
      const item = steps.items[guides.items]!;
      if (item.role === "user") for (const named of documentsIn(item.notes ?? "")) guides.paths.add(named);
    }
    for (; guides.results < results.length; guides.results++)
      for (const named of results[guides.results]!.record.purpose.pointsTo ?? []) guides.paths.add(named);
    return [...guides.paths].some((named) => `/${path}`.endsWith(`/${named}`) || named.endsWith(`/${path}`));
  }
}
