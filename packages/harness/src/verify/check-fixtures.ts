import { readFileSync } from "node:fs";
import { parseJson, type Rule } from "@pith/fixture-schema";
import { goldenFixtureSchema, parseWith } from "@pith/fixture-schema/zod";
import { displayPath } from "../config.js";
import { discover } from "../discover.js";
import { checkGolden, viewer } from "../golden/check-golden.js";
import { type Finding, findingOf, type PlacedRule } from "./check-rules.js";

export interface FixtureCheck {
  /** Searched for `*.fixture.json`. */
  paths: readonly string[];
  /** In force on top of the built-in rules. */
  added: readonly Rule[];
  /** Each must have been applied by a fixture. */
  covered: readonly PlacedRule[];
}

/** Runs golden fixtures, adds to the findings, and resolves to how many ran. */
export async function checkFixtures(
  { paths, added, covered }: FixtureCheck,
  { cwd, update = false }: { cwd: string; update?: boolean },
  findings: Finding[],
): Promise<number> {
  const viewOf = viewer(added);
  const applied = new Set<string>();
  let ran = 0;
  for (const { path } of discover(paths, cwd).files.filter((file) => /\.fixture\.json$/i.test(file.path))) {
    const source = displayPath(path, cwd);
    try {
      const content = parseJson(readFileSync(path, "utf8"), source) as Record<string, unknown>;
      const fixture = parseWith(goldenFixtureSchema, content, source);
      if (fixture.skip) continue;
      ran++;
      const view = await viewOf(fixture);
      // A rule that the fixture brings along says nothing of the rule that it replaces.
      for (const id of view.report.applied) if (!fixture.rules?.some((rule) => rule.id === id)) applied.add(id);
      checkGolden(fixture, view, { path, content }, update);
    } catch (error) {
      findings.push(findingOf(source, error));
    }
  }
  for (const { rule, source } of covered.filter((placed) => !applied.has(placed.rule.id))) {
    findings.push({ severity: "error", code: "no-fixture", source, message: `no fixture exercises "${rule.id}"` });
  }
  return ran;
}
