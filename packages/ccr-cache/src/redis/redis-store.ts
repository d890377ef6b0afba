/**
 * One key for each original, `<namespace>:v1:<id>`, whose expiry starts again at each use. The size cap is the
 * server's own `maxmemory`. Every call has a deadline, so a server that is down or stuck costs a fold and no more.
 */
import { claimedDigest, HEADER_BYTES, headerOf, unwrap } from "../envelope.js";
import { checkId, digestOf, idsOf, isId } from "../id.js";
import { purgeJournalsOf } from "../journals.js";
import { DAY_MS, DEFAULT_MAX_AGE_DAYS, type Entry, type Journals, type ManagedStore, type Original } from "../store.js";
import { tooLarge, unknownId } from "../store-error.js";
import { Connection } from "./connection.js";
import { Keyspace } from "./keyspace.js";
import { RedisJournals } from "./redis-journals.js";

export interface RedisStoreOptions {
  /** `redis://[[user]:password@]host[:port][/database]`, or `rediss://` for TLS. Of a cluster, any node. */
  url: string;
  /** Starts every key. Default `pith`. */
  namespace?: string;
  /** Counted from the last use. Default 30. */
  maxAgeDays?: number;
  /** How long one call may take, connecting included. Default 2000. */
  timeoutMs?: number;
}

/** Redis refuses a longer value by default. */
const MAX_BYTES = 512 * 2 ** 20 - HEADER_BYTES;

/** Keeps originals in Redis (6.2 or later) or Valkey, for many machines to share. Needs `@redis/client`. */
export class RedisStore implements ManagedStore {
  readonly #keys: Keyspace;
  readonly journals: Journals;

  constructor({ url, namespace = "pith", maxAgeDays = DEFAULT_MAX_AGE_DAYS, timeoutMs = 2000 }: RedisStoreOptions) {
    this.#keys = new Keyspace(new Connection(url, timeoutMs), `${namespace}:v1:`, Math.ceil(maxAgeDays * DAY_MS));
    this.journals = new RedisJournals(this.#keys);
  }

  async put(original: Original): Promise<string> {
    const bytes = typeof original === "string" ? Buffer.from(original) : original;
    if (bytes.length > MAX_BYTES) throw tooLarge(MAX_BYTES);
    const digest = digestOf(bytes);
    const value = [Buffer.concat([headerOf(digest), bytes]), "PX", String(this.#keys.maxAgeMs)];
    const ids = idsOf(digest);
    for (;;) {
      const id = ids.next().value;
      if (await this.#keys.send("SET", id, ...value, "NX")) return id;
      const header = await this.#keys.send<Buffer>("GETRANGE", id, "0", `${HEADER_BYTES - 1}`);
      if ((claimedDigest(id, header) ?? digest) !== digest) continue;
      // Writing it again renews the expiry and mends a damaged copy.
      await this.#keys.send("SET", id, ...value);
      return id;
    }
  }

  async get(id: string): Promise<Uint8Array> {
    checkId(id);
    const stored = await this.#keys.send<Buffer | null>("GETEX", id, "PX", `${this.#keys.maxAgeMs}`);
    if (!stored) throw unknownId(id);
    return unwrap(id, stored);
  }

  async has(id: string): Promise<boolean> {
    checkId(id);
    return this.#keys.touch(id);
  }

  async list(): Promise<Entry[]> {
    return (await this.#keys.list(isId)).map((entry) => ({ ...entry, bytes: entry.bytes - HEADER_BYTES }));
  }

  async purge(ids?: readonly string[]): Promise<number> {
    ids?.forEach(checkId);
    await purgeJournalsOf(this.journals, ids);
    return this.#keys.purge(ids, isId);
  }

  async close(): Promise<void> {
    this.#keys.connection.close();
  }
}
