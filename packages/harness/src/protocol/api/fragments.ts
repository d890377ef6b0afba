import type { StreamEvent } from "@pith/fixture-schema";
import { type Fields, fieldsOf, itemsOf } from "../../json-value.js";
import { DELTAS } from "./anthropic/reader.js";

/** One text of a stream, as the objects that each hold a piece of it under `field`. */
export interface Fragments {
  field: string;
  holders: Fields[];
  /** Whether the text is a call's input. */
  isJson: boolean;
}

/** Every text that a stream of any API cuts into deltas. */
export function fragmentsOf(events: readonly StreamEvent[]): Fragments[] {
  const texts = new Map<string, Fragments>();
  const add = (place: string, holder: Fields, field: string, isJson = false): void => {
    if (typeof holder[field] !== "string") return;
    const key = `${place} ${field}`;
    if (!texts.has(key)) texts.set(key, { field, holders: [], isJson });
    texts.get(key)!.holders.push(holder);
  };
  for (const data of events.map((event) => fieldsOf(event.data))) {
    const field = DELTAS.get(fieldsOf(data.delta).type)?.from;
    if (field) add(`${data.index}`, fieldsOf(data.delta), field, field === "partial_json");

    add(`${data.type} ${data.output_index}`, data, "delta", data.type === "response.function_call_arguments.delta");

    for (const { index, delta } of itemsOf(data.choices)) {
      for (const key of ["content", "refusal", "reasoning", "reasoning_content"]) add(`${index}`, fieldsOf(delta), key);
      for (const call of itemsOf(fieldsOf(delta).tool_calls))
        add(`${index} ${call.index}`, fieldsOf(call.function), "arguments", true);
    }

    for (const { index = 0, content } of itemsOf(fieldsOf(data.response ?? data).candidates)) {
      for (const part of itemsOf(fieldsOf(content).parts)) add(`${index} ${Boolean(part.thought)}`, part, "text");
    }
  }
  return [...texts.values()];
}
