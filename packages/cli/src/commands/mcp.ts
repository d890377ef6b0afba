import { constants } from "node:os";
import { parseArgs } from "node:util";
import { serveMcp } from "@pith/adapters/mcp";
import { openPith } from "@pith/router-policy/setup";
import { UsageError } from "../errors.js";
import type { Io } from "../io.js";
import { warn } from "../warn.js";

export const help = `Usage: pith mcp
       pith mcp --wrap -- SERVER [ARGUMENTS]

Serves MCP on standard input and output, with the tools pith_retrieve and pith_compact.

  --wrap   Start SERVER and pass it through, with its tool results compacted and pith_retrieve added`;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals: argv } = parseArgs({
    args,
    allowPositionals: true,
    options: { wrap: { type: "boolean" } },
  });
  if (Boolean(values.wrap) !== argv.length > 0)
    throw new UsageError("to wrap a server, write: pith mcp --wrap -- SERVER");
  const { env, cwd } = io;
  const { compactor, store, stats, problem } = await openPith({ env, cwd });
  if (problem) warn(io, `nothing will be compacted: ${problem.message}`);
  let signal: NodeJS.Signals | undefined;
  const interrupted = new Promise<NodeJS.Signals>((resolve) => {
    for (const name of values.wrap ? SIGNALS : []) process.on(name, () => resolve(name));
  });
  void interrupted.then((name) => {
    signal = name;
  });
  const ended = await serveMcp({
    compactor,
    store,
    stats,
    stdin: io.stdin.stream(),
    stdout: io.stdout.stream(),
    wrap: values.wrap ? { argv, env, cwd, interrupted } : undefined,
  });
  if (signal) return 128 + constants.signals[signal];
  if (ended === "client") return 0;
  warn(io, "the wrapped server exited");
  return 1;
}
