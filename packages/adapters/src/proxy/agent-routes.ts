/**
 * How to send an agent through a proxy without changing its settings: find the base URL that it would have used, and
 * give it the proxy's in its place, for this run only. The agent's key follows its requests, so an upstream is never
 * guessed where the agent may have another.
 */
import { basename } from "node:path";
import { codexRoute } from "./codex-route.js";
import { parseUpstream } from "./upstream.js";

export type Env = Readonly<Record<string, string | undefined>>;

/** What to add to an agent's environment, or to its arguments right after its name. */
export interface Launch {
  env?: Record<string, string>;
  args?: string[];
}

export interface Route {
  upstream: string;
  /** `proxy` is the address of a proxy in front of `upstream`. */
  through(proxy: string): Launch;
}

/** `older` is what LiteLLM and LangChain also read. */
const APIS = [
  {
    variable: "ANTHROPIC_BASE_URL",
    older: ["ANTHROPIC_API_BASE", "ANTHROPIC_API_URL"],
    official: "https://api.anthropic.com",
    hosts: /(?:^|\.)anthropic\.com$/,
  },
  {
    variable: "OPENAI_BASE_URL",
    older: ["OPENAI_API_BASE"],
    official: "https://api.openai.com/v1",
    hosts: /(?:^|\.)(?:openai|chatgpt)\.com$/,
  },
];
const LAUNCHERS = /^(?:npx|pnpx|bunx|node|bun)$/;

const nameOf = (word = ""): string => basename(word).replace(/@.*|\.(?:exe|cmd|[cm]?js)$/i, "");

/** Where the agent's own name is in a command line: first, or after a launcher such as `npx -y`. */
export function agentIndex(argv: readonly string[]): number {
  if (!LAUNCHERS.test(nameOf(argv[0]))) return 0;
  const found = argv.findIndex((word, at) => at > 0 && !word.startsWith("-"));
  return Math.max(found, 0);
}

/** One route for each API that the agent may call. `upstream` replaces the agent's own base URLs. */
export function agentRoutes(argv: readonly string[], env: Env, upstream?: string): Route[] {
  const at = agentIndex(argv);
  const agent = nameOf(argv[at]);
  if (agent === "codex") return [codexRoute(argv.slice(0, at + 1), argv.slice(at + 1), env, upstream)];

  // One provider's key must not be sent to the other.
  const owner = APIS.find(({ hosts }) => upstream !== undefined && hosts.test(parseUpstream(upstream).hostname));
  return (owner ? [owner] : APIS).flatMap(({ variable, older, official }) => {
    const set = older.filter((name) => env[name]);
    const own = upstream ?? [variable, ...set].map((name) => env[name]).find(Boolean);
    // OpenAI's clients and opencode expect `/v1` in a base URL. Anthropic's add it themselves.
    const needsVersion = official.endsWith("/v1") || agent.startsWith("opencode");
    const isBare = own === undefined || (own === upstream && parseUpstream(own).pathname === "/");
    const path = needsVersion && isBare ? "/v1" : "";
    return [variable, ...set].map((name) => ({
      upstream: upstream ?? (env[name] || own || official),
      through: (proxy: string) => ({ env: { [name]: proxy + path } }),
    }));
  });
}
