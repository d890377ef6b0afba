import { StoreError } from "../store-error.js";

/** After a timeout, calls fail at once for this long, so that a history of many results does not wait for each. */
const REST_MS = 5000;

interface Link {
  send(command: Array<string | Buffer>): Promise<unknown>;
  isOpen(): boolean;
  destroy(): void;
}

/** Connects on first use and again after a fault. While idle it does not keep the process alive. */
export class Connection {
  readonly #url: string;
  readonly #timeoutMs: number;
  #link: Link | undefined;
  #restUntil = 0;

  constructor(url: string, timeoutMs: number) {
    this.#url = url;
    this.#timeoutMs = timeoutMs;
  }

  /** Text in the reply comes as bytes. */
  async send<T>(command: Array<string | Buffer>): Promise<T> {
    const redis = await import("@redis/client").catch((cause) => {
      throw new StoreError("unavailable", "the Redis store needs the package @redis/client", { cause });
    });
    if (Date.now() < this.#restUntil) throw unavailable("it has stopped answering");
    let timer: NodeJS.Timeout | undefined;
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(new Error(`no answer in ${this.#timeoutMs} ms`));
        this.#restUntil = Date.now() + REST_MS;
        this.close();
      }, this.#timeoutMs);
    });
    try {
      if (!this.#link?.isOpen()) this.#link = connect(redis, this.#url, this.#timeoutMs);
      return (await Promise.race([deadline, this.#link.send(command)])) as T;
    } catch (error) {
      // The cause is left off: an error about the URL would carry its password.
      throw unavailable((error as Error).message || String((error as NodeJS.ErrnoException).code));
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.#link?.destroy();
    this.#link = undefined;
  }
}

function connect(redis: typeof import("@redis/client"), url: string, connectTimeout: number): Link {
  const client = redis.createClient({ url, socket: { connectTimeout, reconnectStrategy: false } });
  // Each fault also rejects the call that met it.
  client.on("error", () => {});
  client.unref();
  const connected = client.connect();
  const typeMapping = { [redis.RESP_TYPES.BLOB_STRING]: Buffer };
  return {
    send: (command) => connected.then(() => client.sendCommand(command, { typeMapping })),
    isOpen: () => client.isOpen,
    destroy: () => client.isOpen && client.destroy(),
  };
}

function unavailable(reason: string): StoreError {
  return new StoreError("unavailable", `cannot use Redis: ${reason}`);
}
