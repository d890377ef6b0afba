/** What a conversation has been shown, as its messages tell. They are looked into only when a fetch asks. */
import type { Original } from "@pith/ccr-cache";
import { findOriginal } from "@pith/router-policy";
import { History } from "../requests/history.js";
import { type Message, Speech } from "../requests/items.js";

export interface Conversation {
  /** The original with this id, if one of its results or calls is that. */
  find(id: string): Promise<Original | undefined>;
  /** Whether a tool gave it a view with this id. */
  hasFooter(id: string): boolean;
  prompts(): string[];
}

export const hasFooter = (text: string, id: string): boolean =>
  text.includes(`id=${id}`) || text.includes(`show ${id}`);

export function conversationOf(messages: readonly Message[]): Conversation {
  const items = () => messages.flatMap((message) => message.items);
  return {
    find: (id) => findOriginal(new History({ messages }).results, id),
    hasFooter: (id) =>
      items().some((item) => item.role === "result" && item.texts.some(({ node }) => hasFooter(node.json(), id))),
    prompts: () =>
      items().flatMap((item) => (item instanceof Speech && item.role === "user" ? [item.text, item.notes] : [])),
  };
}
