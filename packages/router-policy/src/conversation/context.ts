/** A model's context as a line of recorded requests has left it: what it holds, what that weighs, and what is cached. */
import type { BatchRecord, RequestRecord, ResultRecord, SentText, Usage } from "@pith/fixture-schema";
import type { FramedItem } from "../history-types.js";
import { sizeOf } from "./price.js";
import type { Step, Steps } from "./steps.js";

/** A result in the context. */
export interface Held {
  /** Its place among the results, and among the history's items. */
  index: number;
  item: number;
  step: number;
  result: FramedItem;
  record: ResultRecord;
  /** Its view, or the digest that has taken that one's place. Nothing if it goes as it came. */
  sent: SentText | undefined;
  tokens: number;
  /** No batch may take it, and no mark point at it: it is retired, behind a summary, or its edit was refused. */
  isSettled: boolean;
  /** The step whose request retired it, and the estimated tokens that this freed. */
  retired?: { at: number; freed: number };
}

export interface Stretch {
  /** Estimated tokens, without the reasoning. */
  tokens: number;
  /** The provider's own tokens. 0 once it is left out. */
  reasoning: number;
  isLeftOut: boolean;
  /** A request ended with this step, and nothing up to there has changed since. */
  isCached: boolean;
}

/** Prose and code in `o200k_base`. */
export const CHARS_PER_TOKEN = 4;
/** A signature holds the reasoning encrypted, in base64. */
const SIGNATURE = { envelopeChars: 300, charsPerToken: 4.5 };
/** The table's ratio of tokens weighs as much as so many tokens of the conversation's own growth. */
const RATIO = { priorTokens: 5000, least: 0.8, most: 2.5 };

export class Context {
  readonly results: Held[] = [];
  /** By step. */
  readonly stretches: Stretch[] = [];
  /** The sums over the steps since the last summary. */
  tokens = 0;
  reasoning = 0;
  readonly counts = { batches: 0, undone: 0, retired: 0, reasoningOut: 0, folded: 0, fetched: 0 };
  /** It came with digests, so another Pith on the request's way makes its batches. */
  isRetiredElsewhere = false;
  /** The first step that the model still sees. */
  start = 0;
  /** Whether the provider has used a cache for any request. Nothing until it has counted one. */
  hasCache: boolean | undefined;
  private measured: { size: number; tokens: number; reasoning: number; batches: number } | undefined;
  /** The turns that began while the cache should have been warm, and those of them that found it empty all the same. */
  readonly turns = { seen: 0, missed: 0 };
  private readonly grown = { size: 0, tokens: 0 };
  /** The same sums over the requests that had a batch. */
  private readonly acrossBatches = { size: 0, tokens: 0 };
  /** No step before this one is cached. */
  private cachedFrom = 0;

  constructor(readonly steps: Steps) {}

  /** The index of the latest step. */
  get latest(): number {
    return this.stretches.length - 1;
  }

  /** What the provider counted for the latest request whose usage is known. */
  get lastSize(): number | undefined {
    return this.measured?.size;
  }

  /** Takes in the next step, but for its results. */
  begin(): Step {
    const step = this.steps.list[this.stretches.length]!;
    if (step.hasSummary) {
      for (const held of this.results) held.isSettled = true;
      [this.start, this.tokens, this.reasoning, this.measured] = [this.stretches.length, 0, 0, undefined];
      Object.assign(this.counts, { retired: 0, reasoningOut: 0, folded: 0, fetched: 0 });
      Object.assign(this.acrossBatches, { size: 0, tokens: 0 });
    }
    let reasoning = 0;
    for (const chars of step.reasoningChars)
      reasoning += Math.max(0, chars - SIGNATURE.envelopeChars) / SIGNATURE.charsPerToken;
    this.stretches.push({ tokens: 0, reasoning, isLeftOut: false, isCached: true });
    this.reasoning += reasoning;
    this.resize(this.latest, step.chars / CHARS_PER_TOKEN);
    return step;
  }

  /** Takes in the latest step's next result. */
  hold({ item, result }: Step["results"][number], record: ResultRecord): void {
    const { view: sent, tokens } = record;
    const index = this.results.length;
    this.results.push({ index, item, step: this.latest, result, record, sent, tokens, isSettled: false });
    this.resize(this.latest, tokens + (record.denser ?? 0));
    if (record.passed === "already-retired") this.isRetiredElsewhere = true;
    this.counts.folded += record.was - tokens;
    if (record.purpose.kind === "fetch") this.counts.fetched += tokens;
  }

  /** Makes the changes to old text that a record has. */
  change({ isCold, batch, reasoningOutFrom, restores, undoes }: Partial<RequestRecord>): void {
    if (isCold) this.cachedFrom = this.latest;
    if (undoes) this.counts.undone++;
    if (batch) this.retire(batch);
    for (const index of restores ?? []) {
      const held = this.results[index]!;
      this.resize(held.step, held.record.was - held.tokens);
      Object.assign(held, { sent: undefined, tokens: held.record.was, isSettled: true });
      this.uncache(held.step);
    }
    for (let step = reasoningOutFrom ?? Infinity, isChanged = false; step <= this.latest; step++) {
      const stretch = this.stretches[step]!;
      isChanged ||= stretch.reasoning > 0;
      if (isChanged && step < this.latest) stretch.isCached = false;
      if (step >= this.start) this.reasoning -= stretch.reasoning;
      this.counts.reasoningOut += stretch.reasoning;
      stretch.reasoning = 0;
      stretch.isLeftOut = true;
    }
  }

  /** Learns from what the provider counted for the context as it stands. */
  measure(usage: Usage): void {
    const size = sizeOf(usage);
    // A count that cannot be of this history comes from a server that keeps none.
    if (size < this.tokens / 2) return;
    const { tokens, reasoning, measured, counts } = this;
    this.hasCache ||= size > (usage.input ?? 0);
    if (measured?.batches === counts.batches) {
      const isMiss = (usage.cacheRead ?? 0) < measured.size / 2;
      if (this.steps.list[this.latest]!.endsTurn && this.cachedFrom < this.latest) {
        this.turns.seen++;
        this.turns.missed += Number(isMiss);
      }
      if (isMiss) this.cachedFrom = this.latest;
    }
    if (measured) {
      const sums = measured.batches === counts.batches ? this.grown : this.acrossBatches;
      sums.size += size - measured.size - (reasoning - measured.reasoning);
      sums.tokens += tokens - measured.tokens;
    }
    this.measured = { size, tokens, reasoning, batches: counts.batches };
  }

  /** The provider's tokens for one of the estimate. */
  ratio(prior: number, { priorTokens, least, most } = RATIO): number {
    const { size, tokens } = this.grown;
    const ratio = (size + prior * priorTokens) / (tokens + priorTokens);
    return Math.min(most, Math.max(least, ratio));
  }

  /** By how many of its tokens the provider's counts fell further at batches than the estimates did. */
  freedBeyondEstimate(ratio: number): number {
    return this.acrossBatches.tokens * ratio - this.acrossBatches.size;
  }

  /** The whole request, in the provider's tokens. `preamble` is an estimate of what comes before the history. */
  size(ratio: number, preamble: number): number {
    const { size, tokens, reasoning } = this.measured ?? { size: preamble * ratio, tokens: 0, reasoning: 0 };
    return size + (this.tokens - tokens) * ratio + this.reasoning - reasoning;
  }

  isCached(step: number): boolean {
    return step >= Math.max(this.cachedFrom, this.start) && this.stretches[step]!.isCached;
  }

  private retire({ from, digests }: BatchRecord): void {
    for (const digest of digests) {
      const held = this.results[digest.result]!;
      this.resize(held.step, -digest.freed);
      this.counts.retired += digest.freed;
      held.sent = digest;
      held.tokens = digest.tokens;
      held.isSettled = true;
      held.retired = { at: this.latest, freed: digest.freed };
    }
    this.uncache(from);
    this.counts.batches++;
  }

  /** The request in hand puts the latest step's end into the cache, whatever has changed before it. */
  private uncache(from: number): void {
    for (let step = from; step < this.latest; step++) this.stretches[step]!.isCached = false;
  }

  /** A caller may not have counted the calls that it lets Pith shorten. */
  private resize(step: number, by: number): void {
    const tokens = Math.max(by, -this.stretches[step]!.tokens);
    this.stretches[step]!.tokens += tokens;
    if (step >= this.start) this.tokens += tokens;
  }
}
