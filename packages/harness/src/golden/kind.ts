import { writeFileSync } from "node:fs";
import type { GoldenFixture } from "@pith/fixture-schema";
import { goldenFixtureSchema, parseWith } from "@pith/fixture-schema/zod";
import { HarnessError, mismatch } from "../errors.js";
import type { CaseContext, FixtureFile, FixtureKind } from "../kind.js";
import { lostFacts, quoteFact } from "../savings/facts.js";
import { viewOf } from "./view.js";

async function check(fixture: GoldenFixture, file: FixtureFile, { update }: CaseContext): Promise<void> {
  const { text, report } = await viewOf(fixture);
  // An agent would get the original and never know, but a fixture that pinned this would pin a bug.
  if (report.passed === "fault") throw new HarnessError("fault", "the compactor met a fault and passed the output on");

  const lost = lostFacts(text, fixture.mustKeep ?? []);
  if (lost.length) {
    const facts = lost.map(quoteFact).join(", ");
    throw new HarnessError("lost-fact", `the view lost what mustKeep lists: ${facts}`);
  }

  const actual = text.trimEnd();
  const expected = fixture.expectedOutput?.trimEnd();
  if (actual === expected) return;
  if (update) writeFileSync(file.path, `${JSON.stringify({ ...file.content, expectedOutput: actual }, null, 2)}\n`);
  else if (expected === undefined) throw new HarnessError("missing-output", "no expectedOutput; --update writes it");
  else throw mismatch("the view differs from expectedOutput", `${expected}\n`, `${actual}\n`);
}

export const kind: FixtureKind = {
  load(file) {
    const fixture = parseWith(goldenFixtureSchema, file.content, file.source);
    return [{ skip: fixture.skip, run: (context) => check(fixture, file, context) }];
  },
};
