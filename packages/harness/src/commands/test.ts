import { parseArgs } from "node:util";
import type { Io } from "../io.js";
import { kinds } from "../kinds.js";
import { formatResult, formats } from "../results/format.js";
import { succeeded } from "../results/tally.js";
import { runFixtures } from "../run-fixtures.js";
import { oneOf, positive } from "./options.js";

export const help = `Usage: pith-harness test [PATH…]`;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      format: { type: "string", default: "text" },
      update: { type: "boolean", short: "u" },
      filter: { type: "string", multiple: true },
      kind: { type: "string", multiple: true },
      jobs: { type: "string", short: "j" },
      timeout: { type: "string" },
      proxy: { type: "string" },
    },
  });
  const format = oneOf("format", values.format, formats);
  const known = kinds.map(({ name }) => name);
  const result = await runFixtures(positionals.length ? positionals : ["fixtures"], {
    cwd: io.cwd,
    update: values.update,
    filters: values.filter,
    kinds: values.kind?.map((kind) => oneOf("kind", kind, known)),
    jobs: positive("jobs", values.jobs),
    timeoutMs: positive("timeout", values.timeout),
    proxy: values.proxy,
  });
  io.stdout.write(formatResult(result, format));
  return succeeded(result) ? 0 : 1;
}
