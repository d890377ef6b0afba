import type { Readable, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { Env } from "../hosts/host.js";
import type { McpOptions } from "./options.js";
import { createMcpServer } from "./server.js";
import { wrapMcpServer } from "./wrap.js";

export interface StdioOptions extends McpOptions {
  stdin: Readable;
  stdout: Writable;
  /** A server to start and pass through, in place of Pith's own. */
  wrap?: { argv: readonly string[]; env: Env; cwd: string } | undefined;
}

/** The SDK's own limit, 10 MB, would end the connection on just the results that most need compacting. */
const maxBufferSize = 256 * 1024 * 1024;

/** Serves MCP until the input ends or a wrapped server exits. Resolves to the side that ended it. */
export async function serveMcp({ stdin, stdout, wrap, ...options }: StdioOptions): Promise<"client" | "server"> {
  const client = new StdioServerTransport(stdin, stdout, { maxBufferSize });
  const ended = finished(stdin, { writable: false }).catch(() => {});
  if (!wrap) {
    // Left open at the end, so that calls under way are still answered.
    await createMcpServer(options).connect(client);
    await ended;
    return "client";
  }
  const [command = "", ...args] = wrap.argv;
  const server = new StdioClientTransport({
    command,
    args,
    env: wrap.env as Record<string, string>,
    cwd: wrap.cwd,
    maxBufferSize,
  });
  void ended.then(() => client.close());
  return wrapMcpServer(client, server, options);
}
