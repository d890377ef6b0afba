import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { READ_ONLY, RECOVERY_TOOL } from "../recovery-tool.js";
import { recorderIn } from "../stats/record.js";
import type { McpOptions } from "./options.js";
import { createRecoveryServer } from "./recovery-server.js";

const compactInput = z.object({
  text: z.string(),
  command: z.string().optional().describe("The command that printed it"),
  exitCode: z.number().optional(),
});

/** A server with the tools `pith_retrieve` and `pith_compact`. Connect it to any transport of the SDK. */
export function createMcpServer({ compactor, store, stats }: McpOptions): McpServer {
  const server = createRecoveryServer(store, recorderIn(stats, "mcp").onFetch);
  server.registerTool(
    "pith_compact",
    {
      description: "Shrink long tool output. What is folded stays fetchable.",
      inputSchema: compactInput,
      annotations: READ_ONLY,
    },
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
