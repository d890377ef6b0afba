/** The SDK runs Claude Code, which makes the requests itself. So they go through a proxy in this process. */
import { randomUUID } from "node:crypto";
import { MemoryStore } from "@pith/ccr-cache";
import { FormatError } from "@pith/fixture-schema";
import { createCompactor } from "@pith/router-policy";
import { storeFor } from "../access/guard.js";
import { Readers } from "../access/readers.js";
import type { Env } from "../hosts/host.js";
import type { KitOptions } from "../kit/kit.js";
import { serverOptionsOf } from "../kit/server-options.js";
import { createRecoveryServer } from "../mcp/recovery-server.js";
import { bypassingLoopback } from "../proxy/outbound.js";
import { RUN_HEADER, SCOPE_HEADER, startProxy } from "../proxy/proxy.js";
import { RECOVERY_TOOL } from "../recovery-tool.js";

export interface ClaudeAgentOptions extends Omit<KitOptions, "recovery"> {
  /** Where requests go. Default: this process's `ANTHROPIC_BASE_URL`, or Anthropic's API. */
  upstream?: string;
}

interface QueryOptions {
  env?: Env;
  mcpServers?: object;
  allowedTools?: string[];
}

const TOOL = `mcp__pith__${RECOVERY_TOOL}`;
/** With one of these, Claude Code does not use the base URL. */
const OTHER_CLOUDS = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];

const baseUrlIn = (env: Env): string => env.ANTHROPIC_BASE_URL || "https://api.anthropic.com";

/** A `query` whose requests are compacted. Make it once. Its proxy does not keep the process alive, and `close` ends it. */
export async function withPith<Query extends (parameters: never) => unknown>(
  query: Query,
  options: ClaudeAgentOptions = {},
): Promise<Query & { close(): Promise<void> }> {
  const { scopeOf, onResult, onRequest, rest } = serverOptionsOf(options, "withPith");
  const { store = new MemoryStore(), exact = [], upstream: given, ...settings } = rest;
  // The proxy and the tool share these, also where the store has none.
  const { journals = new MemoryStore().journals } = store;
  const readers = new Readers({ journals });
  const upstream = given ?? baseUrlIn(process.env);
  const proxy = await startProxy({
    upstream,
    compactor: createCompactor({ ...settings, store }),
    store: { journals },
    exact,
    onResult,
    onRequest,
    recoveryFor: (hasTool) => (hasTool(TOOL) ? { tool: TOOL } : undefined),
    isBackground: true,
  });

  function compacted(parameters: { options?: QueryOptions }): unknown {
    const { env = process.env, mcpServers, allowedTools = [] } = parameters.options ?? {};
    const cloud = OTHER_CLOUDS.find((name) => /^(?:1|true|yes|on)$/i.test(env[name] ?? ""));
    if (cloud) throw new FormatError("withPith", cloud, "sends Claude Code's requests past Pith");
    // The key follows the requests, so it must not go to another server than was meant.
    if (given === undefined && baseUrlIn(env) !== upstream)
      throw new FormatError("withPith", "upstream", "must be given, since this query has another ANTHROPIC_BASE_URL");
    // A query's sub-agents and summaries may name what any part of it was shown.
    const named = scopeOf();
    const scope = named === undefined ? randomUUID() : encodeURIComponent(named);
    const header = `${named === undefined ? RUN_HEADER : SCOPE_HEADER}: ${scope}`;
    const ANTHROPIC_CUSTOM_HEADERS = [env.ANTHROPIC_CUSTOM_HEADERS, header].filter(Boolean).join("\n");
    const instance = createRecoveryServer(storeFor(store, readers, () => ({ scope })));
    const pith = { type: "sdk", name: "pith", instance };
    const own = {
      env: { ...env, ...bypassingLoopback(env), ANTHROPIC_BASE_URL: proxy.url, ANTHROPIC_CUSTOM_HEADERS },
      mcpServers: { ...mcpServers, pith },
      allowedTools: [...allowedTools, TOOL],
    };
    return query({ ...parameters, options: { ...parameters.options, ...own } } as never);
  }
  return Object.assign(compacted as unknown as Query, { close: proxy.close });
}
