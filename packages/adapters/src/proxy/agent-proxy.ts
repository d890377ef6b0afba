import type { Env } from "../hosts/host.js";
import { RELAY_VARIABLE } from "../hosts/stand-in.js";
import { agentIndex, agentRoutes, relayedHostOf } from "./agent-routes.js";
import { bypassingLoopback } from "./outbound.js";
import { type ProxyOptions, startProxy } from "./proxy.js";
import { ProxyError } from "./proxy-error.js";
import type { Relay } from "./relay.js";

export interface AgentProxyOptions extends Omit<ProxyOptions, "upstream"> {
  /** The agent's command line. */
  argv: readonly string[];
  env: Env;
  /** Where the agent will run. Default: this process's folder. */
  cwd?: string;
  /** The agent's standard input is a terminal. */
  hasTerminal?: boolean;
  /** Default: the base URLs that the agent would have used. */
  upstream?: string;
}

export interface AgentProxy extends Pick<Relay, "relayed" | "close"> {
  /** What to run, and with which environment. */
  argv: string[];
  env: Record<string, string | undefined>;
  /** The host that is run, if Pith gets its history only through a relay. */
  host: string | undefined;
  /** The agent may not use the proxy, and a notice says why. */
  isBypassed: boolean;
  /** What the user should know before the agent starts. */
  notices: string[];
}

/** Starts a proxy in front of each upstream that an agent may call, and says how to run the agent through them. */
export async function startAgentProxy(options: AgentProxyOptions): Promise<AgentProxy> {
  const relays = new Map<string, Relay>();
  const close = async (): Promise<void> => void (await Promise.all([...relays.values()].map((one) => one.close())));
  const argv = [...options.argv];
  // The stand-in that `pith install` puts on the PATH then starts no relay of its own.
  const own = { ...options.env, [RELAY_VARIABLE]: "proxy" };
  const env = { ...own, ...bypassingLoopback(options.env) };
  const { cwd = process.cwd(), upstream, hasTerminal } = options;
  const notices: string[] = [];
  const routes = await agentRoutes(options.argv, { env: own, cwd, upstream, hasTerminal }).catch((error) => {
    if (!(error instanceof ProxyError && error.code === "not-allowed")) throw error;
    notices.push(`the agent runs without the proxy, because ${error.message}`);
    return [];
  });
  try {
    for (const { upstream, through, screen } of routes) {
      const port = relays.size === 0 ? options.port : 0;
      if (!relays.has(upstream))
        relays.set(upstream, await startProxy({ ...options, upstream, port, screen, isPersonal: true }));
      const launch = through(relays.get(upstream)!.url);
      Object.assign(env, launch.env);
      argv.splice(agentIndex(options.argv) + 1, 0, ...(launch.args ?? []));
    }
  } catch (error) {
    await close();
    throw error;
  }
  return {
    argv,
    env,
    host: relayedHostOf(options.argv),
    isBypassed: notices.length > 0,
    notices: [...notices, ...routes.flatMap(({ notice }) => notice ?? [])],
    get relayed() {
      return [...relays.values()].reduce((sum, { relayed }) => sum + relayed, 0);
    },
    close,
  };
}
