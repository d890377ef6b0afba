import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { Store } from "@pith/ccr-cache";
import { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { RECOVERY } from "../recovery-declaration.js";
import { argumentOf, type OnFetch, READ_ONLY, RECOVERY_TOOL, recover } from "../recovery-tool.js";

/** The SDK takes no JSON Schema. */
const recoveryInput = z.object(
  Object.fromEntries(
    Object.entries(RECOVERY.inputSchema.properties).map(([key, { description }]) => {
      const text = key === "id" ? z.string() : z.preprocess(argumentOf, z.string().optional()).optional();
      return [key, text.describe(description)];
    }),
  ),
);
/** Claude Code would otherwise keep the tool out of its requests until the model has searched for it. */
const ALWAYS_LOADED = { "anthropic/alwaysLoad": true };

/** A server with only `pith_retrieve`. */
export function createRecoveryServer(store: Store, onFetch?: OnFetch): McpServer {
  const server = new McpServer({ name: "pith", version: manifest.version });
  server.registerTool(
    RECOVERY_TOOL,
    { description: RECOVERY.description, inputSchema: recoveryInput, annotations: READ_ONLY, _meta: ALWAYS_LOADED },
    async (input) => ({ content: [{ type: "text", text: await recover(store, input, onFetch) }] }),
  );
  return server;
}
