/** Edits a whole history, which a host sends anew with every request: finds it in its journal, walks on, and records. */
import { MemoryStore } from "@pith/ccr-cache";
import type { RequestRecord } from "@pith/fixture-schema";
import type { Compactor } from "../compactor-type.js";
import { reportFault } from "../faults.js";
import type { HistoryEdit, HistoryOptions } from "../history-types.js";
import type { CompactorOptions } from "../types.js";
import { editOf } from "./edit.js";
import type { Enter } from "./enter.js";
import { type Entry, type Journal, journalOpener, pathTo, withId } from "./journal.js";
import { restore, seemsWhole } from "./originals.js";
import { type Refused, type Remedy, remediesFor } from "./refusal.js";
import { Steps } from "./steps.js";
import { type Decision, Walk } from "./walk.js";

/** Far less than any store's expiry. */
const ASK_AFTER_ALL_MS = 600_000;

type Recorded = Pick<Entry, "record" | "usage">;

/** One request on its way. */
interface Request {
  steps: Steps;
  options: HistoryOptions;
  journal: Journal | undefined;
  /** This walk has had to decide earlier requests too. */
  isAssumed: boolean;
}

export class HistoryEditor implements Pick<Compactor, "editHistory" | "followHistory"> {
  private readonly openJournal: (name: string) => Promise<Journal>;
  private readonly isLasting: boolean;
  /** When each conversation's originals were last asked after, and for which request. */
  private readonly askedAfter = new WeakMap<Journal, { at: number; id: string | undefined }>();

  constructor(
    private readonly enter: Enter,
    private readonly options: CompactorOptions,
  ) {
    const journals = options.store.journals ?? new MemoryStore().journals;
    this.isLasting = journals.isLasting;
    this.openJournal = journalOpener(journals, (fault) => reportFault(options, fault));
  }

  editHistory: Compactor["editHistory"] = async (items, options = {}) => {
    const steps = new Steps(items);
    const name = steps.nameIn(options.scope);
    const journal = name === undefined ? undefined : await this.openJournal(name);
    const request = { steps, options, journal, isAssumed: false };
    const tip = journal?.find(steps.list, !this.isLasting);
    let path: Recorded[] = pathTo(tip);
    let walk = this.walkAlong(path, request);
    const records = await this.decideRest(walk, request, tip?.record);
    if (options.until !== undefined && Date.now() > options.until) throw new Error("the edit came too late");
    path.push(...records.map((record) => ({ record })));

    if (journal && records.length > 0 && !options.isTrial) {
      await journal.write(records);
      if (!journal.entryOf(records.at(-1)!.id)) return this.editHistory(items, options);
    }
    if (journal) await this.keepOriginals(walk, path, journal);
    if (request.isAssumed && options.cannotResend && this.isLasting && walk.model.bindsReasoning) {
      const [remedy] = await remediesFor(
        { cause: "reasoning" },
        { walk, record: path.at(-1)!.record, isInDoubt: true },
      );
      if (remedy) [walk, path] = await this.amend(path, remedy, request);
    }
    return this.offer(walk, path, request);
  };

  followHistory: Compactor["followHistory"] = (options = {}) => {
    const steps = new Steps();
    const walk = new Walk(steps, this.enter, this.options, options);
    const { context, model } = walk;
    let warmUntil = Infinity;
    return {
      async add(items, at) {
        steps.add(items);
        let decision: Decision = {};
        while (context.latest < steps.list.length - 1)
          decision = await walk.advance({ isCold: context.latest === steps.list.length - 2 && (at ?? 0) > warmUntil });
        if (at !== undefined) warmUntil = at + model.cacheMinutes[options.cachesForAnHour ? 1 : 0] * 60_000;
        const answers = {
          accepted: async (usage?: Entry["usage"]) => usage && context.measure(usage),
          refused: async () => undefined,
        };
        return editOf(walk, options, { batch: decision.batch, own: [decision] }, answers);
      },
    };
  };

  private walkAlong(path: readonly Recorded[], { steps, options }: Request): Walk {
    // A model that has refused its reasoning once binds it, whatever it is called.
    const hasRefused = path.some(
      ({ record }) => record.isRetry && !record.batch && record.reasoningOutFrom !== undefined,
    );
    const isUnknown = options.model !== undefined && !/claude|gpt|gemini/i.test(options.model);
    const walk = new Walk(
      steps,
      this.enter,
      this.options,
      hasRefused && isUnknown ? { ...options, bindsReasoning: true } : options,
    );
    walk.recall(this.isLasting ? path : path.map(({ record }) => ({ record })));
    return walk;
  }

  /** The records of the requests that the journal lacks. The last is of the one in hand. */
  private async decideRest(walk: Walk, request: Request, tip: RequestRecord | undefined): Promise<RequestRecord[]> {
    const { steps, options, journal } = request;
    const { context, model } = walk;
    const last = steps.list.length - 1;
    const records: RequestRecord[] = [];
    const add = (decision: Decision): unknown =>
      records.push(withId({ v: 1, after: (records.at(-1) ?? tip)?.id, ...decision }));
    if (context.latest === last && (tip?.prompt ?? "") === steps.list[last]!.prompt) return records;

    const gap = steps.list.slice(context.latest + 1, last).filter(({ results }) => results.length > 0).length;
    const unrecorded = gap > 0 ? options.unrecorded?.(gap, tip !== undefined) : undefined;
    while (context.latest < last - 1)
      add(await walk.advance({ unrecorded, isPast: unrecorded && !unrecorded.wereEdited }));
    request.isAssumed = unrecorded?.exactItems !== Infinity && records.some(({ results }) => results);

    const at = Date.now();
    const isCold = unrecorded?.wereEdited || (this.isLasting && journal?.isCold(options.model, at)) || false;
    const decision = await (context.latest === last ? walk.decide({ isCold }) : walk.advance({ isCold }));
    if (unrecorded?.wereEdited && model.bindsReasoning) {
      decision.reasoningOutFrom = 0;
      context.change({ reasoningOutFrom: 0 });
    }
    if (!tip && options.origin) decision.origin = options.origin;
    add({ ...decision, at, model: options.model, minutes: model.cacheMinutes[options.cachesForAnHour ? 1 : 0] });
    return records;
  }

  /** A store that seems whole is asked after the rest once the request is on its way. */
  private async keepOriginals(
    { context: { results } }: Walk,
    path: readonly Recorded[],
    journal: Journal,
  ): Promise<void> {
    const { store } = this.options;
    const isWhole = await seemsWhole(store, results);
    const last = this.askedAfter.get(journal);
    // Another branch may have stored the oldest original again, but none of this one's own.
    const isRecent = last && Date.now() - last.at < ASK_AFTER_ALL_MS;
    const isDone = isWhole && isRecent && path.findLast(({ record }) => record.id === last.id) !== undefined;
    this.askedAfter.set(journal, { at: isDone ? last.at : Date.now(), id: path.at(-1)?.record.id });
    if (isDone) return;
    if (!isWhole) return restore(store, results);
    setTimeout(() => restore(store, results));
  }

  /** The walk and the path with one more record for the same request. A guess is not written yet. */
  private async amend(
    path: readonly Recorded[],
    { decision, isGuess }: Remedy,
    request: Request,
  ): Promise<[Walk, Recorded[]]> {
    const { id: after, prompt, at, model, minutes } = path.at(-1)!.record;
    const record = withId({ v: 1, after, ...decision, prompt, at, model, minutes, isRetry: true });
    if (!isGuess && !request.options.isTrial) await request.journal?.write([record]);
    const longer = [...path, { record }];
    return [this.walkAlong(longer, request), longer];
  }

  /** With `guessed`, the path's last record is a guess at what was wrong with that request, and `others` are left to try. */
  private offer(
    walk: Walk,
    path: readonly Recorded[],
    request: Request,
    guessed?: { refused: Refused; others: Remedy[] },
  ): HistoryEdit {
    const { record } = path.at(-1)!;
    const journal = request.options.isTrial ? undefined : request.journal;
    const own = path.slice(path.findLastIndex(({ record }) => !record.isRetry));
    const batch = record.undoes ? undefined : own.findLast(({ record }) => record.batch)?.record.batch;
    return editOf(
      walk,
      request.options,
      { batch, conversation: request.journal?.name, own: own.map(({ record }) => record) },
      {
        accepted: async (usage) => {
          if (guessed && !journal?.entryOf(record.id)) await journal?.write([record]);
          if (usage) await journal?.write([{ v: 1, at: Date.now(), usage, of: record.id }]);
        },
        refused: async (refusal) => {
          const refused = guessed?.refused ?? { walk, record, isInDoubt: isInDoubt(path) };
          // That a request is too long without its batch says nothing of the request with it.
          const isNamed =
            refusal.cause === "reasoning" || (refusal.cause === "too-long" && !(guessed && record.undoes));
          const [remedy, ...others] = guessed && !isNamed ? guessed.others : await remediesFor(refusal, refused);
          if (!remedy) return undefined;
          const amended = await this.amend(guessed ? path.slice(0, -1) : path, remedy, request);
          return this.offer(...amended, request, remedy.isGuess ? { refused, others } : undefined);
        },
      },
    );
  }
}

/** Whether nobody saw how the request before the latest went, so that its results may have been other text. */
function isInDoubt(path: readonly Recorded[]): boolean {
  const before = path.slice(
    0,
    path.findLastIndex(({ record }) => record.step !== undefined),
  );
  return before.at(-1)?.record.at === undefined && before.some(({ record }) => record.results);
}
