/** Adds up what requests cost, and what they would have cost without Pith. */
import type { BillTotals, StatsReport } from "@pith/fixture-schema";
import { costOf, type Model, modelOf, sizeOf } from "@pith/router-policy";
import { dayOf, Tally } from "./tally.js";
import type { Request } from "./totals.js";

export class BillSum {
  readonly #counts = { requests: 0, unpriced: 0, batches: 0, retired: 0, fetches: 0, rereads: 0 };
  readonly #sums = { dollars: 0, dollarsWithout: 0, tokens: 0, tokensWithout: 0 };
  readonly #unpriced = { paid: 0, without: 0 };
  /** Where no price is known, their proportions are much the same for every model. */
  #usualPrices: Model | undefined;

  add({ bill, retiredResults = 0 }: Pick<Request, "bill" | "retiredResults">): void {
    if (!bill) return;
    const [counts, sums] = [this.#counts, this.#sums];
    counts.requests++;
    if (retiredResults > 0) counts.batches++;
    counts.retired += retiredResults;
    counts.fetches += bill.fetches;
    counts.rereads += bill.rereads;
    sums.tokens += sizeOf(bill.usage);
    sums.tokensWithout += sizeOf(bill.usageWithout);
    if (bill.dollars) {
      sums.dollars += bill.dollars.paid;
      sums.dollarsWithout += bill.dollars.without;
    } else {
      counts.unpriced++;
      this.#usualPrices ??= modelOf();
      this.#unpriced.paid += costOf(bill.usage, this.#usualPrices);
      this.#unpriced.without += costOf(bill.usageWithout, this.#usualPrices);
    }
  }

  get totals(): BillTotals {
    const { dollars, dollarsWithout } = this.#sums;
    const { paid, without } = dollarsWithout > 0 ? { paid: dollars, without: dollarsWithout } : this.#unpriced;
    return { ...this.#counts, ...this.#sums, saved: without > 0 ? 1 - paid / without : 0 };
  }
}

/** A conversation gets its name with its first result, which comes sooner than this after its opening request. */
const OPENING_MS = 24 * 3_600_000;

export class Bills {
  private readonly total = new BillSum();
  private readonly days = new Tally(() => new BillSum());
  private readonly hosts = new Tally(() => new BillSum());
  private readonly conversations = new Tally(() => ({ sum: new BillSum(), host: "", at: 0 }));
  /** By host and opening: the requests whose conversation has no name yet. */
  private readonly waiting = new Map<string, Request[]>();
  private withoutUsage = 0;

  add(request: Request): void {
    const { at, host, conversation, opening, bill } = request;
    if (!bill) return void this.withoutUsage++;
    for (const sum of [this.total, this.days.row(dayOf(at)), this.hosts.row(host)]) sum.add(request);
    const key = `${host} ${opening}`;
    const waiting = this.waiting.get(key) ?? [];
    if (conversation === undefined) return void this.waiting.set(key, waiting).get(key)!.push(request);
    const row = this.conversations.row(conversation);
    if (row.at === 0) {
      for (const earlier of waiting) if (at - earlier.at < OPENING_MS) row.sum.add(earlier);
      this.waiting.delete(key);
    }
    Object.assign(row, { host, at }).sum.add(request);
  }

  report(): Omit<StatsReport["bill"], "retirement"> {
    const rowOf = ({ name, totals }: BillSum & { name: string }) => ({ name, ...totals });
    return {
      total: this.total.totals,
      days: this.days.sorted((a, b) => a.name.localeCompare(b.name)).map(rowOf),
      hosts: this.hosts.sorted((a, b) => b.totals.dollarsWithout - a.totals.dollarsWithout).map(rowOf),
      conversations: this.conversations
        .sorted((a, b) => b.at - a.at)
        .map(({ sum, ...row }) => ({ ...row, ...sum.totals })),
      withoutUsage: this.withoutUsage,
    };
  }
}
