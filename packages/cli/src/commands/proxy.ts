import { once } from "node:events";
import { parseArgs } from "node:util";
import {
  type AgentProxy,
  latestIn,
  notesIn,
  type ProxyOptions,
  startAgentProxy,
  startProxy,
} from "@pith/adapters/proxy";
import { BillSum, billLine, recorderIn } from "@pith/adapters/stats";
import { openPith } from "@pith/router-policy/setup";
import { oneOf, wholeNumber } from "../arguments.js";
import { UsageError } from "../errors.js";
import { HISTORY_OPTIONS, historySettingsFrom } from "../history-flags.js";
import type { Io } from "../io.js";
import { supervise } from "../run/supervise.js";
import { warn } from "../warn.js";

export const help = `Usage: pith proxy --upstream URL [--port N] [OPTIONS]
       pith proxy [OPTIONS] -- AGENT [ARGUMENTS]

Compacts new tool results and retires old ones in requests to Anthropic Messages, OpenAI Chat Completions, OpenAI
Responses and Gemini, and passes everything else on as it is. Listens on 127.0.0.1.

The first form prints its address, for a program to use as its base URL, and runs until it is interrupted. The second
runs an agent through the proxy without changing its settings, and ends with a line that says what was saved, and exits
with the agent's code.

Behind any custom base URL, Claude Code turns off some features, an organisation's server-managed settings among them.
To keep them, use pith install claude-code, whose mod also serves a Claude subscription without touching its login.
Gemini CLI's Google login does not pass through the proxy unless --upstream is given, because Google's terms forbid it.

  --upstream URL           The API's base URL. With an agent, the default is the one that it would have used
  --port N                 Default: any free port
  --profile NAME           off, light or full. Use light if the model cannot run pith show
  --fold-rereads           Also fold the unchanged parts of a file that is read again
  --no-retire-old-results  Keep old results as they are. --retire-old-results overrides a config that says so
  --context-window N       The model's context in tokens. Default: by the model's name`;

/** What the statistics and the journals call it. */
const HOST = "proxy";

const TO_SUBSCRIBER =
  "a Claude subscription's login is passing through this proxy; the mod of `pith install claude-code` serves you without touching it";

export async function run(args: string[], io: Io): Promise<number> {
  const split = args.includes("--") ? args.indexOf("--") : args.length;
  const argv = args.slice(split + 1);
  const { values, positionals } = parseArgs({
    args: args.slice(0, split),
    allowPositionals: true,
    options: {
      upstream: { type: "string" },
      port: { type: "string" },
      profile: { type: "string" },
      ...HISTORY_OPTIONS,
      "context-window": { type: "string" },
    },
  });
  const { upstream } = values;
  if (positionals.length > 0) throw new UsageError("put -- before the agent, as in pith proxy -- codex");
  if (!upstream && argv.length === 0) throw new UsageError("proxy needs --upstream URL, or -- and an agent to run");
  const port = wholeNumber("port", values.port, 0, 65_535);

  const overrides = {
    profile: oneOf("profile", values.profile, ["off", "light", "full"] as const),
    contextWindow: wholeNumber("context-window", values["context-window"]),
    ...historySettingsFrom(values),
  };
  const { compactor, stats, paths, store } = await openPith({ env: io.env, cwd: io.cwd, strict: true, overrides });
  const options = { compactor, port, env: io.env, notes: notesIn(paths.conversations), ...recorderIn(stats, HOST) };

  try {
    // An agent owns the terminal, so nothing is logged beside it. It shows a refusal as an error of the API.
    if (argv.length > 0) {
      const bill = new BillSum();
      const proxy = await startAgentProxy({
        ...options,
        ...{ upstream, argv, cwd: io.cwd, hasTerminal: io.stdin.isTTY, origin: { host: HOST, project: io.cwd } },
        onRequest(report) {
          bill.add(report);
          options.onRequest?.(report);
        },
      });
      const exitCode = await runAgent(proxy, paths.cache, io);
      if (bill.totals.requests > 0) warn(io, billLine(bill.totals));
      return exitCode;
    }
    const log = (line: string): void => warn(io, line);
    return await serve({ ...options, upstream: upstream!, store, origin: { host: HOST }, log }, io);
  } finally {
    await store.close?.();
  }
}

async function serve(options: ProxyOptions, io: Io): Promise<number> {
  let hasToldSubscriber = false;
  const screen: ProxyOptions["screen"] = ({ headers }) => {
    if (hasToldSubscriber || !headers.authorization?.startsWith("Bearer sk-ant-oat")) return undefined;
    hasToldSubscriber = true;
    warn(io, TO_SUBSCRIBER);
    return undefined;
  };
  const proxy = await startProxy({ ...options, screen });
  const interrupted = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  io.stdout.write(`Listening on ${proxy.url}\n`);
  await interrupted;
  await proxy.close();
  return 0;
}

async function runAgent(proxy: AgentProxy, cache: string, io: Io): Promise<number> {
  for (const notice of proxy.notices) warn(io, notice);
  try {
    const { exitCode, notice } = await supervise(proxy.argv, io, { env: proxy.env, stdio: "inherit" });
    if (proxy.host && proxy.relayed > 0) latestIn(cache, proxy.host, "plugin")();
    if (notice) warn(io, notice);
    else if (proxy.relayed === 0 && !proxy.isBypassed) {
      warn(io, "no request came through the proxy; the agent's own settings or a .env file may name another base URL");
    }
    return exitCode;
  } finally {
    await proxy.close();
  }
}
