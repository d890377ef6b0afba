import { writeFileSync } from "node:fs";
import { MemoryStore } from "@pith/ccr-cache";
import type { GoldenFixture, Rule } from "@pith/fixture-schema";
import { type Compaction, type Compactor, createCompactor } from "@pith/router-policy";
import { HarnessError, mismatch } from "../errors.js";
import type { FixtureFile } from "../kind.js";
import { lostFacts, quoteFact } from "../savings/facts.js";

/** Gives what Pith, with these rules added, makes of a fixture. A fixture may be too small for a fetch to be worth it. */
export function viewer(added: readonly Rule[] = []): (fixture: GoldenFixture) => Promise<Compaction> {
  const create = (rules: readonly Rule[] = [], when?: string): Compactor =>
    createCompactor({ store: new MemoryStore(), rules: [...added, ...rules], when });
  const shared = create();
  return ({ input, rules, options: { when, ...settings } = {} }) =>
    (rules || when ? create(rules, when) : shared).compact(input, { minSaving: 0, ...settings });
}

/** Throws unless the view is what the fixture pins. With `update`, pins it, provided that it keeps the facts. */
export function checkGolden(
  fixture: GoldenFixture,
  { text, report }: Compaction,
  file: Pick<FixtureFile, "path" | "content">,
  update: boolean,
): void {
  // An agent would get the original and never know, but a fixture that pinned this would pin a bug.
  if (report.passed === "fault") throw new HarnessError("fault", "the compactor met a fault and passed the output on");

  const lost = fixture.mustKeep ? lostFacts(text, fixture.mustKeep) : [];
  if (lost.length) {
    throw new HarnessError("lost-fact", `the view lost what mustKeep lists: ${lost.map(quoteFact).join(", ")}`);
  }

  const actual = text.trimEnd();
  const expected = fixture.expectedOutput?.trimEnd();
  if (actual === expected) return;
  if (update) writeFileSync(file.path, `${JSON.stringify({ ...file.content, expectedOutput: actual }, null, 2)}\n`);
  else if (expected === undefined) throw new HarnessError("missing-output", "no expectedOutput; --update writes it");
  else throw mismatch("the view differs from expectedOutput", `${expected}\n`, `${actual}\n`);
}
