/** Reads the notes that version 0.1 kept of how a provider had answered a conversation, for one that has no journal yet. */
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type ConversationNote, parseConversationNote, parseJson } from "@pith/fixture-schema";
import type { Unrecorded } from "@pith/router-policy";
import type { History } from "./history.js";
import type { Message } from "./items.js";

/** Gives the note of a key, which is a hash in hex. */
export type Notes = (conversation: string) => ConversationNote | undefined;

export function notesIn(folder: string): Notes {
  return (conversation) => {
    try {
      const text = readFileSync(join(folder, `${conversation}.json`), "utf8");
      return parseConversationNote(parseJson(text, "a note"), "a note");
    } catch {
      return undefined;
    }
  };
}

/** How the requests so far went, if a note tells. */
export function unrecordedIn(notes: Notes, messages: readonly Message[], history: History): Unrecorded | undefined {
  const note = notes(keyOf(messages));
  if (!note) return undefined;
  const { exactMessages = 0, messagesWithoutReasoning = 0 } = note.restraint ?? {};
  return {
    exactItems: history.itemsOf(exactMessages)[0],
    itemsWithoutReasoning: history.itemsOf(messagesWithoutReasoning)[0],
    wereEdited: note.accepted === "digests" && !note.restraint,
  };
}

/** A note goes by its conversation's opening: what the user said up to its first call, and that call. */
function keyOf(messages: readonly Message[]): string {
  const end = messages.findIndex(({ items }) => items.some(({ role }) => role === "call")) + 1;
  const opening = messages
    .slice(0, end)
    .flatMap(({ items }) => items)
    .map((item) => (item.role === "user" ? item.text : item.role === "call" ? `${item.id} ${item.name}` : ""));
  return hash("sha256", JSON.stringify(opening.filter(Boolean))).slice(0, 32);
}
