/** Judges one exchange through a proxy: the request that reached the upstream, and the response that reached the client. */
import type { ApiName, ProtocolAssertions } from "@pith/fixture-schema";
import { subsetFault } from "../command/json-subset.js";
import { type Call, readResponse } from "./api/index.js";
import type { Message } from "./api/message.js";
import { checkResponse } from "./assertions.js";
import { compareMessages } from "./compare-messages.js";
import { type Difference, forbidden } from "./difference.js";
import { HELD_BACK } from "./held-back.js";
import { prefixBreaks } from "./request/cache.js";
import { compareRequests } from "./request/compare.js";
import { refusalsOf } from "./request/validity.js";
import { streams, type Turn } from "./turn.js";
import type { RecordedResponse } from "./wire.js";

export interface Exchange {
  /** The last call that the upstream got, and its answer. */
  received: Call;
  served: RecordedResponse;
  /** How many it got. */
  calls: number;
  /** What came out of the proxy. */
  response: RecordedResponse;
  /** Whether the client had to wait for the end of the upstream's stream. */
  heldBack: boolean;
}

const promptOf = (call: Call) => call.api.readRequest(call);

export function checkRequest(turn: Turn, exchange: Exchange, previous?: Exchange, upstreamApi?: ApiName): string[] {
  const { received, served, calls } = exchange;
  const wanted = turn.recording.call === turn.call ? upstreamApi : turn.recording.call.api.name;
  if (wanted && received.api.name !== wanted)
    return [`the upstream got a request in the API ${received.api.name}, expected ${wanted}`];
  const prompt = promptOf(received);
  const own = refusalsOf(promptOf(turn.call));
  const differences: Difference[] = [
    ...compareRequests(turn.call, received),
    ...(previous ? prefixBreaks(promptOf(previous.received), prompt) : []),
  ];
  if (calls > 1 && !readResponse(received, served).message.error) {
    differences.push({ aspect: "calls", problem: `the upstream was called ${calls} times, though it did not fail` });
  }
  const fault =
    turn.assertions.upstream && subsetFault(turn.assertions.upstream, received, new Map(), "assertions.upstream");
  return [
    ...refusalsOf(prompt).flatMap((refusal) => (own.includes(refusal) ? [] : `the upstream got ${refusal}`)),
    ...forbidden(differences, turn.mayChange),
    ...(fault ? [fault] : []),
  ];
}

/** The assertions less those that describe what the upstream's API could not say, or the proxy may change. */
function applicable(turn: Turn, { received, served }: Exchange, said: Message): ProtocolAssertions {
  const assertions = { ...turn.assertions };
  const may = (aspect: string): boolean =>
    turn.mayChange.includes("reply") || turn.mayChange.includes(`reply.${aspect}`);
  const rewritten = served !== turn.recording.response;
  if (
    may("blocks") ||
    (may("thinking") && said.blocks.some(({ type }) => type === "thinking")) ||
    (rewritten && said.error)
  ) {
    Object.assign(assertions, { eventSequence: undefined, contentBlocks: undefined });
  }
  if (may("usage") || (rewritten && said.error))
    Object.assign(assertions, { hasUsage: undefined, minInputTokens: undefined, minOutputTokens: undefined });
  // Only a status tells one error from another in every API.
  if (may("error") || (rewritten && received.api !== turn.call.api && !served.status)) assertions.errorType = undefined;
  if (may("stopReason") || (rewritten && assertions.stopReason === "stop_sequence")) assertions.stopReason = undefined;
  return assertions;
}

export interface ReplyCheck {
  /** Violations, and assertions that fail. */
  problems: string[];
  /** Changes to the message that are not allowed. */
  changes: string[];
  said: Message;
  heard: Message;
}

export function checkReply(turn: Turn, exchange: Exchange): ReplyCheck {
  const { received, served, response } = exchange;
  const said = readResponse(received, served).message;
  const heard = readResponse(turn.call, response).message;
  const head = (status = 200, type: string): string =>
    `status ${status} and ${type === "json" ? "a plain body" : "an event stream"}`;
  const status = served.status ?? 200;
  const type = status >= 400 ? "json" : (turn.response?.type ?? (streams(turn.call) ? "streaming" : "json"));
  const [expected, got] = [head(status, type), head(response.status, response.type)];
  if (expected !== got) {
    const why = heard.error?.message ? ` that says ${JSON.stringify(String(heard.error.message).slice(0, 200))}` : "";
    return { problems: [`expected ${expected}, got ${got}${why}`], changes: [], said, heard };
  }
  return {
    problems: [
      ...checkResponse(turn.call, response, applicable(turn, exchange, said)),
      ...forbidden(exchange.heldBack ? [HELD_BACK] : [], turn.mayChange),
    ],
    changes: forbidden(compareMessages(said, heard, received.api !== turn.call.api), turn.mayChange),
    said,
    heard,
  };
}
