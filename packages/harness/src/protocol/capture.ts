import { mkdirSync, writeFileSync } from "node:fs";
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { join } from "node:path";
import { type Interceptor, type Relay, startRelay } from "@pith/adapters/proxy";
import type { ProtocolFixture, ProtocolTurn } from "@pith/fixture-schema";
import { type Fields, fieldsOf, isObject, objectOrText } from "../json-value.js";
import type { Api } from "./api/api.js";
import { apiAt, readResponse } from "./api/index.js";
import { isToolCall, type Message } from "./api/message.js";
import type { Prompt } from "./api/prompt.js";
import { assertionsFor } from "./assertions.js";
import { prefixBreaks } from "./request/cache.js";
import { Scrubber } from "./scrub.js";
import { decodeResponse, type RecordedResponse } from "./wire.js";

export interface CaptureOptions {
  upstream: string;
  /** The folder to write to. No file in it is replaced. */
  out: string;
  /** Default: any free port. */
  port?: number;
  /** What the fixtures' names begin with. Default: their category. */
  name?: string;
  /** A request that extends an earlier one becomes the next turn of that fixture. */
  turns?: boolean;
  /** Told of each file written and each exchange left out. */
  log?: (message: string) => void;
}

/** Only headers that bear on the protocol are written, so that a new kind of credential cannot slip in. */
const KEPT_HEADERS = ["anthropic-version", "anthropic-beta", "content-type", "retry-after", "x-should-retry"];
/** A reply of a few sentences has fewer. */
const EVENTS_OF_A_LONG_STREAM = 50;

/** Of a query, only what bears on the protocol. */
const KEPT_QUERY = { beta: "true", alt: "sse" };

interface Conversation {
  file: string;
  fixture: ProtocolFixture;
  last: Prompt;
}

/** Relays to the upstream, and writes a fixture for each exchange with a model API. */
export function startCapture({ upstream, out, port, name, turns, log = () => {} }: CaptureOptions): Promise<Relay> {
  mkdirSync(out, { recursive: true });
  const scrubber = new Scrubber();
  const conversations: Conversation[] = [];

  /** Gives the file. */
  function write(turn: ProtocolTurn, prompt: Prompt, category: ProtocolFixture["category"]): string {
    const earlier = conversations.findLast(
      ({ last }) => last.parts.length < prompt.parts.length && prefixBreaks(last, prompt).length === 0,
    );
    if (earlier) {
      earlier.fixture.turns!.push(turn);
      earlier.last = prompt;
      writeFileSync(earlier.file, textOf(earlier.fixture));
      return earlier.file;
    }
    const captured_at = new Date().toISOString().replace(/\.\d+/, "");
    if (!turns) return writeNew(out, name ?? category!, { category, captured_at, ...turn }).file;
    conversations.push({ ...writeNew(out, name ?? "conversation", { captured_at, turns: [turn] }), last: prompt });
    return conversations.at(-1)!.file;
  }

  /** Says what became of the exchange. */
  function record(
    api: Api,
    request: IncomingMessage,
    body: Fields | string,
    incoming: IncomingMessage,
    text: string,
  ): string {
    const raw = decodeResponse(incoming.statusCode!, incoming.headers["content-type"], text);
    // A client may hang up as soon as it has read the last event.
    const hasEnded = (): boolean =>
      readResponse({ api, path: request.url!, headers: {}, body: fieldsOf(body) }, raw).violations.every(
        ({ event }) => event !== undefined,
      );
    if (!incoming.complete && !hasEnded()) return "left out an exchange that was broken off";
    if (!isObject(body)) return "left out a request that is not plain JSON";
    if (incoming.headers["content-encoding"]) return "left out a compressed response";

    const { pathname, searchParams } = new URL(`http://localhost${request.url}`);
    for (const found of [request.headers, incoming.headers, Object.fromEntries(searchParams)]) scrubber.learn(found);
    scrubber.learnFields(body);
    const query = Object.entries(KEPT_QUERY).filter(([key, value]) => searchParams.get(key) === value);
    const path = pathname + (query.length > 0 ? `?${new URLSearchParams(query)}` : "");
    const sent = scrubber.value({ ...(path !== "/v1/messages" && { path }), headers: kept(request.headers), body });
    if (raw.type === "streaming" && raw.events.length === 0) return "left out a stream with no events";
    const headers = scrubber.value(kept(incoming.headers));
    const response: RecordedResponse =
      raw.type === "json"
        ? { ...raw, headers, body: scrubber.value(raw.body) }
        : { ...raw, headers, events: scrubber.events(raw.events) };
    const call = { api, path, ...sent };
    const { message, violations } = readResponse(call, response);
    const turn = { request: sent, response, assertions: assertionsFor(call, response, message) };
    const file = write(turn, api.readRequest(call), categoryOf(response, message));
    return `wrote ${file}${violations.length ? `, which breaks the protocol: ${violations[0]!.message}` : ""}`;
  }

  return startRelay({ upstream, port, log }, (request): Interceptor | undefined => {
    const api = apiAt(request.url!);
    if (request.method !== "POST" || !api) return undefined;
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
            log(record(api, request, body, incoming, Buffer.concat(chunks).toString()));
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

const textOf = (fixture: ProtocolFixture): string => `${JSON.stringify(fixture, null, 2)}\n`;

function writeNew(folder: string, stem: string, unnamed: Omit<ProtocolFixture, "name">): Omit<Conversation, "last"> {
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}_${number}`;
    const file = join(folder, `${name}.json`);
    try {
      const fixture = { name, ...unnamed };
      writeFileSync(file, textOf(fixture), { flag: "wx", mode: 0o600 });
      return { file, fixture };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}
