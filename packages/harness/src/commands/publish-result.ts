import type { RunResult } from "@pith/fixture-schema";
import type { Io } from "../io.js";
import { record } from "../ledger/record.js";
import { formatResult, formats } from "../results/format.js";
import { succeeded } from "../results/tally.js";
import { oneOf } from "./options.js";

export const resultOptions = {
  format: { type: "string", default: "text" },
  record: { type: "string" },
  suite: { type: "string" },
} as const;

export const resultHelp = (suite: string): string => `\
  --format FORMAT  text, json or junit
  --record FILE    Append the counts, metrics and commit to this ledger
  --suite NAME     The run's name in the ledger. Default: ${suite}`;

/** Checks the options at once, and gives the function that prints a result, records it and tells the exit code. */
export function publisher(
  options: { format: string; record?: string; suite: string },
  io: Io,
): (result: RunResult) => Promise<number> {
  const format = oneOf("format", options.format, formats);
  return async (result) => {
    io.stdout.write(formatResult(result, format));
    if (format !== "text" && result.passed + result.failed === 0) io.stderr.write("No case ran.\n");
    if (options.record) await record(options.record, { ...result, suite: options.suite }, io.cwd);
    return succeeded(result) ? 0 : 1;
  };
}
