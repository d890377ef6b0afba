import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type ExprManifest, FormatError } from "@pith/fixture-schema";
import { exprManifestSchema, exprNegativeRowSchema, exprPositiveRowSchema, parseWith } from "@pith/fixture-schema/zod";
import { parseExactly } from "../exact-json.js";
import type { FixtureFile } from "../kind.js";

export type Row = ExprManifest["cases"][number];

const EVALUATING = ["logical_eval", "event_eval", "logical", "event"];

/** The kinds and entrypoints that each suite may hold. */
const SUITES: Record<string, readonly string[]> = {
  parse: ["event_parse", "parse"],
  event_runtime: ["event_eval", "parse", "event"],
  integral_boolean: EVALUATING,
  rich_types: EVALUATING,
};

const SUITE_FILE = new RegExp(`^(${Object.keys(SUITES).join("|")})_(positive|negative)_manifest\\.json$`);

/** Checks a manifest. Only a file named as one of a suite is held to that suite's rules. */
export function readManifest({ path, source, content }: FixtureFile): { rows: Row[]; suite?: string } {
  const [, suite, polarity] = SUITE_FILE.exec(basename(path)) ?? [];
  const snapshots = new Set<string>();

  // Row by row first, since a union of the two schemas cannot say what is wrong with a row.
  for (const [at, value] of (content.cases as unknown[]).entries()) {
    const place = `${source}: cases[${at}]`;
    const positive = "kind" in Object(value);
    const row = parseWith(positive ? exprPositiveRowSchema : exprNegativeRowSchema, value, place);
    const [key, sort] = "kind" in row ? ["kind", row.kind] : ["entrypoint", row.entrypoint];
    if (suite && positive !== (polarity === "positive")) {
      throw new FormatError(place, "", `a ${polarity} manifest holds only ${polarity} rows`);
    }
    if (suite && !SUITES[suite]!.includes(sort))
      throw new FormatError(place, key, `${sort} is not for the suite ${suite}`);
    if ("kind" in row || !row.snapshot) continue;
    if (snapshots.has(row.snapshot)) throw new FormatError(place, "snapshot", "is named by an earlier row too");
    snapshots.add(row.snapshot);
  }
  parseWith(exprManifestSchema, content, source);
  // The file once more, since timestamps have 64 bits.
  return { rows: (parseExactly(readFileSync(path, "utf8"), source) as ExprManifest).cases, suite };
}
