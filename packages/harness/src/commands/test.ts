import { constants } from "node:os";
import { parseArgs } from "node:util";
import { apiNameSchema, mayChangeSchema, parseWith } from "@pith/fixture-schema/zod";
import { progressOn } from "@pith/router-policy/print";
import type { Io } from "../io.js";
import { kinds } from "../kinds.js";
import { runFixtures } from "../run-fixtures.js";
import { DEFAULT_TIMEOUT_MS } from "../run-test.js";
import { oneOf, positive } from "./options.js";
import { publisher, resultHelp, resultOptions } from "./publish-result.js";

const SUITE = "fixtures";
const kindNames = kinds.map(({ name }) => name);

export const help = `Usage: pith-harness test [PATH…] [OPTION…]

Runs every fixture in the files and folders (default: fixtures): JSON files, and the console blocks of Markdown files.
Exits 1 if a case fails or none ran.

  -u, --update     Write expected outputs and snapshots from what happens
  --filter TEXT    Only the cases whose name holds TEXT. Repeatable
  --kind KIND      Only this kind: ${kindNames.join(", ")}. Repeatable
  -j, --jobs N     How many cases run at once. Default: the number of cores
  --timeout MS     For each case that sets none. Default: ${DEFAULT_TIMEOUT_MS}
  --proxy CMD|URL  The proxy that protocol fixtures go through. A command gets PORT and UPSTREAM. A proxy at a URL must
                   have http://127.0.0.1:4599 as its upstream, or the port in PITH_HARNESS_UPSTREAM_PORT
  --may-change A,B What the proxy may change, such as model. A failure gives the word in brackets. Repeatable
  --upstream-api API  In which the proxy must call the upstream: ${apiNameSchema.options.join(", ")}
${resultHelp(SUITE)}`;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...resultOptions,
      update: { type: "boolean", short: "u" },
      filter: { type: "string", multiple: true },
      kind: { type: "string", multiple: true },
      jobs: { type: "string", short: "j" },
      timeout: { type: "string" },
      proxy: { type: "string" },
      "may-change": { type: "string", multiple: true },
      "upstream-api": { type: "string" },
    },
  });
  const publish = publisher({ suite: SUITE, ...values }, io);

  // Programs under test are in process groups of their own, which the terminal's Ctrl-C does not reach.
  const interruption = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => interruption.abort(128 + constants.signals[name]);
  for (const name of SIGNALS) process.once(name, interrupt);
  const progress = progressOn(io.stderr, "cases");
  try {
    const result = await runFixtures(positionals.length ? positionals : [SUITE], {
      cwd: io.cwd,
      update: values.update,
      filters: values.filter,
      kinds: values.kind?.map((kind) => oneOf("kind", kind, kindNames)),
      jobs: positive("jobs", values.jobs),
      timeoutMs: positive("timeout", values.timeout),
      proxy: values.proxy,
      mayChange: parseWith(
        mayChangeSchema,
        values["may-change"]?.flatMap((list) => list.split(",")) ?? [],
        "--may-change",
      ),
      upstreamApi:
        values["upstream-api"] === undefined
          ? undefined
          : oneOf("upstream-api", values["upstream-api"], apiNameSchema.options),
      signal: interruption.signal,
      onCase: io.stderr.isTTY ? (_, done, total) => progress.update(done, total) : undefined,
    }).finally(progress.end);
    return interruption.signal.aborted ? interruption.signal.reason : await publish(result);
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
