import type { RecordedResponse, StreamEvent } from "@pith/fixture-schema";
import { createParser } from "eventsource-parser";
import { type Fields, objectOrText } from "../json-value.js";

export type { RecordedResponse };

export interface Request {
  /** With its query. */
  path: string;
  /** By their names in lower case. */
  headers: Fields;
  body: Fields;
}

/** A stream in which each event is named after its type. */
export function namedEvents(events: readonly Fields[]): RecordedResponse {
  return { type: "streaming", events: events.map((data) => ({ event: String(data.type), data })) };
}

/** Reads a response's body into the form that a fixture holds. */
export function decodeResponse(status: number, contentType: string | null | undefined, body: string): RecordedResponse {
  const head = status === 200 ? {} : { status };
  if (!/^text\/event-stream/i.test(contentType ?? "")) return { type: "json", ...head, body: objectOrText(body) };
  return { type: "streaming", ...head, events: eventsIn(body) };
}

/** The events of a stream that are complete. */
export function eventsIn(body: string): StreamEvent[] {
  const events: StreamEvent[] = [];
  createParser({
    onEvent: ({ event, data }) => events.push({ ...(event && { event }), data: objectOrText(data) }),
  }).feed(body);
  return events;
}

/** The body that a recorded response stands for. */
export function encodeResponse(response: RecordedResponse): Buffer {
  const text = (data: Fields | string): string => (typeof data === "string" ? data : JSON.stringify(data));
  if (response.type === "json") return Buffer.from(text(response.body));
  const frame = ({ event, data }: StreamEvent): string =>
    `${event ? `event: ${event}\n` : ""}data: ${text(data).replaceAll("\n", "\ndata: ")}\n\n`;
  return Buffer.from(response.events.map(frame).join(""));
}
