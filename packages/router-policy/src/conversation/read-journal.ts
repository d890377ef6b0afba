import type { Journals } from "@pith/ccr-cache";
import { type Entry, Journal, pathTo } from "./journal.js";

export type RecordedRequest = Pick<Entry, "record" | "usage">;

/** A journal's lines of requests, the latest first. There are several after a fork or a rewind, and they share their start. */
export async function readJournal(journals: Journals, name: string): Promise<(() => RecordedRequest[])[]> {
  const faults: unknown[] = [];
  const journal = new Journal(name, journals, (fault) => faults.push(fault));
  await journal.refresh();
  if (faults.length > 0) throw faults[0];
  const { entries } = journal;
  const parents = new Set(entries.map(({ parent }) => parent));
  return entries.flatMap((entry) => (parents.has(entry) ? [] : [() => pathTo(entry)])).reverse();
}
