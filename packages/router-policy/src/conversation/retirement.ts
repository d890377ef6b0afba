/**
 * Decides when old results give way to digests. Changing a result makes everything after it new text, which is paid for
 * at the price of a cache write, once; what is taken out saves a cache read on every later turn. So a batch is a start
 * in the history and all old results after it, and it is due when the reads that it is likely to save outweigh the
 * rewrite. The next batch waits until this one has paid for itself, so at most one is a loss when the conversation ends.
 */
import type { Entry } from "./enter.js";

/** Prices of a token relative to plain input, as Anthropic's prompt cache has them. */
const CACHE_READ = 0.1;
const CACHE_WRITE = 1.25;

/** A result is what the model works from for this many replies. */
const RECENT_TURNS = 3;
/**
 * The turns in which a batch has to pay for itself. A longer conversation is likelier to go on, but this is well below
 * the turns to expect, because fetching back what was retired costs too.
 */
const TURNS_AHEAD = { least: 8, shareOfPast: 0.25, most: 50 };
const DIGEST_TOKENS = 30;
/** A smaller result saves too little to risk a turn spent on fetching it. */
const MIN_RESULT_TOKENS = 120;
/** A smaller batch is not worth breaking the cache for, whatever the estimate says. */
const MIN_BATCH_TOKENS = 1000;
/** Hosts summarise the history, which loses far more, from about this share of the window on. */
const NEARLY_FULL = 0.8;
/** When the window is nearly full, a batch must free this share of it, or there would be one on every turn. */
const MIN_RELIEF = 0.05;
/** Prose and code, in `o200k_base`. */
const CHARS_PER_TOKEN = 4;

interface Held {
  turn: number;
  tokens: number;
  /** Tokens of the messages before it, which never change. */
  messagesBefore: number;
  mayRetire: boolean;
  sources: readonly number[];
}

export class Retirement {
  private readonly results: Held[] = [];
  private messages = 0;
  private turn = 0;
  private replying = false;
  /** The turn by which the last batch was to have saved what it cost. */
  private paidOffAt = 0;

  constructor(private readonly window = 200_000) {}

  addResult({ compaction: { report }, sources }: Entry, mayFold: boolean): void {
    const tokens = report.viewTokens;
    // A small result that stayed would pin the results that it points at.
    const mayRetire = mayFold && (tokens >= MIN_RESULT_TOKENS || sources.length > 0);
    this.results.push({ turn: this.turn, tokens, messagesBefore: this.messages, mayRetire, sources });
    this.replying = false;
  }

  /** Returns the indexes of the results that are due, in order. That is decided once a turn, as its reply begins. */
  addMessage(role: "user" | "assistant", chars: number): number[] {
    const begins = role === "assistant" && !this.replying;
    this.replying = role === "assistant";
    if (begins) this.turn++;
    const due = begins ? this.due() : [];
    this.messages += chars / CHARS_PER_TOKEN;
    return due;
  }

  retire(indexes: readonly number[]): void {
    for (const index of indexes)
      Object.assign(this.results[index]!, { tokens: DIGEST_TOKENS, mayRetire: false, sources: [] });
  }

  /** Walks back from the latest result, so that each start's batch is the one before it and one more. */
  private due(): number[] {
    const { least, shareOfPast, most } = TURNS_AHEAD;
    const turnsAhead = Math.min(Math.max(least, this.turn * shareOfPast), most);
    const pointedAt = new Set<number>();
    const batch: number[] = [];
    let best = { gain: 0, size: 0 };
    let results = 0;
    let freed = 0;
    for (let index = this.results.length - 1; index >= 0; index--) {
      const { turn, tokens, messagesBefore, mayRetire, sources } = this.results[index]!;
      results += tokens;
      if (!mayRetire || this.turn - turn < RECENT_TURNS || pointedAt.has(index)) {
        for (const source of sources) pointedAt.add(source);
        continue;
      }
      batch.push(index);
      freed += tokens - DIGEST_TOKENS;
      const rewritten = results + this.messages - messagesBefore - freed;
      const gain = freed * CACHE_READ * turnsAhead - rewritten * (CACHE_WRITE - CACHE_READ);
      if (freed >= MIN_BATCH_TOKENS && gain > best.gain) best = { gain, size: batch.length };
    }
    const mustRelieve = results + this.messages >= this.window * NEARLY_FULL && freed >= this.window * MIN_RELIEF;
    if (mustRelieve) return batch.reverse();
    if (best.size === 0 || this.turn < this.paidOffAt) return [];
    this.paidOffAt = this.turn + turnsAhead;
    return batch.slice(0, best.size).reverse();
  }
}
