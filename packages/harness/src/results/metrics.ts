/** What the cases of a run measure, summed. A metric with a denominator is a ratio of two sums. */
export class Metrics {
  readonly #sums = new Map<string, { value: number; per?: number }>();

  add(name: string, value: number, per?: number): void {
    const sum = this.#sums.get(name);
    this.#sums.set(name, { value: value + (sum?.value ?? 0), per: per === undefined ? per : per + (sum?.per ?? 0) });
  }

  totals(): Record<string, number> {
    const defined = [...this.#sums].filter(([, { per }]) => per !== 0).sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(defined.map(([name, { value, per = 1 }]) => [name, value / per]));
  }
}
