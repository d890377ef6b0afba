import { builtinRules } from "@pith/reducer-core";
import { displayPath } from "../config.js";
import { checkFixtures, type FixtureCheck } from "./check-fixtures.js";
import { checkLayers, type Finding, type Layer } from "./check-rules.js";

export { findingOf } from "./check-rules.js";
export type { Finding };

export interface VerifyOptions {
  cwd: string;
  /** The rule files of each layer above the built-in one, lowest first. */
  layers: readonly (readonly { path: string; text: string }[])[];
  /** Without this, only the rules are checked. */
  fixtures?: {
    /** Where the fixtures of the layers' rules are. */
    paths: readonly string[];
    /** Where those of the built-in rules are. They run without the layers. */
    catalogue?: string;
    update?: boolean;
  };
}

export interface Verification {
  ok: boolean;
  /** How many are in force. */
  rules: number;
  /** How many ran. */
  fixtures: number;
  findings: Finding[];
}

/** Checks rules, and that each has a golden fixture which passes. */
export async function verify({ cwd, layers, fixtures }: VerifyOptions): Promise<Verification> {
  const findings: Finding[] = [];
  const builtin = builtinRules().map((rule) => ({ rule, source: `built-in ${rule.id}` }));
  const files: Layer[] = [
    builtin.map(({ rule, source }) => ({ source, text: JSON.stringify(rule) })),
    ...layers.map((layer) => layer.map(({ path, text }) => ({ source: displayPath(path, cwd), text }))),
  ];
  const inForce = await checkLayers(files, findings);

  let ran = 0;
  if (fixtures) {
    const { paths, catalogue, update } = fixtures;
    const covered = [...inForce.values()].filter((placed) => placed.layer > 0);
    const run = (check: FixtureCheck): Promise<number> => checkFixtures(check, { cwd, update }, findings);
    if (catalogue) ran += await run({ paths: [catalogue], added: [], covered: builtin });
    ran += await run({ paths, added: covered.map(({ rule }) => rule), covered });
  }
  return { ok: findings.every(({ severity }) => severity !== "error"), rules: inForce.size, fixtures: ran, findings };
}
