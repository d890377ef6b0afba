/** The clients that reach Pith through a relay, because they load no plugin that sees a request. */
import type { IncomingHttpHeaders } from "node:http";
import { codexRoute } from "./codex-route.js";
import { geminiRoute } from "./gemini-route.js";
import type { Agent, Route } from "./route.js";

interface RelayedClient {
  bin: string;
  /** Throws a `ProxyError` where the client's requests must not, or cannot, be relayed. */
  route(agent: Agent): Route | Promise<Route>;
  /** False for a command line that holds no conversation on this machine. An unknown command may hold one. */
  talksToModel(args: readonly string[]): boolean;
  /** Whether the client made a request itself. The commands that it runs inherit a base URL that is in a variable. */
  isOwn(headers: IncomingHttpHeaders): boolean;
}

const ASKS_ABOUT_ITSELF = /^(?:-h|--help|-v|-V|--version)$/;
/** Some of these need Codex's shared server, which it does not use once a setting is overridden. */
const CODEX_CHORES =
  /^(?:agents|app|app-server|apply|archive|cloud|completion|debug|delete|doctor|exec-server|features|help|login|logout|mcp|migrate-.*|plugin|queue|remote-control|sandbox|unarchive|update)$/;
const CODEX_ELSEWHERE = /^--(?:remote|cloud)(?:=|$)/;
const GEMINI_CHORES = /^(?:mcp|extensions?|skills?|hooks?|gemma|--list-(?:extensions|sessions)|--delete-session)$/;

export const relayedClients = {
  codex: {
    bin: "codex",
    route: codexRoute,
    talksToModel: (args) =>
      !CODEX_CHORES.test(args[0] ?? "") &&
      !args.some((arg) => ASKS_ABOUT_ITSELF.test(arg) || CODEX_ELSEWHERE.test(arg)),
    isOwn: () => true,
  },
  "gemini-cli": {
    bin: "gemini",
    route: geminiRoute,
    talksToModel: (args) => !GEMINI_CHORES.test(args[0] ?? "") && !args.some((arg) => ASKS_ABOUT_ITSELF.test(arg)),
    isOwn: (headers) => /GeminiCLI/i.test(headers["user-agent"] ?? ""),
  },
} satisfies Record<string, RelayedClient>;

export type RelayedHost = keyof typeof relayedClients;
