import { MemoryStore } from "@pith/ccr-cache";
import type { GoldenFixture } from "@pith/fixture-schema";
import { type Compaction, type Compactor, createCompactor } from "@pith/router-policy";

let standard: Compactor | undefined;

/** What Pith makes of a golden fixture's input. Fixtures that add no rules share a compactor, to compile rules once. */
export function viewOf({ input, rules, options: { when, ...settings } = {} }: GoldenFixture): Promise<Compaction> {
  if (rules || when) return createCompactor({ store: new MemoryStore(), rules, when }).compact(input, settings);
  standard ??= createCompactor({ store: new MemoryStore() });
  return standard.compact(input, settings);
}
