import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { RECOVERY_DESCRIPTION, RECOVERY_TOOL, recover, recoveryInput } from "../recovery-tool.js";
import type { McpOptions } from "./options.js";

const compactInput = z.object({
  text: z.string(),
  command: z.string().optional().describe("The command that printed it"),
  exitCode: z.number().optional(),
});

/** A server with the tools `pith_retrieve` and `pith_compact`. Connect it to any transport of the SDK. */
export function createMcpServer({ compactor, store, stats }: McpOptions): McpServer {
  const server = new McpServer({ name: "pith", version: manifest.version });
  const annotations = { readOnlyHint: true, openWorldHint: false };
  server.registerTool(
    RECOVERY_TOOL,
    { description: RECOVERY_DESCRIPTION, inputSchema: recoveryInput, annotations },
    async (input) => ({ content: [{ type: "text", text: await recover(store, input, stats) }] }),
  );
  server.registerTool(
    "pith_compact",
    { description: "Shrink long tool output. What is folded stays fetchable.", inputSchema: compactInput, annotations },
    // No saving is recorded: the caller has had the whole text already.
    async ({ text, command, exitCode }) => {
      const view = await compactor.compact(
        { combinedText: text, command, exitCode },
        { recovery: { tool: RECOVERY_TOOL } },
      );
      return { content: [{ type: "text", text: view.text }] };
    },
  );
  return server;
}
