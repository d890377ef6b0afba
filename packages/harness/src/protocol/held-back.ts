/**
 * Tells a proxy that streams from one that collects a response and sends it at once. The upstream stops short of the
 * end of its message, and goes on only when the client has heard some of it, or when it is clear that it will not.
 */
import { setTimeout as sleep } from "node:timers/promises";
import type { StreamEvent } from "@pith/fixture-schema";
import type { Call } from "./api/index.js";
import type { Message } from "./api/message.js";
import type { Difference } from "./difference.js";

/** Only a proxy that fails waits this long, so it can be generous to a slow one on a busy machine. */
const PATIENCE_MS = 5000;
const POLL_MS = 5;

export const HELD_BACK: Difference = {
  aspect: "reply.timing",
  problem: `the stream is held back: ${PATIENCE_MS / 1000} s after the upstream had sent all but its end, the client had none of it`,
};

const hasText = ({ blocks }: Message): boolean => blocks.some(({ type, text }) => type === "text" && text);

/** The events before the one that says why the message ends, and whether they hold text. */
function opening(call: Call, events: readonly StreamEvent[]): { count: number; text: boolean } {
  const reader = call.api.reader(call);
  let [count, text] = [0, false];
  for (const event of events.slice(0, -1)) {
    reader.push(event);
    const { stopReason, ownStopReason, error } = reader.message;
    if (stopReason || ownStopReason || error) break;
    count++;
    text ||= hasText(reader.message);
  }
  return { count, text };
}

/** What the client has got of a response so far. */
export interface Heard {
  call: Call;
  events(): readonly StreamEvent[];
  /** Whether no more will come. */
  isOver(): boolean;
}

export interface Hold {
  /** How many events go before it. */
  after: number;
  /** Resolves to whether the client heard them in time. */
  wait(): Promise<boolean>;
}

/**
 * Text must arrive, since a proxy may open a message with events of its own. A translator may have to collect a tool
 * call before it can write it, so a stream without text is held only where both sides speak one API.
 */
export function holdFor(upstream: Call, events: readonly StreamEvent[], client: Heard): Hold | undefined {
  const { count, text } = opening(upstream, events);
  if (!text && (count === 0 || upstream.api !== client.call.api)) return undefined;
  function hasArrived(): boolean {
    const heard = client.events();
    if (!text) return heard.some(({ event }) => event !== "ping");
    const reader = client.call.api.reader(client.call);
    for (const event of heard) reader.push(event);
    return hasText(reader.message);
  }
  async function wait(): Promise<boolean> {
    const deadline = Date.now() + PATIENCE_MS;
    while (!hasArrived() && !client.isOver()) {
      if (Date.now() > deadline) return false;
      await sleep(POLL_MS);
    }
    return true;
  }
  return { after: count, wait };
}
