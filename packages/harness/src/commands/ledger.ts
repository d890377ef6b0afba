import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { HarnessError } from "../errors.js";
import type { Io } from "../io.js";
import { formatLedger } from "../ledger/format-ledger.js";
import { checkGate } from "../ledger/gate.js";
import { readLedger } from "../ledger/read-ledger.js";
import { trendsOf } from "../ledger/trend.js";
import { oneOf, positive } from "./options.js";

export const help = `Usage: pith-harness ledger FILE [OPTION…]

Shows the trend of each suite that --record wrote to FILE. Exits 1 if a suite's latest run has more failures than its
baseline, if its passes or a metric worsened beyond the tolerance, or if a gate does not hold.

  --tolerance N    How much a figure may worsen, as 5% or 0.05. Default: 5%
  --baseline N     Compare with the median of the N runs before. Default: 1
  --gate EXPR      A condition on the latest runs, such as 'failed == 0 && cost <= 0.25'. Repeatable
  --suite NAME     Only this suite. Repeatable
  --last N         Show N runs. Default: 6
  --format FORMAT  text or json`;

function share(text: string): number {
  const [, number, percent] = /^(\d+\.?\d*|\.\d+)(%?)$/.exec(text) ?? [];
  // A bare 5 could mean 5% or 500%, and the second would let everything pass.
  if (!number || (!percent && Number(number) >= 1)) {
    throw new HarnessError("usage", "--tolerance must be a percentage such as 5%, or a share below 1 such as 0.05");
  }
  return Number(number) / (percent ? 100 : 1);
}

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      tolerance: { type: "string", default: "5%" },
      baseline: { type: "string" },
      gate: { type: "string", multiple: true, default: [] },
      suite: { type: "string", multiple: true },
      last: { type: "string" },
      format: { type: "string", default: "text" },
    },
  });
  const format = oneOf("format", values.format, ["text", "json"]);
  const options = {
    tolerance: share(values.tolerance),
    baseline: positive("baseline", values.baseline) ?? 1,
    last: positive("last", values.last) ?? 6,
  };
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new HarnessError("usage", "ledger needs one FILE");

  const all = readLedger(resolve(io.cwd, file), file, ({ message }) => io.stderr.write(`passed over ${message}\n`));
  const suites = values.suite?.map((suite) => oneOf("suite", suite, [...all.keys()]));
  const history = new Map([...all].filter(([suite]) => !suites || suites.includes(suite)));
  const trends = [...history.values()].flatMap((runs) => trendsOf(runs, options));
  const gates = values.gate.map((condition) => checkGate(condition, history));
  const ok = !trends.some((trend) => trend.regressed) && gates.every((gate) => gate.holds);
  io.stdout.write(
    format === "json"
      ? `${JSON.stringify({ version: 1, ok, trends, gates }, null, 2)}\n`
      : formatLedger(history, trends, gates),
  );
  return ok ? 0 : 1;
}
