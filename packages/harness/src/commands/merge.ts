import { parseArgs } from "node:util";
import { HarnessError } from "../errors.js";
import type { Io } from "../io.js";
import { readReport } from "../results/read-report.js";
import { tally } from "../results/tally.js";
import { publisher, resultHelp, resultOptions } from "./publish-result.js";

const SUITE = "all";

export const help = `Usage: pith-harness merge REPORT… [OPTION…]

Makes one result of several suites' JSON reports: from pith-harness test --format json, vitest --reporter=json or
jest --json. A report that is missing, damaged or empty counts as a failed case.

${resultHelp(SUITE)}`;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: resultOptions });
  const publish = publisher({ suite: SUITE, ...values }, io);
  if (positionals.length === 0) throw new HarnessError("usage", "merge needs at least one REPORT");
  const reports = positionals.map((path) => readReport(path, io.cwd));
  const metrics = reports.flatMap((report) => Object.entries(report.metrics));
  const repeated = metrics.find(([name], at) => metrics.findIndex(([other]) => other === name) < at);
  if (repeated) throw new HarnessError("usage", `two reports have the metric "${repeated[0]}"; record them apart`);
  const cases = reports.flatMap((report) => report.cases);
  const durationMs = reports.reduce((sum, report) => sum + report.durationMs, 0);
  return publish(tally(cases, durationMs, Object.fromEntries(metrics)));
}
