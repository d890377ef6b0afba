/** Reads a provider's counts from its reply, whole or as a stream of events. */
import type { Usage } from "@pith/fixture-schema";
import { createParser } from "eventsource-parser";
import { type Fields, fieldsOf } from "../json-value.js";

/** Past any reply that is not streamed. */
const MOST_CHARS = 16 << 20;

/** Where the APIs keep their counts, in a reply or in an event. */
function countsIn(value: unknown): Fields {
  const reply = fieldsOf(Array.isArray(value) ? value.at(-1) : value);
  const holders = [reply, fieldsOf(reply.message), fieldsOf(reply.response)];
  return fieldsOf(holders.map(({ usage, usageMetadata }) => usage ?? usageMetadata).find(Boolean));
}

/** Of a reply as an object: a provider's, or that of LangChain or the AI SDK, which both count the cache within the input. */
export function usageIn(reply: unknown): Usage | undefined {
  const counts = countsIn(reply);
  const { input_tokens, output_tokens, input_token_details } = fieldsOf(fieldsOf(reply).usage_metadata);
  const [details, input] = [fieldsOf(input_token_details), fieldsOf(counts.inputTokens)];
  const ofFramework = {
    input_tokens: input_tokens ?? input.total,
    output_tokens: output_tokens ?? fieldsOf(counts.outputTokens).total,
    input_tokens_details: {
      cached_tokens: details.cache_read ?? input.cacheRead,
      cache_write_tokens: details.cache_creation ?? input.cacheWrite,
    },
  };
  return usageOf(counts) ?? usageOf(ofFramework);
}

function usageOf(counts: Fields): Usage | undefined {
  const first = (...values: unknown[]): number | undefined =>
    values.find((value) => typeof value === "number" && value >= 0) as number;
  const input = first(counts.input_tokens, counts.prompt_tokens, counts.promptTokenCount);
  if (input === undefined) return undefined;
  const output =
    (first(counts.output_tokens, counts.completion_tokens, counts.candidatesTokenCount) ?? 0) +
    (first(counts.thoughtsTokenCount) ?? 0);
  const details = fieldsOf(counts.input_tokens_details ?? counts.prompt_tokens_details);
  // Anthropic counts what its cache did apart from the input, and the others within it.
  const isApart = counts.input_tokens !== undefined && counts.input_tokens_details === undefined;
  const cacheRead = first(details.cached_tokens, counts.cache_read_input_tokens, counts.cachedContentTokenCount) ?? 0;
  const written = first(details.cache_write_tokens, counts.cache_creation_input_tokens) ?? 0;
  const cacheWriteLong = first(fieldsOf(counts.cache_creation).ephemeral_1h_input_tokens);
  return {
    input: isApart ? input : Math.max(0, input - cacheRead - written),
    cacheRead,
    cacheWrite: Math.max(0, written - (cacheWriteLong ?? 0)),
    ...(cacheWriteLong !== undefined && { cacheWriteLong }),
    output,
  };
}

/** Told the JSON of a whole reply, or of each of its events. */
export type OnJson = (json: string) => void;

/** The counts in a reply's text. One that breaks off gives those that it had by then. Never rejects. */
export async function readUsage(
  text: AsyncIterable<string>,
  contentType: string | null | undefined,
  onJson?: OnJson,
): Promise<Usage | undefined> {
  const counts: Fields = {};
  const take = (json: string): void => {
    onJson?.(json);
    if (!json.includes('"usage')) return;
    for (const [key, value] of Object.entries(countsIn(JSON.parse(json)))) counts[key] = value ?? counts[key];
  };
  const events = /json/.test(contentType ?? "") ? undefined : createParser({ onEvent: ({ data }) => take(data) });
  let whole = "";
  try {
    for await (const piece of text) {
      if (events) events.feed(piece);
      else if (whole.length < MOST_CHARS) whole += piece;
    }
    take(whole);
  } catch {
    // What came before still counts.
  }
  return usageOf(counts);
}

/** The same of a `Response`, which is left for its owner to read. */
export async function usageOfResponse(response: Response, onJson?: OnJson): Promise<Usage | undefined> {
  const { body } = response.clone();
  if (!(body instanceof ReadableStream)) return undefined;
  return readUsage(body.pipeThrough(new TextDecoderStream()), response.headers.get("content-type"), onJson);
}
