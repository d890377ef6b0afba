/** "On this trigger, that must hold": each event of a stream is one record, and one timestamp, to the expression engine. */
import { compileCondition, compileTrigger } from "@pith/expr-engine";
import { FormatError, type ProtocolAssertions, type StreamEvent } from "@pith/fixture-schema";
import { fieldsOf } from "../json-value.js";
import type { Call } from "./api/index.js";
import { isToolCall } from "./api/message.js";

type Invariant = NonNullable<ProtocolAssertions["invariants"]>[number];

const EVENTS = [
  ...["message_start", "content_block_start", "content_block_delta", "content_block_stop"],
  ...["message_delta", "message_stop", "ping", "error"],
];
const FIELDS = [...EVENTS, "event", "at", "data", "block", "open", "blocks", "toolCalls", "stopReason", "usage"];

const triggerOf = (source: string, records?: object[]): ReturnType<typeof compileTrigger> =>
  compileTrigger(source, { fields: FIELDS, events: EVENTS, records });
const conditionOf = (source: string, records?: object[]): ReturnType<typeof compileCondition> =>
  compileCondition(source, { fields: FIELDS, records });

/** Throws a `FormatError` for the first expression that is not valid. */
export function validateInvariants(invariants: readonly Invariant[], source: string, place: string): void {
  for (const [at, invariant] of invariants.entries()) {
    for (const key of ["on", "holds"] as const) {
      try {
        (key === "on" ? triggerOf : conditionOf)(invariant[key]);
      } catch (error) {
        throw new FormatError(source, `${place}assertions.invariants[${at}].${key}`, (error as Error).message);
      }
    }
  }
}

export function checkInvariants(
  call: Call,
  events: readonly StreamEvent[],
  invariants: readonly Invariant[],
): string[] {
  const records = invariants.length > 0 ? recordsOf(call, events) : [];
  return invariants.flatMap(({ on, holds }, index) => {
    const name = `assertions.invariants[${index}]`;
    let fired: number[];
    let condition: ReturnType<typeof conditionOf>;
    try {
      // A misspelt key under `data` or `block` would be unequal to everything, at every event.
      fired = triggerOf(on, records)(records);
      // A trigger that never fires would let any condition pass.
      if (fired.length === 0) return [`${name}: \`${on}\` never fired`];
      condition = conditionOf(holds, records);
    } catch (error) {
      return [`${name}: ${(error as Error).message}`];
    }
    const at = fired.find((at) => !condition(records[at]!));
    return at === undefined
      ? []
      : [`${name}: \`${holds}\` does not hold at events[${at}] ${events[at]!.event ?? ""}`.trimEnd()];
  });
}

/** Each event with the state of the message just after it. */
function recordsOf(call: Call, events: readonly StreamEvent[]): object[] {
  const reader = call.api.reader(call);
  return events.map(({ event, data }, at) => {
    reader.push({ event, data });
    const { block, isOpen } = reader;
    const { blocks, stopReason, usage } = reader.message;
    return {
      ...Object.fromEntries(EVENTS.map((name) => [name, name === event || null])),
      event: event ?? fieldsOf(data).type,
      at,
      data: fieldsOf(data),
      block: block && { ...block },
      open: isOpen,
      blocks: blocks.length,
      toolCalls: blocks.filter(isToolCall).length,
      stopReason,
      usage: { ...usage },
    };
  });
}
