import { MemoryStore, retrieve } from "@pith/ccr-cache";
import { expect, test } from "vitest";
import { type CompactorOptions, compactLarge } from "../src/index.js";

async function compact(text: string, options: Partial<CompactorOptions> = {}, command = "./job") {
  const bytes = Buffer.from(text);
  const size = 99_991;
  const chunks = () =>
    Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
  const store = new MemoryStore();
  return {
    store,
    ...(await compactLarge({ store, ...options }, { command, exitCode: 1 }, { size: bytes.length, chunks })),
  };
}

const FAILURE = "FATAL: checksum mismatch in block 99";
const around = (piece: (n: number) => string, count: number, middle = `${FAILURE}\n`) =>
  Array.from({ length: count }, (_, n) => (n === count >> 1 ? middle : piece(n))).join("");
const word = (n: number) =>
  (Math.imul(n, 2654435761) >>> 0).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[+digit]!);
const log = around((n) => `INFO request ${n} served é😀 in ${n % 90} ms\n`, 60_000);

const SHAPES = {
  "a log": log,
  "a log in colour with CRLF": around((n) => `\x1b[32mINFO\x1b[0m request ${n} served\r\n`, 60_000),
  "distinct lines": around((n) => `${word(n)} ${word(n + 1e6)} ${word(n + 2e6)}\n`, 80_000),
  "nothing but failures": around((n) => `error: test ${n} failed in src/a${n}.ts:${n}\n`, 50_000),
  "one endless line": around((n) => `item ${n} 😀 `, 150_000, `${FAILURE} `),
  "JSON lines": around((n) => `{"id":${n},"status":"ok","ms":${n % 90}}\n`, 50_000),
};

test.for(Object.keys(SHAPES))("%s keeps the failure in its middle and accounts for the rest", async (name) => {
  const original = SHAPES[name as keyof typeof SHAPES];
  const { text, id, store } = await compact(original);
  expect(text).toContain(FAILURE);
  expect(text!.length).toBeLessThan(121_000);

  // With each mark replaced by what it fetches, the view is the original but for layout.
  let restored = "";
  for (const line of text!.split("\n").slice(0, -1)) {
    const range = /^… .* \((c?\d+-\d+)\)$/.exec(line)?.[1];
    restored += range ? await retrieve(store, id!, { range }) : line;
  }
  const bare = (some: string) => some.replace(/\x1b\[\d+m|\s/g, "");
  expect(bare(restored) === bare(original)).toBe(true);
});

test("the host's caps hold, with the failure and the footer", async () => {
  const { text } = await compact(SHAPES["nothing but failures"], { maxChars: 2000, maxLines: 30 });
  expect(text!.length).toBeLessThanOrEqual(2000);
  expect(text!.split("\n").length).toBeLessThanOrEqual(30);
  expect(text).toMatch(/FATAL[\s\S]*to expand/);
});

test("a read, the light profile and a failing store each pass it untouched", async () => {
  const results = [
    await compact(log, {}, "cat big.txt"),
    await compact(log, { profile: "light" }),
    await compact(log, { store: new MemoryStore({ maxBytes: 1 }) }),
  ];
  expect(results.map(({ text, report }) => text ?? report.passed)).toEqual(["read", "too-large", "store-failed"]);
});
