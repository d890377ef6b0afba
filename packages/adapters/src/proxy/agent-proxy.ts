import { agentIndex, agentRoutes, type Env } from "./agent-routes.js";
import { type ProxyOptions, startProxy } from "./proxy.js";
import type { Relay } from "./relay.js";

export interface AgentProxyOptions extends Omit<ProxyOptions, "upstream"> {
  /** The agent's command line. */
  argv: readonly string[];
  env: Env;
  /** Default: the base URLs that the agent would have used. */
  upstream?: string;
}

export interface AgentProxy extends Pick<Relay, "relayed" | "close"> {
  /** What to run, and with which environment. */
  argv: string[];
  env: Record<string, string | undefined>;
}

/** Starts a proxy in front of each upstream that an agent may call, and says how to run the agent through them. */
export async function startAgentProxy(options: AgentProxyOptions): Promise<AgentProxy> {
  const relays = new Map<string, Relay>();
  const close = async (): Promise<void> => void (await Promise.all([...relays.values()].map((one) => one.close())));
  const argv = [...options.argv];
  const env = { ...options.env };
  try {
    for (const { upstream, through } of agentRoutes(options.argv, options.env, options.upstream)) {
      const port = relays.size === 0 ? options.port : 0;
      if (!relays.has(upstream)) relays.set(upstream, await startProxy({ ...options, upstream, port }));
      const launch = through(relays.get(upstream)!.url);
      Object.assign(env, launch.env);
      argv.splice(agentIndex(options.argv) + 1, 0, ...(launch.args ?? []));
    }
  } catch (error) {
    await close();
    throw error;
  }
  // Otherwise an agent behind a company's HTTP proxy would send it the requests that are meant for loopback.
  env.NO_PROXY = env.no_proxy = [env.no_proxy || env.NO_PROXY, "127.0.0.1"].filter(Boolean).join(",");
  return {
    argv,
    env,
    get relayed() {
      return [...relays.values()].reduce((sum, { relayed }) => sum + relayed, 0);
    },
    close,
  };
}
