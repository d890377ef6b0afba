/** Edits a framework's own messages through the same rewriter as a request's bytes, whichever provider they go to. */
import type { FrameworkMessage } from "../proxy/apis/framework.js";
import { type Editor, sendAttempts } from "./send.js";

export interface Reading<Message> {
  message: FrameworkMessage;
  /** Its reasoning is signed by Claude. */
  isClaudes?: boolean;
  /** Called only if the message was edited. Nothing leaves it out. */
  write(edited: FrameworkMessage): Message | undefined;
}

export interface FrameworkRequest<Message> {
  model: string | undefined;
  messages: readonly Message[];
  tools: readonly { name?: unknown }[];
  system?: string | undefined;
  /** Claude's setting, as in `{ type: "adaptive" }`. */
  thinking?: unknown;
  /** The provider's other settings, in any spelling. They may ask for a long cache, or let the server drop results. */
  settings?: unknown;
}

export async function sendMessages<Message, Answer>(
  edit: Editor,
  { messages, settings, ...request }: FrameworkRequest<Message>,
  read: (message: Message) => Reading<Message>,
  send: (messages: Message[]) => Answer | PromiseLike<Answer>,
): Promise<Answer> {
  let readings: Reading<Message>[];
  let originals: string[];
  let body: Buffer;
  try {
    readings = messages.map(read);
    const cache_control = JSON.stringify(settings ?? null).includes('"ttl":"1h"') ? { ttl: "1h" } : undefined;
    originals = readings.map(({ message }) => JSON.stringify(message));
    const head = JSON.stringify({ ...request, settings, cache_control }).slice(0, -1);
    // One by one, since a single character outside Latin-1 makes a whole string slow to encode.
    const pieces = [`${head},"messages":[`, ...originals.flatMap((json, at) => (at > 0 ? [",", json] : json)), "]}"];
    body = Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
  } catch {
    // The framework has the better words for a message that is not valid.
    return send([...messages]);
  }
  const url = readings.some(({ isClaudes }) => isClaudes) ? "framework:claude" : "framework:messages";
  return sendAttempts(await edit(body, url), body, (edited) => {
    if (!edited) return send([...messages]);
    const written = (JSON.parse(edited.toString()).messages as FrameworkMessage[]).map((message, at) =>
      JSON.stringify(message) === originals[at] ? messages[at] : readings[at]!.write(message),
    );
    return send(written.filter((message) => message !== undefined));
  });
}

/** The arguments of the call with this id, as they are to be sent. */
export const inputOf = ({ tool_calls }: FrameworkMessage, id: unknown): unknown =>
  tool_calls?.find((made) => made.id === id)?.input;
