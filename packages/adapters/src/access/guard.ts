/**
 * Keeps a fetch to what its conversation, or its scope, was shown. A tool that knows who calls it checks by itself. Where
 * it cannot know, the reply that calls it does, and so does the next request: both are checked here.
 */
import { MemoryStore, type Store } from "@pith/ccr-cache";
import { argumentsOf } from "@pith/router-policy/tool";
import type { Attempt, Editor, Sending } from "../requests/editor.js";
import type { ModelRequest } from "../requests/request.js";
import { conversationOf } from "./conversation.js";
import type { Reader, Readers } from "./readers.js";
import { ReplyCalls, stringsIn } from "./reply-calls.js";

export interface GuardedAttempt extends Attempt {
  /** To be given the reply before `count` is called. Absent if its calls could hand nothing on. */
  calls?: ReplyCalls | undefined;
  /** For a reply that the program reads meanwhile: it may run a call before `reading` has come to `count`. */
  follow?(reading: Promise<unknown>): void;
  settle(status: number, message?: string): Promise<GuardedAttempt | undefined>;
}

export interface GuardedSending extends Sending {
  /** Stands in for `scope` as to who may fetch, and leaves the journal as it is. */
  run?: string | undefined;
  /** Whether fetches by a tool of this name are checked. Default: all are. */
  isGuarded?(tool: string): boolean;
}

export type GuardedEditor = (request: ModelRequest, sending: GuardedSending) => Promise<GuardedAttempt>;

export function guardEditor(edit: Editor, readers: Readers): GuardedEditor {
  return async (request, { run, isGuarded = () => true, ...sending }) => {
    const reader = { scope: sending.scope ?? run, conversation: conversationOf(request.messages) };
    const mayFetch = async (id: string, tool: string): Promise<boolean> =>
      !isGuarded(tool) || readers.allows(id, reader);

    async function guarded(attempt: Attempt): Promise<GuardedAttempt> {
      const { recovery } = attempt.edit;
      if (!recovery || !("tool" in recovery) || !isGuarded(recovery.tool)) return attempt;
      const { ids, newIds } = attempt.edit;
      await readers.note(newIds, "history", reader.scope);
      await readers.renew(ids, reader.scope);
      const calls = reader.scope === undefined ? new ReplyCalls() : undefined;
      // Of a history that the server keeps, Pith cannot tell what it was shown.
      const barFetches = (): Promise<void> =>
        barStrangers(request.isPartial ? [] : (calls?.arguments ?? []), ids, readers, reader);
      return {
        ...attempt,
        calls,
        follow: (reading) => readers.checkUntil(reading, barFetches),
        async settle(status, message) {
          const next = await attempt.settle(status, message);
          return next && guarded(next);
        },
        async count(usage) {
          await Promise.all([handOn(calls?.arguments, readers, reader), barFetches()]);
          return attempt.count(usage);
        },
      };
    }
    return guarded(await edit(request, { ...sending, mayFetch }));
  };
}

/** Notes the ids that a reader's model has written into these arguments, for the sub-agent that may get them. Never rejects. */
export async function handOn(args: unknown, readers: Readers, reader: Reader): Promise<void> {
  for (const words of new Set(stringsIn(args).map((text) => text.trim()))) {
    for (const id of idsIn(words)) {
      // The id alone is what anybody could type.
      if (words !== id && (await mayHave(id, readers, reader))) await readers.hand(id, words);
    }
  }
}

/** Notes each original that one of these calls asks for, though its reader was not shown it. Never rejects. */
async function barStrangers(
  calls: unknown[],
  shown: readonly string[],
  readers: Readers,
  reader: Reader,
): Promise<void> {
  for (const call of calls) {
    const { id: given } = argumentsOf(call);
    for (const id of typeof given === "string" ? idsIn(given) : [])
      if (!shown.includes(id) && !(await mayHave(id, readers, reader))) await readers.bar(id);
  }
}

const idsIn = (text: string): Set<string> => new Set(text.match(/\bp\d{15,}\b/g));

async function mayHave(id: string, readers: Readers, reader: Reader): Promise<boolean> {
  return (await reader.conversation?.find(id).catch(() => undefined)) !== undefined || readers.allows(id, reader);
}

/** The store as one reader sees it: with what its conversation holds, and without what it was not shown. */
export function storeFor(store: Store, readers: Readers, readerOf: () => Reader): Store {
  return {
    put: (original) => store.put(original),
    async get(id) {
      const reader = readerOf();
      const own = new MemoryStore();
      const original = await reader.conversation?.find(id);
      if (original !== undefined) await own.put(original);
      // An empty store answers as for any unknown id, which does not tell that another conversation has it.
      return (original === undefined && (await readers.allows(id, reader)) ? store : own).get(id);
    },
  };
}
