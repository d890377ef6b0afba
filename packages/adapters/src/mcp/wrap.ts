/**
 * Relays messages between an MCP client and a server. Working below the SDK's `Client` and `Server` keeps every
 * capability, notification and unknown method as it is. Only two things change: the text of tool results is compacted,
 * and the list of tools gains the one that fetches what was folded.
 */
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { CallToolResult, JSONRPCMessage, JSONRPCRequest, RequestId } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { type Fields, fieldsOf } from "../json-value.js";
import { RECOVERY_DESCRIPTION, RECOVERY_TOOL, recover, recoveryInput } from "../recovery-tool.js";
import { createShrink, shrinkBlocks } from "../shrink.js";
import type { McpOptions } from "./options.js";

const recoveryTool = {
  name: RECOVERY_TOOL,
  description: RECOVERY_DESCRIPTION,
  inputSchema: z.toJSONSchema(recoveryInput, { io: "input", target: "draft-7" }),
  annotations: { readOnlyHint: true, openWorldHint: false },
};

/** Starts both transports and relays until one closes. Resolves to the side that closed first. */
export async function wrapMcpServer(
  client: Transport,
  server: Transport,
  options: McpOptions,
): Promise<"client" | "server"> {
  const shrink = createShrink({ host: "mcp", open: async () => ({ ...options, recovery: { tool: RECOVERY_TOOL } }) });
  const asked = new Map<RequestId, JSONRPCRequest>();

  async function rewrite({ method, params }: JSONRPCRequest, result: Fields): Promise<Fields> {
    const { tools, content } = result;
    if (method === "tools/list" && Array.isArray(tools)) {
      const others = tools.filter((tool) => fieldsOf(tool).name !== RECOVERY_TOOL);
      return { ...result, tools: params?.cursor === undefined ? [...others, recoveryTool] : others };
    }
    if (method !== "tools/call" || !Array.isArray(content)) return result;
    const shrunk = await shrinkBlocks(
      content,
      { tool: `mcp__server__${params?.name}`, args: params?.arguments },
      shrink,
    );
    return shrunk ? { ...result, content: shrunk } : result;
  }

  async function fromClient(message: JSONRPCMessage): Promise<void> {
    if ("method" in message && "id" in message && message.method.startsWith("tools/")) {
      if (message.method === "tools/call" && message.params?.name === RECOVERY_TOOL) {
        return client.send({ jsonrpc: "2.0", id: message.id, result: await answerRecovery(message, options) });
      }
      asked.set(message.id, message);
    } else if ("method" in message && message.method === "notifications/cancelled") {
      asked.delete(message.params?.requestId as RequestId);
    }
    return server.send(message);
  }

  async function fromServer(message: JSONRPCMessage): Promise<void> {
    const request = "method" in message || message.id === undefined ? undefined : asked.get(message.id);
    if (request) asked.delete(request.id);
    if (!request || !("result" in message)) return client.send(message);
    return client.send({ ...message, result: await rewrite(request, message.result).catch(() => message.result) });
  }

  // Compacting takes a moment, and what the server sends next must not overtake the result.
  let delivered = Promise.resolve();
  // A send fails only once that side has closed, which ends the relay.
  const ignore = (): void => {};
  server.onmessage = (message) => {
    delivered = delivered.then(() => fromServer(message)).catch(ignore);
  };
  client.onmessage = (message) => void fromClient(message).catch(ignore);
  const closed = new Promise<"client" | "server">((resolve) => {
    client.onclose = () => resolve("client");
    server.onclose = () => resolve("server");
  });
  await server.start();
  await client.start();
  const first = await closed;
  await server.close();
  await delivered;
  await client.close();
  return first;
}

async function answerRecovery({ params }: JSONRPCRequest, { store, stats }: McpOptions): Promise<CallToolResult> {
  const failed = (text: string): CallToolResult => ({ content: [{ type: "text", text }], isError: true });
  const input = recoveryInput.safeParse(params?.arguments);
  if (!input.success) return failed(z.prettifyError(input.error));
  return recover(store, input.data, stats).then(
    (text) => ({ content: [{ type: "text", text }] }),
    (error: Error) => failed(error.message),
  );
}
