/** Numbers 32-bit keys from 0 in the order of their coming. A `Map` takes three times as long, and more as it grows. */
export class Numbering {
  size = 0;
  /** Pairs of a key and one more than its number, found by probing. At most half are taken. */
  private slots: Int32Array;
  private shift: number;

  constructor(expected = 4) {
    this.shift = Math.clz32(Math.max(expected, 4) * 2 - 1);
    this.slots = new Int32Array(2 << (32 - this.shift));
  }

  /** A new key gets `size`, which then grows. */
  numberOf(key: number): number {
    const { slots } = this;
    const at = this.slotOf(key);
    if (slots[at + 1] !== 0) return slots[at + 1]! - 1;
    slots[at] = key;
    slots[at + 1] = ++this.size;
    if (this.size * 4 > slots.length) this.grow();
    return this.size - 1;
  }

  private slotOf(key: number): number {
    const { slots } = this;
    let at = (Math.imul(key, 0x9e3779b1) >>> this.shift) << 1;
    while (slots[at + 1] !== 0 && slots[at] !== key) at = (at + 2) & (slots.length - 1);
    return at;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 4);
    this.shift -= 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const at = this.slotOf(old[from]!);
      this.slots[at] = old[from]!;
      this.slots[at + 1] = old[from + 1]!;
    }
  }
}
