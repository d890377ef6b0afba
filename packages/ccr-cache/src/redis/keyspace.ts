import type { Entry } from "../store.js";
import type { Connection } from "./connection.js";

/** The keys of one namespace, without its prefix. Each expires `maxAgeMs` after its last use. */
export class Keyspace {
  constructor(
    readonly connection: Connection,
    readonly prefix: string,
    readonly maxAgeMs: number,
  ) {}

  /** Sends a command whose first argument is this key. */
  send<Reply>(command: string, key: string, ...rest: (string | Buffer)[]): Promise<Reply> {
    return this.connection.send<Reply>([command, this.prefix + key, ...rest]);
  }

  /** Whether there is such a key. */
  async touch(key: string): Promise<boolean> {
    return (await this.send<number>("PEXPIRE", key, `${this.maxAgeMs}`)) === 1;
  }

  /** Most recently used first. */
  async list(isWanted: (key: string) => boolean): Promise<Entry[]> {
    const entries = new Map<string, Entry>();
    const describe = async (id: string): Promise<void> => {
      const [bytes, left] = await Promise.all([this.send<number>("STRLEN", id), this.send<number>("PTTL", id)]);
      if (left >= 0) entries.set(id, { id, bytes, usedAt: Date.now() + left - this.maxAgeMs });
    };
    for await (const keys of this.#scan()) await Promise.all(keys.filter(isWanted).map(describe));
    return [...entries.values()].sort((a, b) => b.usedAt - a.usedAt);
  }

  /** Removes these keys, or all that are wanted, and resolves to how many there were. */
  async purge(keys: readonly string[] | undefined, isWanted: (key: string) => boolean): Promise<number> {
    let count = 0;
    for await (const batch of keys ? [keys] : this.#scan()) {
      // One by one, since a cluster takes no command for keys on different servers.
      const removed = await Promise.all(batch.filter(isWanted).map((key) => this.send<number>("DEL", key)));
      count += removed.filter(Boolean).length;
    }
    return count;
  }

  async *#scan(): AsyncGenerator<string[]> {
    const pattern = `${this.prefix.replace(/[\\*?[\]]/g, "\\$&")}*`;
    for (let server = (await this.connection.servers()) - 1; server >= 0; server--) {
      let cursor = "0";
      do {
        const command = ["SCAN", cursor, "MATCH", pattern, "COUNT", "1000"];
        const [next, keys] = await this.connection.send<[Buffer, Buffer[]]>(command, server);
        cursor = next.toString();
        yield keys.map((key) => key.toString().slice(this.prefix.length));
      } while (cursor !== "0");
    }
  }
}
