import { isJournalKey, journalKey, journalName } from "../journals.js";
import type { Entry, Journals } from "../store.js";
import type { Keyspace } from "./keyspace.js";

/** One key for each journal, `<namespace>:v1:journal-<name>`. */
export class RedisJournals implements Journals {
  readonly isLasting = true;
  readonly #keys: Keyspace;

  constructor(keys: Keyspace) {
    this.#keys = keys;
  }

  async read(name: string, from = 0): Promise<Uint8Array> {
    return this.#keys.send<Buffer>("GETRANGE", journalKey(name), `${from}`, "-1");
  }

  async append(name: string, text: string): Promise<void> {
    const key = journalKey(name);
    // Sent together and in this order, so that a process which dies between them leaves no key that never expires.
    await Promise.all([
      this.#keys.send("SET", key, "", "NX", "PX", `${this.#keys.maxAgeMs}`),
      this.#keys.send("APPEND", key, text),
      this.#keys.touch(key),
    ]);
  }

  async list(): Promise<Entry[]> {
    return (await this.#keys.list(isJournalKey)).map((entry) => ({ ...entry, id: journalName(entry.id) }));
  }

  async purge(names?: readonly string[]): Promise<number> {
    return this.#keys.purge(names?.map(journalKey), isJournalKey);
  }
}
