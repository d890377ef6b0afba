/**
 * How to send an agent through a proxy without changing its settings: find the base URL that it would have used, and
 * give it the proxy's in its place, for this run only. The agent's key follows its requests, so an upstream is never
 * guessed where the agent may have another.
 */
import type { IncomingMessage } from "node:http";
import { homedir } from "node:os";
import { basename } from "node:path";
import { dotenvThatSets } from "./agent-dotenv.js";
import type { Refusal } from "./refusals.js";
import { type RelayedHost, relayedClients } from "./relayed-clients.js";
import type { Agent, Route } from "./route.js";
import { parseUpstream } from "./upstream.js";

/** `older` is what LiteLLM and LangChain also read. `keys` knows the provider's own from those of its look-alikes. */
const APIS = [
  {
    variable: "ANTHROPIC_BASE_URL",
    older: ["ANTHROPIC_API_BASE", "ANTHROPIC_API_URL"],
    official: "https://api.anthropic.com",
    hosts: /(?:^|\.)anthropic\.com$/,
    keys: /^sk-ant-/,
  },
  {
    variable: "OPENAI_BASE_URL",
    older: ["OPENAI_API_BASE"],
    official: "https://api.openai.com/v1",
    hosts: /(?:^|\.)(?:openai|chatgpt)\.com$/,
    keys: /^sk-(?:proj-|svcacct-|admin-|.*T3BlbkFJ)/,
  },
];
const LAUNCHERS = /^(?:npx|pnpx|bunx|node|bun)$/;
const CLAUDE_CODE_NOTICE =
  "behind a custom base URL, Claude Code turns off some features, among them an organisation's server-managed " +
  "settings and Remote Control; to keep them, use `pith install claude-code` in place of the proxy. " +
  "With a Claude subscription, its mod also serves you without touching your login, which the proxy has to carry";

const nameOf = (word = ""): string => basename(word).replace(/@.*|\.(?:exe|cmd|[cm]?js)$/i, "");

/** Where the agent's own name is in a command line: first, or after a launcher such as `npx -y`. */
export function agentIndex(argv: readonly string[]): number {
  if (!LAUNCHERS.test(nameOf(argv[0]))) return 0;
  const found = argv.findIndex((word, at) => at > 0 && !word.startsWith("-"));
  return Math.max(found, 0);
}

/** The host that a command line starts, if it is one that Pith reaches only through a relay. */
export function relayedHostOf(argv: readonly string[]): RelayedHost | undefined {
  const name = nameOf(argv[agentIndex(argv)]);
  return (Object.keys(relayedClients) as RelayedHost[]).find((host) => [host, relayedClients[host].bin].includes(name));
}

/** One route for each API that the agent may call. */
export async function agentRoutes(argv: readonly string[], place: Omit<Agent, "command" | "args">): Promise<Route[]> {
  const at = agentIndex(argv);
  const name = nameOf(argv[at]);
  const agent = { ...place, command: argv.slice(0, at + 1), args: argv.slice(at + 1) };
  const host = relayedHostOf(argv);
  if (host) return [await relayedClients[host].route(agent)];

  // One provider's key must not be sent to the other.
  const { upstream } = agent;
  const owner = APIS.find(({ hosts }) => upstream !== undefined && hosts.test(parseUpstream(upstream).hostname));
  return (owner ? [owner] : APIS).flatMap((api) => variableRoutes(name, api, agent));
}

function variableRoutes(name: string, api: (typeof APIS)[number], { env, cwd, upstream }: Agent): Route[] {
  const { variable, older, official } = api;
  const set = older.filter((each) => env[each]);
  const own = upstream ?? [variable, ...set].map((each) => env[each]).find(Boolean);
  // Claude Code loads no `.env`, and a base URL in its settings outranks the variable.
  const isClaudeCode = /^claude(?:-code)?$/.test(name) && variable === "ANTHROPIC_BASE_URL";
  const isAssumed = own === undefined && !isClaudeCode;
  if (isAssumed && dotenvThatSets([variable, ...older], { cwd, home: env.HOME || homedir() })) return [];

  // OpenAI's clients and opencode expect `/v1` in a base URL. Anthropic's add it themselves.
  const needsVersion = official.endsWith("/v1") || name.startsWith("opencode");
  const isBare = own === undefined || (own === upstream && parseUpstream(own).pathname === "/");
  const path = needsVersion && isBare ? "/v1" : "";
  const wasOfficial = !env[variable] || env[variable].replace(/\/$/, "") === official;
  return [variable, ...set].map((each) => ({
    upstream: upstream ?? (env[each] || own || official),
    through: (proxy) => ({ env: { [each]: proxy + path } }),
    screen: isAssumed ? (request) => foreignKey(request, api) : undefined,
    notice: isClaudeCode && each === variable && wasOfficial ? CLAUDE_CODE_NOTICE : undefined,
  }));
}

/** A program may have a default of its own, such as a gateway, which the variable outranks. Its key then shows that. */
function foreignKey(
  { headers }: IncomingMessage,
  { variable, official, keys }: (typeof APIS)[number],
): Refusal | undefined {
  const sent = Object.keys(headers).filter((name) => /authorization$|api-?key$/.test(name));
  if (sent.every((name) => keys.test(String(headers[name]).replace(/^Bearer +/i, "")))) return undefined;
  const message = `the key is not one of ${new URL(official).host}'s, so it was not sent there; name its server with --upstream URL or ${variable}`;
  return { status: 403, code: "unknown-upstream", message };
}
