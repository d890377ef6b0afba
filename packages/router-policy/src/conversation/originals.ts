/**
 * Keeps true what views and digests say: that their originals can be fetched. The history holds every one of them, so a
 * store that has lost one is given it again, and a fetch that a store could not answer is answered from the history.
 */
import { isStored, MemoryStore, type Original, type Store } from "@pith/ccr-cache";
import { concat } from "@pith/ccr-cache/platform";
import { readCall } from "../call/analyse.js";
import type { FramedResult } from "../history-types.js";
import { originalOf } from "../original.js";
import { pacer } from "../pacer.js";
import { type PartOptions, retrievePart } from "../retrieve-part.js";
import type { Held } from "./context.js";
import { originalsOf } from "./digest/index.js";

/** How a `StoreError` says that an original is gone. */
const LOST = /p\d{15,} (?:is not in the store|has expired|is damaged in the store)|cannot use (?:the store|Redis)/;
const LONGEST_ERROR = 1000;
const FROM_HISTORY = "[the store had lost this, so it comes from the conversation]\n";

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
        const original = (await isStored(store, id)) ? undefined : await findOriginal(held, id);
        if (original !== undefined) await store.put(original);
      }
    }
  } catch {
    // The store has reported its fault, and `answerFetch` stands in for it.
  }
}

/** What a fetch asked for, if its output says that the store could not give it and the history can. */
export async function answerFetch(
  { outputs: [output] }: FramedResult,
  results: readonly Held[],
): Promise<string | undefined> {
  const said = originalOf(output ?? {});
  if (said.length > LONGEST_ERROR || !LOST.test(said)) return undefined;
  const { id, ...part } = askedIn(readCall(output!));
  const held = results.findLast(({ sent, record }) => sent?.ids.includes(id) || record.view?.ids.includes(id));
  const original = held && (await findOriginal(held, id));
  if (original === undefined) return undefined;
  const store = new MemoryStore();
  await store.put(original);
  try {
    return FROM_HISTORY + concat([...(await retrievePart(store, id, part)).chunks]).toString();
  } catch (error) {
    return (error as Error).message;
  }
}

async function findOriginal({ result }: Held, id: string): Promise<Original | undefined> {
  for (const original of originalsOf(result.open()))
    if ((await new MemoryStore().put(original)) === id) return original;
  return undefined;
}

function askedIn({ tool, analysis }: ReturnType<typeof readCall>): PartOptions & { id: string } {
  const argv = analysis.commands.find((words) => words.includes("show")) ?? [];
  const [id, first] = argv.slice(argv.indexOf("show") + 1);
  const given = (key: string): string | undefined =>
    String((argv.includes(`--${key}`) ? argv[argv.indexOf(`--${key}`) + 1] : tool.args[key]) ?? "") || undefined;
  const [range, grep, where] = [/^c?\d/.test(first ?? "") ? first : given("range"), given("grep"), given("where")];
  const about = (range ?? grep ?? where) === undefined ? given("about") : undefined;
  return { id: id ?? given("id")?.trim() ?? "", range, grep, where, about };
}
