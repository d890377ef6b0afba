// An MCP server whose tools return repetitive logs: one that the clients deliver whole, and two that they cut.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const lineAt = (at) =>
  `2026-03-01T10:00:00Z ${at === 200 ? "ERROR worker lost its database connection" : `INFO worker finished job ${at} in ${at % 9} ms`}`;

const server = new McpServer({ name: "demo", version: "1.0.0" });
for (const [name, length] of Object.entries({ logs: 400, long_logs: 1200, huge_logs: 4000 })) {
  server.registerTool(name, { description: "The worker's log", annotations: { readOnlyHint: true } }, () => ({
    content: [{ type: "text", text: Array.from({ length }, (_, at) => lineAt(at)).join("\n") }],
  }));
}
await server.connect(new StdioServerTransport());
