import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { afterEach, expect, test, vi } from "vitest";
import { DiskStore } from "../src/index.js";
import { scratch } from "./places.js";

// File modes do not bind root, and only root can mount a small disk, so these faults are injected.
vi.mock("node:fs", { spy: true });
afterEach(() => vi.resetAllMocks());
const failing = (code: string) => () => {
  throw Object.assign(new Error(code), { code });
};

const NAME = "a".repeat(32);

function open(options = {}) {
  const directory = join(scratch(), "store");
  const path = (id = "") => join(directory, "v1", id);
  const age = (id: string, days: number) => fs.utimesSync(path(id), 0, Date.now() / 1000 - days * 86_400);
  return { store: new DiskStore({ directory, ...options }), directory, path, age };
}

function startNewDay(path) {
  for (const name of fs.readdirSync(path())) if (name.startsWith("tally")) fs.renameSync(path(name), path("tally-1"));
}

test.skipIf(process.platform === "win32")("only the owner can read it, whatever the umask", async () => {
  const { store, directory, path } = open();
  const id = await store.put("secret");
  await store.journals.append(NAME, "secret");
  const modes = [directory, path(), path(id), path(`journal-${NAME}`)].map((each) => fs.statSync(each).mode & 0o777);
  expect(modes).toEqual([0o700, 0o700, 0o600, 0o600]);
});

test("a journal expires as an original does, whether or not it is read again", async () => {
  const { store, path, age } = open();
  const [unread, read] = [NAME, "b".repeat(32)];
  for (const name of [unread, read]) await store.journals.append(name, "text");
  for (const name of [unread, read]) age(`journal-${name}`, 31);
  expect(await store.journals.read(read)).toHaveLength(0);
  startNewDay(path);
  await store.put("text");
  expect(fs.readdirSync(path()).filter((name) => name.startsWith("journal"))).toEqual([]);
});

test("an original expires 30 days after its last use", async () => {
  const { store, age } = open();
  const id = await store.put("text");
  age(id, 29);
  await store.get(id);
  expect((await store.list())[0]!.usedAt).toBeGreaterThan(Date.now() - 60_000);
  age(id, 31);
  await expect(store.get(id)).rejects.toMatchObject({ code: "expired" });
  expect(await store.list()).toEqual([]);
  expect(String(await store.get(await store.put("text")))).toBe("text");
});

test("asking after an original renews it, unless it has expired or a crash has emptied it", async () => {
  const { store, path, age } = open();
  const id = await store.put("text");
  age(id, 29);
  expect(await store.has(id)).toBe(true);
  expect(fs.statSync(path(id)).mtimeMs).toBeGreaterThan(Date.now() - 60_000);
  age(id, 31);
  expect(await store.has(id)).toBe(false);
  fs.writeFileSync(path(id), "");
  expect(await store.has(id)).toBe(false);
});

test.for<[string, (store: DiskStore, old: string, kept: string) => Promise<unknown>]>([
  ["listing", (store) => store.list()],
  ["asking for it", (store, old) => store.get(old).catch(() => {})],
  ["the day's first read of another", (store, _, kept) => store.get(kept)],
  ["the day's first output that is stored already", (store) => store.put("kept")],
])("an expired original leaves the disk on %s", async ([, use]) => {
  const { store, path, age } = open();
  const [old, kept] = [await store.put("old"), await store.put("kept")];
  age(old, 31);
  startNewDay(path);
  await use(store, old, kept);
  expect([fs.existsSync(path(old)), fs.existsSync(path(kept))]).toEqual([false, true]);
});

test("an expired original that cannot be removed is listed", async () => {
  const { store, age } = open();
  const id = await store.put("old");
  age(id, 31);
  vi.mocked(fs.unlinkSync).mockImplementation(failing("EROFS"));
  expect(await store.list()).toMatchObject([{ id }]);
});

test("the day's first write removes expired entries and abandoned drafts", async () => {
  const { store, path, age } = open();
  const id = await store.put("old");
  age(id, 31);
  fs.writeFileSync(path("draft-dead"), "");
  fs.writeFileSync(path("draft-live"), "");
  age("draft-dead", 1);
  startNewDay(path);
  await store.put("new");
  expect([id, "draft-dead", "draft-live"].map((name) => fs.existsSync(path(name)))).toEqual([false, false, true]);
});

test("stays within its cap, keeps what is in use, and seldom scans", async () => {
  const { store, age } = open({ maxBytes: 100_000 });
  const used = await store.put("in use");
  for (let count = 0; count < 300; count++) {
    age(await store.put(`${count}`.padEnd(1000)), 1 - count / 1000);
    await store.get(used);
  }
  expect(vi.mocked(fs.readdirSync).mock.calls.length).toBeLessThan(100);
  const entries = await store.list();
  expect(entries.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(100_000);
  expect(entries.length).toBeGreaterThan(80);
  expect(String(await store.get(entries[1]!.id))).toMatch(/^299 /);
  await expect(store.put("x".repeat(100_000))).rejects.toMatchObject({ code: "too-large" });
});

test.for<[string, (stored: Buffer, other: Buffer) => Buffer]>([
  ["emptied", () => Buffer.alloc(0)],
  ["cut short", (stored) => stored.subarray(0, -1)],
  ["changed", (stored) => Buffer.from(String(stored).replace("text", "test"))],
  ["replaced by another entry", (_, other) => other],
])("an entry that was %s is refused, and mended by the next put", async ([, damage]) => {
  const { store, path } = open();
  const [id, other] = [await store.put("text"), await store.put("other")];
  fs.writeFileSync(path(id), damage(fs.readFileSync(path(id)), fs.readFileSync(path(other))));
  await expect(store.get(id)).rejects.toMatchObject({ code: "corrupt" });
  expect(await store.put("text")).toBe(id);
  expect(String(await store.get(id))).toBe("text");
});

test("a full disk refuses the write and leaves nothing behind", async () => {
  const { store, path } = open();
  vi.mocked(fs.writeSync).mockReturnValueOnce(2).mockImplementationOnce(failing("ENOSPC"));
  await expect(store.put("text")).rejects.toMatchObject({ code: "unavailable" });
  expect(fs.readdirSync(path())).toEqual([]);
});

test("a read-only disk still gives back what it has", async () => {
  const { store } = open();
  const id = await store.put("text");
  vi.mocked(fs.utimesSync).mockImplementation(failing("EROFS"));
  vi.mocked(fs.mkdirSync).mockImplementation(failing("EROFS"));
  expect([String(await store.get(id)), await store.put("text")]).toEqual(["text", id]);
  await expect(store.put("new")).rejects.toMatchObject({ code: "unavailable" });
});

test("works without hard links", async () => {
  const { store } = open();
  vi.mocked(fs.linkSync).mockImplementation(failing("EPERM"));
  expect(String(await store.get(await store.put("text")))).toBe("text");
});

test("chunks and the whole have one id", async () => {
  const { store } = open();
  const chunks = [Buffer.alloc(1_500_000, 1), Buffer.alloc(700_000, 2)];
  const id = await store.putChunks(chunks);
  expect(await store.put(Buffer.concat(chunks))).toBe(id);
  expect(Buffer.concat([...store.getChunks(id)]).equals(Buffer.concat(chunks))).toBe(true);
});

test("32 processes write, read and evict while some are killed, and none sees wrong text", {
  timeout: 240_000,
}, async () => {
  const outDir = scratch();
  const entry = [fileURLToPath(new URL("crowd-member.ts", import.meta.url))];
  await build({ entry, outDir, format: "cjs", config: false, silent: true });
  const { store, directory } = open();
  const endings = await Promise.all(
    Array.from({ length: 32 }, async (_, member) => {
      const args = [join(outDir, "crowd-member.cjs"), directory, `${member}`];
      const child = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "inherit"] });
      const [code] = await once(child, "exit");
      return member % 4 === 0 ? code !== 0 && code !== 2 : code === 0;
    }),
  );
  expect(endings).not.toContain(false);
  const entries = await store.list();
  expect(entries.length).toBeGreaterThan(0);
  expect(entries.length).toBeLessThan(100);
  for (const { id } of entries) expect(String(await store.get(id))).toMatch(/^(\d+,)\1{4999}$/);
});
