import { mkdirSync, writeFileSync } from "node:fs";
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { join } from "node:path";
import { type Interceptor, type Relay, startRelay } from "@pith/adapters/proxy";
import type { ProtocolFixture } from "@pith/fixture-schema";
import { assertionsFor } from "./assertions.js";
import { isToolCall, type Message, readMessage } from "./read-message.js";
import { Scrubber } from "./scrub.js";
import { decodeResponse, type Fields, isObject, objectOrText, type RecordedResponse } from "./wire.js";

export interface CaptureOptions {
  upstream: string;
  /** The folder to write to. No file in it is replaced. */
  out: string;
  /** Default: any free port. */
  port?: number;
  /** What the fixtures' names begin with. Default: their category. */
  name?: string;
  /** Told of each file written and each exchange left out. */
  log?: (message: string) => void;
}

/** Only headers that bear on the protocol are written, so that a new kind of credential cannot slip in. */
const KEPT_HEADERS = ["anthropic-version", "anthropic-beta", "content-type", "retry-after", "x-should-retry"];
/** A reply of a few sentences has fewer. */
const EVENTS_OF_A_LONG_STREAM = 50;

/** Relays to the upstream, and writes a fixture for each exchange with the Messages API. */
export function startCapture({ upstream, out, port, name, log = () => {} }: CaptureOptions): Promise<Relay> {
  mkdirSync(out, { recursive: true });
  const scrubber = new Scrubber();

  /** Says what became of the exchange. */
  function record(request: IncomingMessage, body: Fields | string, incoming: IncomingMessage, text: string): string {
    // A client may hang up as soon as it has read the last event.
    const whole = incoming.complete || /^event: ?(?:message_stop|error)\r?$/m.test(text);
    if (!whole) return "left out an exchange that was broken off";
    if (!isObject(body)) return "left out a request that is not plain JSON";
    if (incoming.headers["content-encoding"]) return "left out a compressed response";

    const { pathname, searchParams } = new URL(`http://localhost${request.url}`);
    for (const found of [request.headers, incoming.headers, Object.fromEntries(searchParams)]) scrubber.learn(found);
    scrubber.learnFields(body);
    const path = pathname + (searchParams.get("beta") === "true" ? "?beta=true" : "");
    const sent = scrubber.value({ ...(path !== "/v1/messages" && { path }), headers: kept(request.headers), body });
    const raw = decodeResponse(incoming.statusCode!, incoming.headers["content-type"], text);
    if (raw.type === "streaming" && raw.events.length === 0) return "left out a stream with no events";
    const headers = scrubber.value(kept(incoming.headers));
    const response: RecordedResponse =
      raw.type === "json"
        ? { ...raw, headers, body: scrubber.value(raw.body) }
        : { ...raw, headers, events: scrubber.events(raw.events) };
    const { message, violations } = readMessage(response);
    const category = categoryOf(response, message);
    const captured_at = new Date().toISOString().replace(/\.\d+/, "");
    const rest = { category, captured_at, request: sent, response, assertions: assertionsFor(response, message) };
    const file = writeNew(out, name ?? category, rest);
    return `wrote ${file}${violations.length ? `, which breaks the protocol: ${violations[0]!.message}` : ""}`;
  }

  return startRelay({ upstream, port, log }, (request): Interceptor | undefined => {
    if (request.method !== "POST" || !/^[^?]*\/messages(?:\?|$)/.test(request.url!)) return undefined;
    let body: Fields | string = "";
    return {
      without: ["accept-encoding"],
      request(bytes) {
        body = objectOrText(bytes.toString());
        return bytes;
      },
      response(incoming) {
        const chunks: Buffer[] = [];
        incoming.on("data", (chunk: Buffer) => chunks.push(chunk));
        const finish = (): void => {
          incoming.off("end", finish).off("close", finish);
          try {
            log(record(request, body, incoming, Buffer.concat(chunks).toString()));
          } catch (error) {
            log(`could not write a fixture: ${(error as Error).message}`);
          }
        };
        incoming.on("end", finish).on("close", finish);
      },
    };
  });
}

function kept(headers: IncomingHttpHeaders): Record<string, string> {
  return Object.fromEntries(KEPT_HEADERS.flatMap((name) => (headers[name] ? [[name, String(headers[name])]] : [])));
}

function categoryOf(response: RecordedResponse, { blocks, error }: Message): ProtocolFixture["category"] {
  const calls = blocks.filter(isToolCall).length;
  if (error) return "error";
  if (calls > 0) return calls > 1 ? "multi_tool" : "tool_use";
  const events = response.type === "streaming" ? response.events : [];
  // The API sends a ping early in every stream, so only a second one says that it ran long.
  const pings = events.filter(({ event }) => event === "ping").length;
  return pings > 1 || events.length >= EVENTS_OF_A_LONG_STREAM ? "streaming" : "text";
}

function writeNew(folder: string, stem: string, fixture: Omit<ProtocolFixture, "name">): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}_${number}`;
    const file = join(folder, `${name}.json`);
    try {
      writeFileSync(file, `${JSON.stringify({ name, ...fixture }, null, 2)}\n`, { flag: "wx", mode: 0o600 });
      return file;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}
