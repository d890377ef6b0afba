import { costOf, type Model } from "@pith/router-policy";
import type { Pieces } from "./pieces.js";
import type { Usage } from "./thread.js";

/** The parts of a bill that are no tool's results. */
export const GROUPS = {
  preamble: "system prompt and tools",
  prompts: "prompts",
  reply: "replies",
  calls: "calls",
  reasoning: "reasoning",
  recoveries: "recoveries",
  unlogged: "text that the log lacks",
} as const;

/** A request's input. `size` is its preamble, its history times `scale`, and whatever else the log does not show. */
export interface Input extends Omit<Usage, "output"> {
  preamble: number;
  history: Pieces;
  scale: number;
}

/** What was paid, in tokens of plain input. */
export class Bill {
  total = 0;
  readonly byGroup = new Map<string, number>();
  /** Of the latest request, on which the price of its output may depend. */
  private size = 0;

  constructor(readonly model: Model) {}

  get dollars(): number {
    return (this.total * this.model.input) / 1e6;
  }

  input({ size, cached, plain, hourShare, preamble, history, scale }: Input): void {
    const fresh = size - cached;
    const input = Math.min(plain, fresh);
    const [cacheWrite, cacheWriteLong] = [(fresh - input) * (1 - hourShare), (fresh - input) * hourShare];
    const price = this.priceOf({ input, cacheRead: cached, cacheWrite, cacheWriteLong });
    const read = size > 0 ? this.priceOf({ cacheRead: size }) / size : 0;
    const surcharge = fresh > 0 ? (price - size * read) / fresh : 0;
    const due = this.total + price;
    this.size = size;

    // The cache holds a request's start, so the surcharge falls on its end.
    const start = Math.min(preamble, size);
    this.pay(GROUPS.preamble, start * read + Math.max(0, start - cached) * surcharge);
    for (const [group, tokens] of history.byGroup) this.pay(group, tokens * scale * read);
    const freshShare = size > start ? Math.min(1, fresh / (size - start)) : 0;
    for (const { group, tokens } of history.last(history.tokens * freshShare))
      this.pay(group, tokens * scale * surcharge);
    this.pay(GROUPS.unlogged, due - this.total);
  }

  output(group: string, tokens: number): void {
    this.pay(group, this.priceOf({ input: this.size, output: tokens }) - this.priceOf({ input: this.size }));
  }

  private priceOf(usage: Parameters<typeof costOf>[0]): number {
    return (costOf(usage, this.model) * 1e6) / this.model.input;
  }

  private pay(group: string, price: number): void {
    this.byGroup.set(group, (this.byGroup.get(group) ?? 0) + price);
    this.total += price;
  }
}
