// A server with tools, a resource and a request of its own, for the wrapper to pass through.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const text = { type: "text", text: process.env.LOG };
const server = new McpServer({ name: "demo", version: "1.2.3" });
server.registerTool("logs", {}, () => ({ content: [text, { type: "image", data: "AAAA", mimeType: "image/png" }] }));
server.registerTool("failing", {}, () => ({ content: [text], isError: true }));
server.registerTool("read_file", {}, () => ({ content: [text] }));
server.registerTool("roots", {}, async () => ({
  content: [{ type: "text", text: (await server.server.listRoots()).roots[0].uri }],
}));
server.registerTool("crash", {}, () => process.exit(3));
server.registerResource("log", "demo://log", {}, () => ({ contents: [{ uri: "demo://log", text: text.text }] }));
await server.connect(new StdioServerTransport());
