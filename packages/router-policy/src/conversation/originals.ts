/**
 * Keeps true what views and digests say: that their originals can be fetched. The history holds every one of them, so a
 * store that has lost one is given it again, and a fetch that a store could not answer is answered from the history.
 * By the same token, the history tells which originals are a conversation's own.
 */
import { isStored, MemoryStore, type Original, type Store } from "@pith/ccr-cache";
import { concat } from "@pith/ccr-cache/platform";
import type { ToolExecution } from "@pith/fixture-schema";
import type { Call } from "../call/analyse.js";
import type { FramedItem, HistoryOptions } from "../history-types.js";
import { originalOf } from "../original.js";
import { pacer } from "../pacer.js";
import { type PartOptions, retrievePart } from "../retrieve-part.js";
import type { Held } from "./context.js";
import { originalsOf } from "./digest/index.js";

/** How a `StoreError` says that an original is gone. */
const LOST = /p\d{15,} (?:is not in the store|has expired|is damaged in the store)|cannot use (?:the store|Redis)/;
const ID = /^p\d{15,}$/;
const LONGEST_ERROR = 1000;
const FROM_HISTORY = "[the store had lost this, so it comes from the conversation]\n";

/** The family of a view that `answerFetch` gave. */
export const ANSWERED = "fetch";

/** Of the originals that these results' views and digests name. */
export function idsIn(results: readonly Held[]): string[] {
  const ids: string[] = [];
  for (const { sent, record } of results) {
    if (record.view) ids.push(...record.view.ids);
    if (sent && sent !== record.view) ids.push(...sent.ids);
  }
  return ids;
}

const naming = (results: readonly Held[]): Held[] => results.filter(({ sent }) => sent && sent.ids.length > 0);

/** A store drops what was used least recently, or all at once, so the oldest and the newest original tell of the rest. */
export async function seemsWhole(store: Store, results: readonly Held[]): Promise<boolean> {
  const named = naming(results);
  const ends = named.length > 0 ? [named[0]!, named.at(-1)!] : [];
  return (await Promise.all(ends.map(({ sent }) => isStored(store, sent!.ids[0]!)))).every(Boolean);
}

/** Asks after every original, which also keeps it from expiring, and stores those that are gone. Never rejects. */
export async function restore(store: Store, results: readonly Held[]): Promise<void> {
  const takeTurns = pacer();
  try {
    for (const held of naming(results)) {
      await takeTurns();
      for (const id of held.sent!.ids) {
        const original = (await isStored(store, id)) ? undefined : await findOriginal([held.result], id);
        if (original !== undefined) await store.put(original);
      }
    }
  } catch {
    // The store has reported its fault, and `answerFetch` stands in for it.
  }
}

/**
 * What to send in place of a fetch's output, if not that: what it asked for, if the store could not give it and the
 * history can, or the store's words for an unknown id, if the conversation may not have it.
 */
export async function answerFetch(
  fetch: Call,
  output: ToolExecution,
  results: readonly Held[],
  mayFetch: HistoryOptions["mayFetch"],
): Promise<string | undefined> {
  const said = originalOf(output);
  const { id, ...part } = askedIn(fetch);
  // No store gives anything for another.
  if (!ID.test(id)) return undefined;
  const isLost = said.length <= LONGEST_ERROR && LOST.test(said);
  const named = results.filter((held) => idsIn([held]).includes(id));
  // A shell that can run `pith show` can read the store in any case.
  const isInDoubt = mayFetch && fetch.analysis.commands.length === 0 && named.length === 0;
  const isBarred = isInDoubt && !(await mayFetch(id, output.toolName ?? ""));
  if (!isLost && !isBarred) return undefined;
  // Another process, or other settings, may have named an original that this walk has not.
  const holders = named.length > 0 ? named : results.filter(({ record }) => record.view?.family !== ANSWERED);
  const original = await findOriginal(
    holders.map(({ result }) => result),
    id,
  );
  if (original === undefined ? !isBarred : !isLost) return undefined;
  const store = new MemoryStore();
  if (original !== undefined) await store.put(original);
  try {
    return FROM_HISTORY + concat([...(await retrievePart(store, id, part)).chunks]).toString();
  } catch (error) {
    return (error as Error).message;
  }
}

/** The original with this id, if one of these results holds it. */
export async function findOriginal(results: readonly FramedItem[], id: string): Promise<Original | undefined> {
  const takeTurns = pacer();
  for (const result of results.toReversed()) {
    await takeTurns();
    for (const original of originalsOf(result.open()))
      if ((await new MemoryStore().put(original)) === id) return original;
  }
  return undefined;
}

function askedIn({ tool, analysis }: Call): PartOptions & { id: string } {
  const argv = analysis.commands.find((words) => words.includes("show")) ?? [];
  const [id, first] = argv.slice(argv.indexOf("show") + 1);
  const given = (key: string): string | undefined =>
    String((argv.includes(`--${key}`) ? argv[argv.indexOf(`--${key}`) + 1] : tool.args[key]) ?? "") || undefined;
  const [range, grep, where] = [/^c?\d/.test(first ?? "") ? first : given("range"), given("grep"), given("where")];
  const about = (range ?? grep ?? where) === undefined ? given("about") : undefined;
  return { id: id ?? given("id")?.trim() ?? "", range, grep, where, about };
}
