import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DiskStore, excerptFrom, isStored, type ManagedStore, MemoryStore, retrieve } from "../src/index.js";
import { RedisStore } from "../src/redis/index.js";
import { noRedis, scratch, startCluster, startRedis } from "./places.js";

// Texts that begin with "collide" get digests that start alike, which no search could find for real.
vi.mock("node:crypto", async (importOriginal) => {
  const crypto = await importOriginal<typeof import("node:crypto")>();
  const hash = (algorithm: string, data: string | Uint8Array) => {
    const digest = crypto.hash(algorithm, data);
    return Buffer.from(data).toString("latin1", 0, 7) === "collide" ? "0".repeat(13) + digest.slice(13) : digest;
  };
  const createHash = (algorithm: string) => {
    const chunks: Buffer[] = [];
    return {
      update: (chunk: Uint8Array) => chunks.push(Buffer.from(chunk)),
      digest: () => hash(algorithm, Buffer.concat(chunks)),
    };
  };
  return { ...crypto, hash, createHash };
});

const STORES: Record<string, () => Promise<ManagedStore>> = {
  memory: async () => new MemoryStore(),
  disk: async () => new DiskStore({ directory: scratch() }),
  redis: async () => new RedisStore({ url: (await startRedis()).url, timeoutMs: 30_000 }),
  "redis cluster": async () => new RedisStore({ url: await startCluster(), timeoutMs: 30_000 }),
};

describe.each(Object.keys(STORES))("the %s store", (name) => {
  const it = test.extend<{ store: ManagedStore }>({
    store: async ({ skip }, use) => {
      if (name.startsWith("redis") && noRedis) skip(noRedis);
      const store = await STORES[name]!();
      onTestFinished(() => store.close?.());
      await use(store);
    },
  });
  const text = async (store: ManagedStore, id: string) => (await retrieve(store, id)).toString();

  it("gives back any bytes unchanged", async ({ store }) => {
    const roundTrip = fc.asyncProperty(fc.uint8Array({ maxLength: 300 }), async (bytes) => {
      expect(await retrieve(store, await store.put(bytes))).toEqual(Buffer.from(bytes));
    });
    await fc.assert(roundTrip, { seed: 1, numRuns: 50 });
  });

  it("gives text and its UTF-8 one id, the same in every store", async ({ store }) => {
    // SHA-256("abc") begins ba7816bf8f01c.
    expect(await store.put("abc")).toBe(`p${String(0xba7816bf8f01c).slice(-15)}`);
    expect(await store.put("\ufeffé😀\r\n")).toBe(await store.put(Buffer.from("\ufeffé😀\r\n")));
    expect(await store.list()).toHaveLength(2);
  });

  it("keeps a lone surrogate as U+FFFD", async ({ store }) => {
    expect(await text(store, await store.put("a\ud800b"))).toBe("a\ufffdb");
  });

  it("gives an excerpt's lines by its file's numbers", async ({ store }) => {
    const id = await store.put(excerptFrom(200, "a\nb\nc\n"));
    const part = async (options) => String(await retrieve(store, id, options));
    expect(await part({})).toBe("a\nb\nc\n");
    expect([await part({ range: "201-202" }), await part({ range: "150-200" })]).toEqual(["b\nc\n", "a\n"]);
    expect([await part({ grep: "b", context: 1 }), await part({ range: "c3-3" })]).toEqual([
      "200-a\n201:b\n202-c\n",
      "b",
    ]);
    await expect(part({ range: "1-3" })).rejects.toThrow("the original starts at line 200 of its file");
    await expect(part({ range: "203" })).rejects.toThrow("the original has lines 200-202 of its file");
    expect(id).not.toBe(await store.put("a\nb\nc\n"));

    const headed = await store.put(excerptFrom(-1, "<path>a</path>\n<content>\n1: a\n2: b\n"));
    expect(String(await retrieve(store, headed, { range: "1-2" }))).toBe("1: a\n2: b\n");
  });

  const [ONE, OTHER] = ["1", "a"].map((digit) => digit.repeat(32));
  const journal = async (store: ManagedStore, name: string, from?: number) =>
    Buffer.from(await store.journals.read(name, from)).toString();

  it("adds to a journal, and reads it from any offset", async ({ store }) => {
    expect(await journal(store, ONE)).toBe("");
    await Promise.all(["é1\n", "two\n"].map((text) => store.journals.append(ONE, text)));
    expect(await Promise.all([0, 4, 8, 99].map((from) => journal(store, ONE, from)))).toEqual([
      "é1\ntwo\n",
      "two\n",
      "",
      "",
    ]);
    expect(await store.journals.list()).toMatchObject([{ id: ONE, bytes: 8 }]);
    expect(await store.list()).toEqual([]);
    await expect(store.journals.read("../x")).rejects.toMatchObject({ code: "malformed-id" });
  });

  it("purges a journal with an original that it names, and all journals with all originals", async ({ store }) => {
    const [secret, plain] = [await store.put("secret"), await store.put("plain")];
    await store.journals.append(ONE, `{"id":"${secret}"}`);
    await store.journals.append(OTHER, `{"id":"${plain}"}`);
    expect(await store.purge([secret])).toBe(1);
    expect((await store.journals.list()).map(({ id }) => id)).toEqual([OTHER]);
    expect(await store.purge()).toBe(1);
    expect(await journal(store, OTHER)).toBe("");
  });

  it("lengthens an id that is taken", async ({ store }) => {
    const [first, second] = [await store.put("collide 1"), await store.put("collide 2")];
    expect([first.length, second.length]).toEqual([16, 31]);
    expect([await store.put("collide 2"), await store.put("collide 1")]).toEqual([second, first]);
    expect([await text(store, first), await text(store, second)]).toEqual(["collide 1", "collide 2"]);
  });

  it("is not changed through a buffer that it was given or gave", async ({ store }) => {
    const bytes = Buffer.from("original");
    const id = await store.put(bytes);
    bytes.fill(0);
    (await store.get(id)).fill(0);
    expect(await text(store, id)).toBe("original");
  });

  it("tells a malformed id from an unknown one", async ({ store }) => {
    for (const id of ["", "p123", "../config.json", "p123456789012345\n", "p1234567890123456"]) {
      await expect(store.get(id)).rejects.toMatchObject({ code: "malformed-id" });
      await expect(store.purge([id])).rejects.toMatchObject({ code: "malformed-id" });
    }
    await expect(store.get("p123456789012345")).rejects.toMatchObject({ code: "unknown-id" });
  });

  it("says whether an id would still fetch, with or without `has`", async ({ store }) => {
    const plain = { put: store.put.bind(store), get: store.get.bind(store) };
    const ask = (id: string) => Promise.all([isStored(store, id), isStored(plain, id)]);
    const id = await store.put("");
    expect(await ask(id)).toEqual([true, true]);
    await store.purge();
    for (const gone of [id, "../config.json"]) expect(await ask(gone)).toEqual([false, false]);
    await store.put("");
    const get = vi.spyOn(store, "get");
    expect([await isStored(store, id), get.mock.calls]).toEqual([true, []]);
  });

  it("lists by last use, and purges", async ({ store }) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 150));
    const first = await store.put("é");
    await pause();
    const second = await store.put("three");
    await pause();
    await store.get(first);
    expect(await store.list()).toMatchObject([
      { id: first, bytes: 2 },
      { id: second, bytes: 5 },
    ]);
    expect(await store.purge([first, "p123456789012345"])).toBe(1);
    await expect(store.get(first)).rejects.toMatchObject({ code: "unknown-id" });
    expect([await store.purge(), await store.purge(), await store.list()]).toEqual([1, 0, []]);
  });
});

test("the memory store drops the least recently used", async () => {
  const store = new MemoryStore({ maxBytes: 10 });
  const [a] = [await store.put("aaaa"), await store.put("bbbb")];
  await store.get(a);
  const c = await store.put("cccc");
  await expect(store.put("x".repeat(11))).rejects.toMatchObject({ code: "too-large" });
  expect((await store.list()).map(({ id }) => id)).toEqual([c, a]);
});
