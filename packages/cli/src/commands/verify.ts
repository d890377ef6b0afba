import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import type { FormatError } from "@pith/fixture-schema";
import { findingOf, verify } from "@pith/harness/verify";
import { printable } from "@pith/router-policy/print";
import { loadProjectRules, openPithForResults, readRuleFiles, resolvePaths } from "@pith/router-policy/setup";
import type { Io } from "../io.js";

export const help = `Usage: pith verify [--rules] [--fixtures [PATH…]] [OPTION…]

Checks the built-in rules, yours and this project's, trusted or not, and that your config and plugins load.
Exits 1 on an error.

  --rules          Report bad JSON, schema errors, bad patterns, and duplicate and shadowed ids
  --fixtures       Also run each *.fixture.json beside the rules or in a PATH, and report rules with no fixture.
                   With neither option, both apply
  --catalogue DIR  Check the built-in rules against the fixtures here
  --update         Write each fixture's expectedOutput from its view
  --json           Print the findings as JSON`;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      rules: { type: "boolean" },
      fixtures: { type: "boolean" },
      catalogue: { type: "string" },
      update: { type: "boolean" },
      json: { type: "boolean" },
    },
  });
  const paths = resolvePaths(io.env);
  const folders = [paths.rules, loadProjectRules(paths, io.cwd)?.folder ?? []].flat().filter(existsSync);
  const { catalogue, update } = values;
  const rulesOnly = values.rules && !(values.fixtures || catalogue || update || positionals.length);
  const result = await verify({
    cwd: io.cwd,
    layers: folders.map((folder) => readRuleFiles(folder)),
    fixtures: rulesOnly ? undefined : { paths: [...folders, ...positionals], catalogue, update },
  });

  if (result.ok) {
    const { problem, store } = await openPithForResults(io);
    await store.close?.();
    result.ok = !problem;
    if (problem)
      result.findings.push({ ...findingOf((problem as FormatError).source ?? paths.config, problem), code: "set-up" });
  }

  const { ok, rules, fixtures, findings } = result;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const lines = [
    ...findings.flatMap((one) => [`${one.severity} ${one.code}: ${one.source}: ${one.message}`, one.diff ?? []].flat()),
    `rules: ${rules}, fixtures: ${fixtures}, errors: ${errors}, warnings: ${findings.length - errors}`,
  ];
  io.stdout.write(`${values.json ? JSON.stringify(result, null, 2) : printable(lines.join("\n"))}\n`);
  return ok ? 0 : 1;
}
