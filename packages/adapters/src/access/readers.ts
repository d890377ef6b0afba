/**
 * Who may fetch an original that their conversation does not hold. An id follows from the content and can be typed into any
 * prompt, so to know it proves nothing. Each original has a small log in the store, which says how it was shown.
 */
import { hash } from "node:crypto";
import { setImmediate, setTimeout } from "node:timers/promises";
import { type Journals, MemoryStore, type Store } from "@pith/ccr-cache";
import { LRUCache } from "lru-cache";
import type { Conversation } from "./conversation.js";

/** What is known of the one who fetches. */
export interface Reader {
  scope?: string | undefined;
  conversation?: Conversation | undefined;
}

/** A line of a log, which holds hashes and no text. The version comes first. */
type Showing =
  /** Pith put it into a request. */
  | [1, "history"]
  /** The program got a view, and Pith cannot know into which conversation it went. */
  | [1, "view"]
  /** A model that was not shown it has asked for it, so a tool that does not know its caller may no longer give it. */
  | [1, "barred"]
  | [1, "scope", hash: string]
  /** A model that could fetch it wrote these words, with the id at that offset, into a call of another tool. */
  | [1, "words", hash: string, offset: number, length: number];

/** A line is written again after an hour, which keeps its log in the store for as long as the original is in use. */
const WRITTEN = { maxSize: 100_000, sizeCalculation: () => 1, ttl: 3_600_000 };

const hashOf = (text: string): string => hash("sha256", text).slice(0, 32);
const logOf = (id: string): string => hashOf(`readers of ${id}`);
const lineOf = (how: "history" | "view", scope: string | undefined): string =>
  JSON.stringify(scope === undefined ? [1, how] : [1, "scope", hashOf(scope)]);

export class Readers {
  private readonly logs: Journals;
  private readonly written = new LRUCache<string, true>(WRITTEN);
  /** By line, the ids whose logs are about to get it again. */
  private readonly due = new Map<string, Set<string>>();
  /** For each reply that is still arriving, what bars the fetches that it has made so far. */
  private readonly checks = new Set<() => Promise<void>>();

  constructor(
    store: Pick<Store, "journals"> | undefined,
    private readonly onFault?: (fault: unknown) => void,
  ) {
    this.logs = store?.journals ?? new MemoryStore().journals;
  }

  /** Never rejects. */
  async note(ids: readonly string[], how: "history" | "view", scope: string | undefined): Promise<void> {
    const line = lineOf(how, scope);
    await Promise.all(ids.flatMap((id) => this.write(id, line) ?? []));
  }

  /**
   * Notes a history's ids, oldest first, that earlier requests have noted. A store drops what was used least recently, or
   * all at once, so if the logs at both ends have the line, the request does not wait for the rest. Never rejects.
   */
  async renew(ids: readonly string[], scope: string | undefined): Promise<void> {
    const line = lineOf("history", scope);
    const stale = ids.filter((id) => !this.due.get(line)?.has(id) && !this.written.has(id + line));
    if (stale.length === 0) return;
    const ends = await Promise.all([stale[0]!, stale.at(-1)!].map((id) => this.linesOf(id).catch((): string[] => [])));
    if (!ends.every((lines) => lines.includes(line))) return this.note(stale, "history", scope);
    const due = this.due.get(line) ?? new Set();
    if (!this.due.has(line)) void this.writeLater(due, line);
    // The oldest is written last, so if this is cut short, that log is the first to expire.
    for (const id of stale.reverse()) due.add(id);
  }

  /** Lets a conversation whose prompt has these words fetch the id in them, as a sub-agent's has. Never rejects. */
  async hand(id: string, words: string): Promise<void> {
    await this.write(id, JSON.stringify([1, "words", hashOf(words), words.indexOf(id), words.length]));
  }

  /** Its owner loses nothing by this, since a fetch that fails is answered from the history. Never rejects. */
  async bar(id: string): Promise<void> {
    await this.write(id, JSON.stringify([1, "barred"]));
  }

  /** Has `check` run before each fetch by an unknown caller, until `reading` is done. */
  checkUntil(reading: Promise<unknown>, check: () => Promise<void>): void {
    this.checks.add(check);
    void reading.finally(() => this.checks.delete(check));
  }

  /** Never rejects: a store that fails allows nothing. */
  async allows(id: string, { scope, conversation }: Reader): Promise<boolean> {
    if (scope === undefined && !conversation) {
      // Pith reads its copy of a reply in the same turn of the event loop as the program does.
      await setImmediate();
      await Promise.all([...this.checks].map((check) => check()));
    }
    const log = await this.read(id).catch((fault) => void this.onFault?.(fault));
    if (!log) return false;
    if (scope !== undefined) return log.some(([, kind, of]) => kind === "scope" && of === hashOf(scope));
    const has = (how: Showing[1]): boolean => log.some(([, kind]) => kind === how);
    if (!conversation) return !has("barred") && (has("view") || has("history") || !has("scope"));
    // An original without a log was stored by something else, such as the `pith` command.
    const isUnlogged = log.every(([, kind]) => kind === "barred");
    if ((isUnlogged || has("view")) && conversation.hasFooter(id)) return true;
    return log.some((line) => line[1] === "words" && conversation.prompts().some((text) => hasWords(text, id, line)));
  }

  private write(id: string, line: string): Promise<void> | undefined {
    if (this.written.has(id + line)) return undefined;
    return this.logs.append(logOf(id), `\n${line}\n`).then(
      () => void this.written.set(id + line, true),
      (fault) => this.onFault?.(fault),
    );
  }

  private async writeLater(ids: Set<string>, line: string): Promise<void> {
    this.due.set(line, ids);
    await setTimeout();
    for (const id of ids) {
      await setImmediate();
      await this.write(id, line);
      ids.delete(id);
    }
    this.due.delete(line);
  }

  private async read(id: string): Promise<Showing[]> {
    const due = [...this.due].flatMap(([line, ids]) => (ids.has(id) ? [line] : []));
    return [...new Set([...due, ...(await this.linesOf(id))])].map((line) => JSON.parse(line));
  }

  /** A line that a crash has cut short, or of a later version, is passed over. */
  private async linesOf(id: string): Promise<string[]> {
    return new TextDecoder().decode(await this.logs.read(logOf(id))).match(/^\[1,.*\]$/gm) ?? [];
  }
}

function hasWords(text: string, id: string, [, , words, offset, length]: Showing & { 1: "words" }): boolean {
  for (let at = text.indexOf(id, offset); at >= 0; at = text.indexOf(id, at + 1))
    if (hashOf(text.slice(at - offset, at - offset + length)) === words) return true;
  return false;
}
