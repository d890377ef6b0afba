// An MCP server whose one tool returns a long, repetitive log.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const lines = Array.from(
  { length: 400 },
  (_, at) => `2026-03-01T10:00:00Z INFO worker finished job ${at} in ${at % 9} ms`,
);
lines[200] = "2026-03-01T10:00:00Z ERROR worker lost its database connection";
const server = new McpServer({ name: "demo", version: "1.0.0" });
server.registerTool("logs", { description: "The worker's log", annotations: { readOnlyHint: true } }, () => ({
  content: [{ type: "text", text: lines.join("\n") }],
}));
await server.connect(new StdioServerTransport());
