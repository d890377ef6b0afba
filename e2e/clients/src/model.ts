import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { decompress } from "fzstd";
import { type Account, accountAnswer } from "./account.js";
import { dialects, type Json, type ToolCall, type ToolResult, wholeReply } from "./dialects.js";
import type { Meter } from "./meter.js";
import { nameProviders } from "./namespace.js";
import { BINDS_THINKING, checkThinking } from "./thinking.js";

/** One reply of the model: a call, a function that makes one from the results in the request, or the end of a turn. */
export type Step = ToolCall | ((results: readonly ToolResult[]) => ToolCall | undefined) | undefined;

export interface ModelOptions {
  /** How long a reply takes after its first event, as a real one does. */
  replyMs?: number;
  /** As Claude, it thinks before each reply, and a request that breaks the rule for thinking is refused. */
  thinks?: boolean;
  /** The script of a sub-agent, whose first message holds `SUBAGENT_PROMPT`. */
  subagent?: readonly Step[];
  /** Refuses a request for which it gives true, or the words of the refusal. */
  refuses?(body: string): boolean | string;
  /** Its replies count the request's tokens, on which Pith and the client act. Otherwise they say 1. */
  counts?: boolean;
  /** Bills each request by its size and its cached prefix, and gives those counts. */
  meter?: Meter;
  /** With this, it serves at the providers' own addresses. */
  account?: Account | undefined;
}

const CHARS_A_TOKEN = 4;

export const SUBAGENT_PROMPT = "Survey the modules.";

export interface Exchange {
  /** The name that the request was sent to. */
  host: string;
  /** It was part of a message thread, whose history the provider keeps. */
  isThread: boolean;
  isSubagent: boolean;
  messages: Json[];
  results: ToolResult[];
  refusal: string | undefined;
  /** From the end of the previous reply to the end of this request. */
  waitMs: number;
}

export interface ScriptedModel {
  /** `http://127.0.0.1:PORT`, unless it serves at the providers' addresses. */
  url: string;
  /** Each step's result, as the request right after it held it. */
  results: ToolResult[];
  /** The body of every model request. */
  requests: string[];
  exchanges: Exchange[];
  close(): Promise<void>;
}

/** Serves a model on loopback that gives the replies of `script` in order and then stops. */
export async function startModel(script: readonly Step[], options: ModelOptions = {}): Promise<ScriptedModel> {
  const results: ToolResult[] = [];
  const requests: string[] = [];
  const exchanges: Exchange[] = [];
  let answeredAt = performance.now();
  /** By the id of its latest reply: what the provider keeps of each thread. */
  const threads = new Map<string, { tools: Json; messages: Json[] }>();
  const listener: RequestListener = async (request, response) => {
    const { url = "", headers } = request;
    const body = await bodyOf(request);
    const waitMs = performance.now() - answeredAt;
    const dialect = dialects.find(({ path }) => path.test(url));
    if (!dialect || request.method !== "POST") {
      const answer = options.account && accountAnswer(url, options.account);
      // On 426 a client falls back from a WebSocket to HTTP.
      response.writeHead(answer ? 200 : headers.upgrade ? 426 : 404, { "content-type": "application/json" });
      return void response.end(JSON.stringify(answer ?? {}));
    }

    const parsed = JSON.parse(body);
    async function reply(turn: number, call: ToolCall | undefined, signature?: string): Promise<void> {
      const events = dialect!.events(
        turn,
        call,
        signature,
        parsed.model ?? "scripted",
        options.counts ? Math.ceil(JSON.stringify(parsed).length / CHARS_A_TOKEN) : 1,
      );
      if (requests.at(-1) === body) options.meter?.charge(parsed, events);
      if (parsed.thread) {
        const { id, role, content } = wholeReply(events);
        threads.set(id, { tools: parsed.tools, messages: [...parsed.messages, { role, content }] });
      }
      // Bedrock streams in a form of its own. Claude Code asks for a whole reply once it is refused that.
      if (url.endsWith("/invoke")) {
        return void response
          .writeHead(200, { "content-type": "application/json" })
          .end(JSON.stringify(wholeReply(events)));
      }
      response.writeHead(200, { "content-type": "text/event-stream" });
      for (const event of events) {
        response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
        if (options.replyMs && event === events[0]) await setTimeout(options.replyMs);
      }
      response.end();
    }
    const thread = threads.get(parsed.thread?.previous_message_id);
    if (thread) Object.assign(parsed, { tools: thread.tools, messages: [...thread.messages, ...parsed.messages] });
    // With its default settings a client also asks for a title, and offers no tools for that.
    else if (options.account && !body.includes('"tools":[{')) return reply(0, undefined);

    requests.push(body);
    const [messages, seen] = [dialect.messages(parsed), dialect.results(parsed)];
    const isSubagent = JSON.stringify(messages.find(({ role }) => role === "user")).includes(SUBAGENT_PROMPT);
    const thinking = options.thinks && parsed.messages ? checkThinking(parsed.tools, messages) : undefined;
    const asked = options.refuses?.(body) || undefined;
    const refusal =
      (BINDS_THINKING.test(parsed.model) ? thinking?.fault : undefined) ??
      faultOfMarks(body) ??
      (asked === true ? "The request is not valid." : asked);
    exchanges.push({
      host: headers.host!,
      isThread: "thread" in parsed,
      isSubagent,
      messages,
      results: seen,
      refusal,
      waitMs,
    });
    if (refusal) {
      const error = { type: "invalid_request_error", message: refusal };
      return void response
        .writeHead(400, { "content-type": "application/json" })
        .end(JSON.stringify({ type: "error", error }));
    }

    if (!isSubagent) results.push(...seen.slice(results.length));
    const turn = dialect.replies(parsed);
    const step = (isSubagent ? options.subagent : script)?.[turn];
    await reply(turn, typeof step === "function" ? step(seen) : step, thinking?.signature);
    answeredAt = performance.now();
  };
  const server = options.account ? createSecureServer(nameProviders(), listener) : createServer(listener);
  await once(server.listen(options.account ? 443 : 0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    results,
    requests,
    exchanges,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

/** Anthropic takes four cache marks, those for an hour first. It reads the tools, then the system prompt, then the messages. */
function faultOfMarks(body: string): string | undefined {
  const { tools, system, messages } = JSON.parse(body);
  const marks = JSON.stringify([tools, system, messages]).match(/"cache_control":\{[^}]*\}/g) ?? [];
  if (marks.length > 4) return `A maximum of 4 blocks with cache_control may be provided. Found ${marks.length}.`;
  const isLong = marks.map((mark) => mark.includes('"1h"'));
  return isLong.some((long, at) => long && isLong[at - 1] === false) ? "A ttl='1h' block must come first." : undefined;
}

async function bodyOf(request: IncomingMessage): Promise<string> {
  const bytes = await buffer(request);
  const encoding = request.headers["content-encoding"];
  return String(encoding === "gzip" ? gunzipSync(bytes) : encoding === "zstd" ? Buffer.from(decompress(bytes)) : bytes);
}
