/**
 * Replays a fixture through a proxy: client → proxy → recorded upstream, once for each way to split the responses. The
 * upstream answers in whichever API it is called, so one recording tests a proxy that relays and one that translates.
 */
import type { ApiName, ProtocolFixture } from "@pith/fixture-schema";
import { HarnessError, mismatch } from "../errors.js";
import { isObject } from "../json-value.js";
import { APIS, apiAt, type Call, readResponse } from "./api/index.js";
import { isToolCall, type Message } from "./api/message.js";
import { checkResponse } from "./assertions.js";
import { checkReply, checkRequest, type Exchange } from "./check-exchange.js";
import { forbidden } from "./difference.js";
import { HELD_BACK, holdFor } from "./held-back.js";
import { type ProxyCommand, type RunningProxy, startProxyCommand } from "./proxy-process.js";
import { type RecordedUpstream, startRecordedUpstream } from "./recorded-upstream.js";
import { prefixBreaks } from "./request/cache.js";
import { SPLITS } from "./splits.js";
import { answerTo, streams, type Turn, turnsOf } from "./turn.js";
import { decodeResponse, eventsIn, type RecordedResponse } from "./wire.js";

/** A proxy to start, or one that runs already and has `http://127.0.0.1:<upstreamPort>` as its upstream. */
export type ProxyUnderTest = (ProxyCommand | { url: string; upstreamPort: number }) & {
  /** On top of what the fixture allows. */
  mayChange?: readonly string[];
  /** The API in which it must call the upstream. Default: any. */
  upstreamApi?: ApiName;
};

/** Calls that a proxy may make on the side. They get status 404. */
const COUNTS_TOKENS = /count_?tokens|input_tokens/i;

/** The pass in which a stream is watched as it comes: not the first, for which a proxy may still be warming up. */
const WATCHED = "in tiny pieces";

/** Rejects with a `HarnessError` that lists what is wrong. Without a proxy, only the recording is checked. */
export async function replayFixture(
  fixture: ProtocolFixture,
  proxy?: ProxyUnderTest,
  signal?: AbortSignal,
): Promise<void> {
  const turns = turnsOf(fixture);
  const within = (at: number, subject: string): string => (fixture.turns ? `turn ${at + 1}, ${subject}` : subject);
  for (const [at, turn] of turns.entries()) checkRecording(turn, turns[at - 1], (subject) => within(at, subject));
  if (!proxy) return;

  const upstream = await startRecordedUpstream("url" in proxy ? proxy.upstreamPort : 0);
  let started: RunningProxy | undefined;
  try {
    if ("command" in proxy) started = await startProxyCommand(proxy, upstream.url, signal);
    const route = {
      upstream,
      url: "url" in proxy ? proxy.url : started!.url,
      upstreamApi: proxy.upstreamApi,
      signal,
      output: () => started?.output() ?? "",
    };
    for (const split of Object.keys(SPLITS)) {
      const ids = new Map<string, string>();
      let previous: Exchange | undefined;
      for (const [at, recorded] of turns.entries()) {
        const subject = within(at, `through the proxy, with the response ${split}`);
        const turn = { ...withIds(recorded, ids), mayChange: [...recorded.mayChange, ...(proxy.mayChange ?? [])] };
        const exchange = await exchangeOf(turn, route, split, subject);
        const { problems, changes, said, heard } = checkReply(turn, exchange);
        failOn(
          subject,
          [...checkRequest(turn, exchange, previous, proxy.upstreamApi), ...problems],
          changes,
          said,
          heard,
        );
        if (turn.response) noteIds(readResponse(turn.call, turn.response).message, heard, ids);
        previous = exchange;
      }
    }
  } finally {
    await started?.stop();
    await upstream.close();
  }
}

function checkRecording(turn: Turn, previous: Turn | undefined, within: (subject: string) => string): void {
  const { call, response, recording, assertions, mayChange } = turn;
  if (response) failOn(within("the recorded response"), checkResponse(call, response, assertions));
  if (recording.call !== call)
    failOn(within("the upstream's response"), checkResponse(recording.call, recording.response));
  if (!previous) return;
  const breaks = prefixBreaks(previous.call.api.readRequest(previous.call), call.api.readRequest(call));
  failOn(within("the recorded request"), forbidden(breaks, mayChange));
}

/** A client names each call by the id that it was given, which a translating proxy may have made up. */
function noteIds(recorded: Message, heard: Message, ids: Map<string, string>): void {
  const given = heard.blocks.filter(isToolCall);
  for (const [at, { id }] of recorded.blocks.filter(isToolCall).entries()) {
    const now = given[at]?.id;
    if (typeof id === "string" && typeof now === "string" && id !== now) ids.set(id, now);
  }
}

function withIds(turn: Turn, ids: ReadonlyMap<string, string>): Turn {
  const body = JSON.parse(
    JSON.stringify(turn.call.body),
    (key, value) => (/(?:^|_)id$/.test(key) && ids.get(value)) || value,
  );
  const call = { ...turn.call, body };
  return { ...turn, call, recording: turn.recording.call === turn.call ? { ...turn.recording, call } : turn.recording };
}

interface Route {
  url: string;
  upstream: RecordedUpstream;
  upstreamApi?: ApiName;
  signal?: AbortSignal;
  /** The end of what the proxy has printed. */
  output(): string;
}

async function exchangeOf(turn: Turn, route: Route, split: string, subject: string): Promise<Exchange> {
  const answered: Pick<Exchange, "received" | "served">[] = [];
  let fault = `the request never reached the recorded upstream at ${route.upstream.url}`;
  const pieces: Uint8Array[] = [];
  let [isOver, heldBack] = [false, false];
  const heard = { call: turn.call, events: () => eventsIn(Buffer.concat(pieces).toString()), isOver: () => isOver };
  const watched = split === WATCHED && streams(turn.call) && forbidden([HELD_BACK], turn.mayChange).length > 0;
  route.upstream.serve(({ path, headers, body }) => {
    if (!isObject(body)) fault = "the upstream got a request that is not a JSON object";
    if (!isObject(body) || (path !== turn.call.path && COUNTS_TOKENS.test(path))) return undefined;
    const api = apiAt(path) ?? (route.upstreamApi ? APIS[route.upstreamApi] : turn.call.api);
    const received = { api, path, headers, body };
    const served = answerTo(received, turn);
    answered.push({ received, served });
    const hold = watched && served.type === "streaming" ? holdFor(received, served.events, heard) : undefined;
    const wait = async (): Promise<void> => {
      heldBack = !(await hold!.wait());
    };
    return { response: served, pause: hold && { after: hold.after, wait } };
  }, SPLITS[split]!);

  const response = await send(turn.call, route, (piece) => pieces.push(piece))
    .catch(({ cause, message }: Error) => {
      const why = route.signal?.aborted
        ? route.signal.reason.message
        : (cause as Error | undefined)?.message || message;
      const code = route.signal?.aborted ? route.signal.reason.code : "proxy-failed";
      throw new HarnessError(code, `${subject}: the exchange failed (${why})\n${route.output()}`.trimEnd());
    })
    .finally(() => {
      isOver = true;
    });
  if (answered.length === 0) {
    const said = readResponse(turn.call, response).message.error?.message;
    failOn(subject, [fault, ...(said ? [`the proxy said: ${String(said).slice(0, 300)}`] : [])]);
  }
  return { ...answered.at(-1)!, calls: answered.length, response, heldBack };
}

async function send(
  { api, path, body, ...call }: Call,
  { url, signal }: Route,
  onPiece: (piece: Uint8Array) => void,
): Promise<RecordedResponse> {
  const headers = new Headers(call.headers as Record<string, string>);
  for (const name of ["host", "connection", "content-length", "transfer-encoding"]) headers.delete(name);
  if (!headers.has("content-type")) headers.set("content-type", "application/json");
  if (!Object.values(APIS).some(({ key }) => headers.has(key[0]))) headers.set(...api.key);
  const init = { method: "POST", headers, body: JSON.stringify(body), redirect: "manual", signal } as const;
  const response = await fetch(url.replace(/\/$/, "") + path, init);
  const tap = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, controller) {
      onPiece(piece);
      controller.enqueue(piece);
    },
  });
  const text = await new Response(response.body?.pipeThrough(tap)).text();
  return decodeResponse(response.status, response.headers.get("content-type"), text);
}

/** One fault, such as a wrong index, is reported again by every event after it. */
const MOST_PROBLEMS = 10;

const ADVICE = 'If the proxy is meant to change this, list the word in brackets under "mayChange".';

/** `changes` are those between the two messages, which are shown as a diff. */
function failOn(
  subject: string,
  problems: readonly string[],
  changes: readonly string[] = [],
  ...messages: Message[]
): void {
  const all = [...problems, ...changes];
  if (all.length === 0) return;
  const more = all.length > MOST_PROBLEMS ? [`and ${all.length - MOST_PROBLEMS} more`] : [];
  const advice = all.some((problem) => problem.startsWith("upstream, ") || problem.startsWith(HELD_BACK.problem))
    ? [ADVICE]
    : [];
  const heading = problems.length > 0 ? `${subject}:` : `${subject}: the message differs from the recorded one`;
  const text = [heading, ...all.slice(0, MOST_PROBLEMS), ...more, ...advice].join("\n  ");
  if (problems.length > 0) throw new HarnessError("protocol", text);
  const [expected, actual] = messages.map(
    ({ blocks, stopReason, error }) => `${JSON.stringify({ blocks, stopReason, error }, null, 2)}\n`,
  );
  throw mismatch(text, expected!, actual!);
}
