/** Edits a framework's own messages, whichever provider they go to. */
import type { RequestItem, ResultText } from "../requests/items.js";
import { type Node, ValueNode } from "../requests/node.js";
import { type Plan, sendAttempts } from "./send.js";
import type { Texts } from "./texts-in.js";

/** What is to be sent for a node: its own value, unless an edit has changed it. */
export type SentFor = (node: Node) => unknown;

export interface Reading<Message> {
  items: RequestItem[];
  /** Its reasoning is signed by Claude. */
  isClaudes?: boolean;
  /** Called only if the message was edited. */
  write(sentFor: SentFor): Message;
}

export interface FrameworkRequest<Message> {
  model: string | undefined;
  messages: readonly Message[];
  tools: readonly { name?: unknown }[];
  system?: string | undefined;
  /** The provider's other settings, in any spelling. They may ask for a long cache, or let the server drop results. */
  settings?: unknown;
}

export async function sendMessages<Message, Answer>(
  plan: Plan,
  { model, messages, tools, system = "", settings }: FrameworkRequest<Message>,
  read: (message: Message) => Reading<Message>,
  send: (messages: Message[]) => Answer | PromiseLike<Answer>,
): Promise<Answer> {
  let readings: Reading<Message>[] = [];
  const attempt = await plan(() => {
    readings = messages.map(read);
    const asked = JSON.stringify(settings ?? null);
    const declared = tools.map((tool) => new ValueNode(tool));
    return {
      model,
      messages: readings,
      tools: declared,
      instructions: () => system,
      preambleChars: declared.reduce((sum, { size }) => sum + size, system.length),
      isLongCache: /"ttl":"(?:1h|12h)"/.test(asked),
      dropsResults: /clear_tool_uses|"truncation":"auto"/.test(asked),
      isClaudes: readings.some(({ isClaudes }) => isClaudes),
    };
  });
  return sendAttempts(attempt, (changes) => {
    const values = new Map(changes.map((change) => [change.node, "value" in change ? change.value : undefined]));
    const sentFor: SentFor = (node) => (values.has(node) ? values.get(node) : node.value());
    const isEdited = ({ items }: Reading<Message>): boolean =>
      items.flatMap(nodesOf).some((node) => node && values.has(node));
    return send(
      messages.map((message, at) => (readings[at] && isEdited(readings[at]) ? readings[at].write(sentFor) : message)),
    );
  });
}

function nodesOf(item: RequestItem): (Node | undefined)[] {
  if (item.role === "result") return item.texts.map(({ node }) => node);
  return [item.role === "call" ? item.args : item.role === "reasoning" ? item.leaveOut?.node : undefined];
}

/** A result's texts as items hold them. */
export const resultTexts = ({ texts }: Texts): ResultText[] =>
  texts.map(({ text, exitCode }) => ({ node: new ValueNode(text), exitCode }));

/** The item for a reply's reasoning, if it has any, and a node whose value says whether that is sent. */
export function reasoningOf(chars: number, mayBeLeftOut: boolean): { items: RequestItem[]; isSent: Node } {
  const isSent = new ValueNode(true);
  const leaveOut = mayBeLeftOut ? { node: isSent, value: false } : undefined;
  return { items: chars > 0 ? [{ role: "reasoning", chars, leaveOut }] : [], isSent };
}
