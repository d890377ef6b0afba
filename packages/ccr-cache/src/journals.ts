import type { Journals } from "./store.js";
import { StoreError } from "./store-error.js";

const PREFIX = "journal-";
const KEY = /^journal-[\da-f]{32}$/;

/** What a journal is filed under, beside the originals' ids. Keys become file names, so nothing else gets past this. */
export function journalKey(name: string): string {
  if (!KEY.test(PREFIX + name)) throw new StoreError("malformed-id", "not a journal's name: expected 32 hex digits");
  return PREFIX + name;
}

export const isJournalKey = (key: string): boolean => KEY.test(key);

export const journalName = (key: string): string => key.slice(PREFIX.length);

/** A journal holds the views of the originals that it names, and so a part of their text. Without ids, all go. */
export async function purgeJournalsOf(journals: Journals, ids: readonly string[] | undefined): Promise<void> {
  if (!ids) return void (await journals.purge());
  const doomed = new Set(ids);
  for (const { id: name } of ids.length > 0 ? await journals.list() : []) {
    const named = new TextDecoder().decode(await journals.read(name)).match(/\bp\d{15,}/g);
    if (named?.some((id) => doomed.has(id))) await journals.purge([name]);
  }
}
