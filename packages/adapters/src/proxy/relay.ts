/**
 * A reverse proxy from loopback to one upstream. It streams both ways and holds only the bodies that an interceptor
 * asks for. It is built on `node:http`, because `fetch` would decompress responses, add headers and time out.
 */
import { once } from "node:events";
import { type ClientRequest, createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { isRefused } from "../requests/refusal.js";
import { ProxyError } from "./proxy-error.js";
import { type Refusal, refusalOf, refuse } from "./refusals.js";
import { textOf } from "./reply.js";
import { Upstream } from "./upstream.js";

export interface RelayOptions {
  /** The base URL that requests go to. */
  upstream: string;
  /** Default: any free port. */
  port?: number;
  /** The largest body that is held in memory. A larger one is streamed on unchanged. Default 64 MiB. */
  maxBodyBytes?: number;
  /** Told of each refusal and failure, in words that hold no header, path or content. */
  log?: (message: string) => void;
  /** Names the HTTP proxy and the certificates by which the upstream is reached. Default: this process's. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Listening does not keep the process alive. */
  isBackground?: boolean;
  /** Why a request must not go to the upstream, if it must not. */
  screen?: ((request: IncomingMessage) => Refusal | undefined) | undefined;
}

export interface Interceptor {
  /** Gives the body to send. If it fails, the original is sent. */
  request(body: Buffer): Buffer | Promise<Buffer>;
  /** Told the upstream's status, and the text of a refusal. May give another body to send in place of the last. */
  retry?(status: number, message?: string): Promise<Buffer | undefined>;
  /** Watches the response. It cannot change it. */
  response?(response: IncomingMessage): void;
  /** Request headers to leave out, in lower case. */
  without?: readonly string[];
}

export interface Relay {
  /** `http://127.0.0.1:PORT` */
  url: string;
  /** How many requests have been sent on. */
  readonly relayed: number;
  /** Stops listening and ends every exchange. */
  close(): Promise<void>;
}

/** Twice what Anthropic's Messages API accepts. */
const MAX_BODY_BYTES = 64 * 1024 * 1024;
/** Longer than any client keeps an idle connection, so that it is always the client that closes one. */
const KEEP_ALIVE_MS = 600_000;
/** These describe one connection (RFC 9110, 7.6.1). */
const HOP_BY_HOP = ["connection", "keep-alive", "proxy-connection", "proxy-authorization", "te", "trailer", "upgrade"];

export async function startRelay(
  options: RelayOptions,
  intercept: (request: IncomingMessage) => Interceptor | undefined,
): Promise<Relay> {
  const { port = 0, maxBodyBytes = MAX_BODY_BYTES, log } = options;
  const upstream = await Upstream.open(options.upstream, options.env);
  let relayed = 0;

  function fail(response: ServerResponse, refusal: Refusal): void {
    log?.(`${refusal.status} ${refusal.code}: ${refusal.message}`);
    refuse(response, refusal);
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refusal = refusalOf(request) ?? upstream.screen(request) ?? options.screen?.(request);
    if (refusal) return fail(response, refusal);
    const interceptor = intercept(request);
    const original = interceptor && (await readBody(request, maxBodyBytes));
    if (!original) {
      if (interceptor) log?.(`a request was sent on unchanged: its body is over the limit of ${maxBodyBytes} bytes`);
      const outgoing = open(request, response, endToEnd(request, ["host", "expect"]));
      // The agent for `HTTP_PROXY` sends the head twice if the body has begun, and not ended, when it connects.
      outgoing.once("socket", () => request.pipe(outgoing));
      return void outgoing.on("response", (incoming) => pass(incoming, response));
    }
    let body = original;
    try {
      body = await interceptor.request(original);
    } catch (error) {
      log?.(`a request was sent on unchanged after an internal ${(error as Error).name}`);
    }
    if (response.destroyed) return;
    const replaced = ["host", "expect", "content-length", "transfer-encoding", ...(interceptor.without ?? [])];
    const send = (sent: Buffer): ClientRequest =>
      open(request, response, [...endToEnd(request, replaced), "Content-Length", String(sent.length)]).end(sent);
    // Not `once` of `node:events`: a failure has been answered already.
    const answerTo = (outgoing: ClientRequest): Promise<IncomingMessage | undefined> =>
      new Promise((resolve) => outgoing.on("response", resolve).on("error", () => resolve(undefined)));

    for (let next: Buffer | undefined = body; next && !response.destroyed; ) {
      const incoming = await answerTo(send(next));
      if (!incoming) return;
      // A refusal is read whole, since its words say whether another body would do.
      const refusal = interceptor.retry && isRefused(incoming.statusCode) ? await buffer(incoming) : undefined;
      const message = refusal && (await textOf(incoming, refusal));
      next = await interceptor.retry?.(incoming.statusCode!, message).catch(() => undefined);
      if (next) incoming.resume();
      else pass(incoming, response, interceptor.response, refusal);
    }
  }

  function open(request: IncomingMessage, response: ServerResponse, headers: readonly string[]): ClientRequest {
    relayed++;
    const outgoing = upstream.request(request.method, request.url!, headers);
    response.on("close", () => response.writableFinished || outgoing.destroy());
    return outgoing.on("error", (error: NodeJS.ErrnoException) => {
      request.resume();
      if (response.headersSent || response.destroyed) return;
      const message = `no answer from ${upstream.name} (${error.code})`;
      fail(response, { status: 502, code: "upstream-failed", message });
    });
  }

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    handle(request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === "EADDRINUSE" ? "the port is in use" : code;
    throw new ProxyError("cannot-listen", `cannot listen on 127.0.0.1:${port}: ${cause}`);
  });
  if (options.isBackground) server.unref();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  async function close(): Promise<void> {
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    upstream.close();
    await closed;
  }
  if (upstream.url.origin.replace("localhost", "127.0.0.1") === url) {
    await close();
    throw new ProxyError("bad-upstream", "the upstream is this proxy's own address");
  }
  return {
    url,
    get relayed() {
      return relayed;
    },
    close,
  };
}

function pass(
  incoming: IncomingMessage,
  response: ServerResponse,
  watch?: Interceptor["response"],
  body?: Buffer,
): void {
  try {
    response.sendDate = false;
    response.writeHead(incoming.statusCode!, incoming.statusMessage, endToEnd(incoming, ["transfer-encoding"]));
  } catch {
    // Node reads some status lines that it will not write.
    return void response.destroy();
  }
  if (body) return void response.end(body);
  response.flushHeaders();
  watch?.(incoming);
  // When either side breaks off, `pipeline` breaks off the other, which is all that there is to do.
  pipeline(incoming, response, () => {});
}

/** A message's headers, as names and values in turn, in their own order and spelling. */
function endToEnd({ rawHeaders, headers }: IncomingMessage, without: readonly string[]): string[] {
  // A body must keep its framing, whatever `Connection` names.
  const named = headers.connection?.toLowerCase().match(/[^\s,]+/g) ?? [];
  const framing = /^(?:content-length|transfer-encoding)$/;
  const dropped = [...HOP_BY_HOP, ...without, ...named.filter((name) => !framing.test(name))];
  return rawHeaders.filter((_, at) => !dropped.includes(rawHeaders[at & ~1]!.toLowerCase()));
}

/** The whole body, or nothing once it passes the limit. The request can then be read from its start. */
function readBody(request: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const finish = (body?: Buffer): void => {
      // The request lives as long as its response streams. Its listeners must not keep the body alive with it.
      request.off("data", take).off("end", end).off("error", reject).pause();
      if (!body) request.unshift(Buffer.concat(chunks));
      resolve(body);
    };
    const take = (chunk: Buffer): void => {
      size += chunk.length;
      chunks.push(chunk);
      if (size > limit) finish();
    };
    const end = (): void => finish(Buffer.concat(chunks));
    if (Number(request.headers["content-length"]) > limit) finish();
    else request.on("data", take).on("end", end).on("error", reject);
  });
}
