import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { dialects, type ToolCall, type ToolResult } from "./dialects.js";

/** One turn of the model: a call, or a function that makes one from the results so far. */
export type Step = ToolCall | ((results: readonly ToolResult[]) => ToolCall);

export interface ScriptedModel {
  /** `http://127.0.0.1:PORT` */
  url: string;
  /** Each step's result, as the request right after it held it. */
  results: ToolResult[];
  /** The body of every model request. */
  requests: string[];
  close(): Promise<void>;
}

/** Serves a model on loopback that makes the calls of `script` in order and then stops. */
export async function startModel(script: readonly Step[]): Promise<ScriptedModel> {
  const results: ToolResult[] = [];
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const dialect = dialects.find(({ path }) => path.test(request.url ?? ""));
    if (!dialect || request.method !== "POST") return void response.writeHead(404).end("{}");

    requests.push(body);
    const seen = dialect.results(JSON.parse(body));
    results.push(...seen.slice(results.length));
    const step = script[seen.length];
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of dialect.events(seen.length, typeof step === "function" ? step(results) : step)) {
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    results,
    requests,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
