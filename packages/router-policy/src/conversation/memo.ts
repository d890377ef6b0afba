/**
 * Remembers work by key, up to a total weight. What was used least recently goes first. `lru-cache` would add a quarter
 * to this package's install.
 */
export class Memo<T> {
  private readonly held = new Map<string, { value: T; weight: number }>();
  private weight = 0;

  constructor(private readonly capacity: number) {}

  /** Does not count as a use. */
  peek(key: string): T | undefined {
    return this.held.get(key)?.value;
  }

  get(key: string, weight: number, make: () => T): T {
    let slot = this.held.get(key);
    if (slot) this.held.delete(key);
    else {
      slot = { value: make(), weight };
      this.weight += weight;
    }
    this.held.set(key, slot);
    if (this.weight > this.capacity) this.evict();
    return slot.value;
  }

  private evict(): void {
    for (const [key, { weight }] of this.held) {
      if (this.weight <= this.capacity) return;
      this.held.delete(key);
      this.weight -= weight;
    }
  }
}
