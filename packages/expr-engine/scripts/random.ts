/** A seeded xorshift, so that a run can be repeated from its seed alone. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** From 0 to `count - 1`. */
  below(count: number): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return Math.floor(((this.state >>> 0) / 2 ** 32) * count);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  /** Often a corner: small, all ones, or only the top bit. One in five holds some of `unknowns`. */
  bits(width: number, unknowns: string): string {
    const any = (): string => this.pick(["0", "1"]);
    const digitAt = this.pick<(at: number) => string>([
      any,
      any,
      (at) => (at < width - 3 ? "0" : any()),
      (at) => (at < width - 2 ? "1" : any()),
      (at) => (at === 0 ? "1" : "0"),
    ]);
    const bits = Array.from({ length: width }, (_, at) => digitAt(at));
    const count = unknowns && this.oneIn(5) ? this.pick([1, 1, 2, width]) : 0;
    for (let done = 0; done < count; done++) bits[this.below(width)] = this.pick([...unknowns]);
    return bits.join("");
  }
}
