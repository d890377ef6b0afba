import { isDeepStrictEqual } from "node:util";
import type { ProtocolAssertions, StreamEvent } from "@pith/fixture-schema";
import { find } from "../command/placeholders.js";
import { type Fields, fieldsOf } from "../json-value.js";
import { type Call, readResponse } from "./api/index.js";
import { hasUsage, isToolCall, type Message } from "./api/message.js";
import { contrast } from "./difference.js";
import { checkInvariants } from "./invariants.js";
import type { RecordedResponse } from "./wire.js";

/** Everything wrong with a response: its violations of the protocol, then the assertions that fail. */
export function checkResponse(call: Call, response: RecordedResponse, assertions: ProtocolAssertions = {}): string[] {
  const { message, violations } = readResponse(call, response);
  const events = response.type === "streaming" ? response.events : [];
  const problems = violations.map(({ code, message }) => `${message} [${code}]`);
  const expect = (key: string, expected: unknown, actual: unknown): void => {
    if (expected === undefined || isDeepStrictEqual(expected, actual)) return;
    problems.push(`assertions.${key}: ${contrast(expected, actual ?? null)}`);
  };
  const atLeast = (key: "minInputTokens" | "minOutputTokens", actual: unknown = 0): void => {
    if (Number(actual) >= (assertions[key] ?? 0)) return;
    problems.push(`assertions.${key}: expected at least ${assertions[key]}, got ${actual}`);
  };

  expect(
    "eventSequence",
    assertions.eventSequence && sequenceOf(assertions.eventSequence),
    sequenceOf(namesOf(events)),
  );
  expect("contentBlocks.length", assertions.contentBlocks?.length, message.blocks.length);
  for (const { index, pattern, minLength = 0, ...expected } of assertions.contentBlocks?.slice(
    0,
    message.blocks.length,
  ) ?? []) {
    const actual: Fields = describeBlock(message.blocks[index]!, index);
    for (const [key, value] of Object.entries(expected)) expect(`contentBlocks[${index}].${key}`, value, actual[key]);
    const text = textOf(message.blocks[index]!);
    if (text.length < minLength)
      problems.push(`assertions.contentBlocks[${index}].minLength: expected at least ${minLength}, got ${text.length}`);
    if (pattern !== undefined && !find(new RegExp(pattern, "m"), text))
      problems.push(`assertions.contentBlocks[${index}].pattern: /${pattern}/ is not found`);
  }
  if (assertions.stopReason !== message.ownStopReason) expect("stopReason", assertions.stopReason, message.stopReason);
  expect("hasUsage", assertions.hasUsage, hasUsage(message));
  atLeast("minInputTokens", message.usage.input_tokens);
  atLeast("minOutputTokens", message.usage.output_tokens);
  expect("errorType", assertions.errorType, message.error?.type);
  return [...problems, ...checkInvariants(call, events, assertions.invariants ?? [])];
}

/** The assertions that describe a response as it is. */
export function assertionsFor({ api }: Call, response: RecordedResponse, message: Message): ProtocolAssertions {
  const { blocks, stopReason, usage, error } = message;
  // Only in Anthropic's API does the message settle the order of its events.
  const eventSequence =
    api.name === "anthropic" && response.type === "streaming" ? sequenceOf(namesOf(response.events)) : [];
  return {
    ...(eventSequence.length > 0 && { eventSequence }),
    contentBlocks: blocks.map(describeBlock),
    ...(typeof stopReason === "string" && { stopReason }),
    hasUsage: hasUsage(message),
    ...(hasUsage(message) && {
      minInputTokens: Number(usage.input_tokens),
      minOutputTokens: Number(usage.output_tokens),
    }),
    ...(typeof error?.type === "string" && { errorType: error.type }),
  };
}

function describeBlock(block: Fields, index: number): NonNullable<ProtocolAssertions["contentBlocks"]>[number] {
  const type = String(block.type);
  if (!isToolCall(block)) {
    return { index, type, hasContent: Boolean(block.text || block.thinking || block.data || block.content) };
  }
  const hasInput = Object.keys(fieldsOf(block.input)).length > 0;
  return { index, type, name: String(block.name), hasContent: hasInput, hasInput };
}

function textOf({ text, thinking, input }: Fields): string {
  return String(text ?? thinking ?? JSON.stringify(input) ?? "");
}

function namesOf(events: readonly StreamEvent[]): string[] {
  return events.flatMap(({ event, data }) => event ?? (fieldsOf(data).type as string | undefined) ?? []);
}

/** Pings and the number of deltas depend on timing, so a proxy is free to change both. */
function sequenceOf(names: readonly string[]): string[] {
  return names
    .filter((name) => name !== "ping")
    .filter((name, at, rest) => !/^content_block_delta$|\.delta$/.test(name) || rest[at - 1] !== name);
}
