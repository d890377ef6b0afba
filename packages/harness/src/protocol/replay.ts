/**
 * Replays a fixture through a proxy: client → proxy → recorded upstream, once for each way to split the response. What
 * comes out must obey the protocol and add up to the recorded message. The proxy may change the request and regroup the
 * deltas, as proxies do, but every tool result must keep its call.
 */
import { isDeepStrictEqual } from "node:util";
import type { ProtocolFixture } from "@pith/fixture-schema";
import { HarnessError, mismatch } from "../errors.js";
import { checkResponse } from "./assertions.js";
import { type ProxyCommand, type RunningProxy, startProxyCommand } from "./proxy-process.js";
import { readMessage } from "./read-message.js";
import { type RecordedUpstream, startRecordedUpstream } from "./recorded-upstream.js";
import { SPLITS } from "./splits.js";
import { decodeResponse, encodeResponse, isObject, itemsOf, objectOrText, type RecordedResponse } from "./wire.js";

/** A proxy to start, or one that runs already and has `http://127.0.0.1:<upstreamPort>` as its upstream. */
export type ProxyUnderTest = ProxyCommand | { url: string; upstreamPort: number };

/** Rejects with a `HarnessError` that lists what is wrong. Without a proxy, only the recording is checked. */
export async function replayFixture(
  fixture: ProtocolFixture,
  proxy?: ProxyUnderTest,
  signal?: AbortSignal,
): Promise<void> {
  failOn("the recorded response", checkResponse(fixture.response, fixture.assertions));
  if (!proxy) return;
  const upstream = await startRecordedUpstream(fixture.response, "url" in proxy ? proxy.upstreamPort : 0);
  let started: RunningProxy | undefined;
  try {
    if ("command" in proxy) started = await startProxyCommand(proxy, upstream.url, signal);
    const { url } = "url" in proxy ? proxy : started!;
    for (const [split, cut] of Object.entries(SPLITS)) {
      const subject = `through the proxy, with the response ${split}`;
      const bodies = upstream.serve(cut(encodeResponse(fixture.response)));
      const response = await send(fixture.request, url, signal).catch(({ cause, message }: Error) => {
        const why = (cause as Error | undefined)?.message || message;
        throw new HarnessError("proxy-failed", `${subject}: the exchange failed (${why})\n${started?.output() ?? ""}`);
      });
      failOn(subject, checkRequest(fixture, bodies.at(-1), upstream));
      compare(subject, fixture, response);
    }
  } finally {
    await started?.stop();
    await upstream.close();
  }
}

async function send(
  request: ProtocolFixture["request"],
  base: string,
  signal?: AbortSignal,
): Promise<RecordedResponse> {
  const headers = new Headers(request.headers);
  for (const name of ["host", "connection", "content-length", "transfer-encoding"]) headers.delete(name);
  if (!headers.has("content-type")) headers.set("content-type", "application/json");
  if (!headers.has("x-api-key") && !headers.has("authorization")) headers.set("x-api-key", "dummy");
  const url = base.replace(/\/$/, "") + (request.path ?? "/v1/messages");
  const body = JSON.stringify(request.body);
  const response = await fetch(url, { method: "POST", headers, body, redirect: "manual", signal });
  return decodeResponse(response.status, response.headers.get("content-type"), await response.text());
}

function checkRequest(
  { request }: ProtocolFixture,
  received: string | undefined,
  upstream: RecordedUpstream,
): string[] {
  if (received === undefined) return [`the request never reached the recorded upstream at ${upstream.url}`];
  const body = objectOrText(received);
  if (!isObject(body)) return ["the upstream got a request that is not a JSON object"];
  if (itemsOf(request.body.messages).length > 0 && itemsOf(body.messages).length === 0) {
    return ["the upstream got a request without its messages"];
  }
  const before = unpaired(request.body.messages);
  return unpaired(body.messages)
    .filter((problem) => !before.includes(problem))
    .map((problem) => `the upstream got ${problem}`);
}

function unpaired(messages: unknown): string[] {
  const blocks = itemsOf(messages).flatMap(({ content }) => itemsOf(content));
  const calls = new Set(blocks.filter(({ type }) => type === "tool_use").map(({ id }) => id));
  const results = new Set(blocks.filter(({ type }) => type === "tool_result").map((block) => block.tool_use_id));
  return [
    ...[...calls].filter((id) => !results.has(id)).map((id) => `the call ${id} without its result`),
    ...[...results].filter((id) => !calls.has(id)).map((id) => `a result for ${id} without its call`),
  ];
}

function compare(subject: string, { response: recorded, assertions }: ProtocolFixture, actual: RecordedResponse): void {
  const head = ({ status = 200, type }: RecordedResponse): string =>
    `status ${status} and ${type === "json" ? "a plain body" : "an event stream"}`;
  if (head(actual) !== head(recorded)) failOn(subject, [`expected ${head(recorded)}, got ${head(actual)}`]);
  failOn(subject, checkResponse(actual, assertions));
  // A proxy may count tokens in its own way. The assertions' minimums cover them.
  const [expected, got] = [recorded, actual].map((response) => ({
    ...readMessage(response).message,
    usage: undefined,
  }));
  if (isDeepStrictEqual(expected, got)) return;
  const show = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  throw mismatch(`${subject}: the message differs from the recorded one`, show(expected), show(got));
}

/** One fault, such as a wrong index, is reported again by every event after it. */
const MOST_PROBLEMS = 10;

function failOn(subject: string, problems: readonly string[]): void {
  if (problems.length === 0) return;
  const more = problems.length > MOST_PROBLEMS ? [`and ${problems.length - MOST_PROBLEMS} more`] : [];
  throw new HarnessError("protocol", [`${subject}:`, ...problems.slice(0, MOST_PROBLEMS), ...more].join("\n  "));
}
