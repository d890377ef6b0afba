import fc from "fast-check";
import { expect, test } from "vitest";
import { type RetrieveOptions, retrieve } from "../src/index.js";

const runs = { seed: 7, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 200) };

/** Fetches from a store that gives its one original in chunks of `size`. */
function fetch(original: string | Buffer, options: RetrieveOptions, size = 5) {
  const bytes = Buffer.from(original);
  const getChunks = () =>
    Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
  return retrieve({ put: async () => "", get: async () => bytes, getChunks }, "", options);
}
const text = async (...args: Parameters<typeof fetch>) => String(await fetch(...args));

const atoms = ["a", "b", "\n", "\r\n", "\r", "é", "😀", "\ufeff"].map((atom) => Buffer.from(atom));
const originals = fc
  .array(fc.constantFrom(...atoms, Buffer.from([0xff]), Buffer.from([0xe2, 0x82])))
  .map((parts) => Buffer.concat(parts));
const small = fc.integer({ min: 1, max: 6 });

test("a line range gives those bytes, however they are chunked", async () => {
  const property = fc.asyncProperty(originals, small, small, small, async (bytes, first, count, size) => {
    const lines = bytes.toString("latin1").match(/[^\n]*\n|[^\n]+/g) ?? [];
    const fetched = fetch(bytes, { range: `${first}-${first + count - 1}` }, size);
    if (first > lines.length) await expect(fetched).rejects.toThrow(`has ${lines.length} lines`);
    else expect((await fetched).toString("latin1")).toBe(lines.slice(first - 1, first - 1 + count).join(""));
  });
  await fc.assert(property, runs);
});

test("a character range counts UTF-16 units, with the byte order mark", async () => {
  const property = fc.asyncProperty(originals, small, small, small, async (bytes, first, count, size) => {
    const whole = bytes.toString();
    const fetched = fetch(bytes, { range: `c${first}-${first + count - 1}` }, size);
    if (first > whole.length) await expect(fetched).rejects.toMatchObject({ code: "bad-range" });
    else expect(await fetched).toEqual(Buffer.from(whole.slice(first - 1, first - 1 + count)));
  });
  await fc.assert(property, runs);
});

test("any range either fetches or is a bad range", async () => {
  const property = fc.asyncProperty(fc.string({ unit: fc.constantFrom(..."c019-, .e") }), async (range) => {
    const result = await text("a\nb\n", { range }).catch((error) => error.code);
    expect(result === "bad-range" || (result !== "" && "a\nb\n".includes(result))).toBe(true);
  });
  await fc.assert(property, runs);
  expect([await text("a\nb\nc", { range: "2" }), await text("a\nb\nc", { range: "2-" })]).toEqual(["b\n", "b\nc"]);
  for (const range of ["0-1", "2-1", "-1", "x"])
    await expect(fetch("a\nb\n", { range })).rejects.toThrow("not a range");
});

test("a pattern gives numbered lines with their context", async () => {
  const original = "a\nb\nHIT\nc\nd\ne\nf\nHIT\nHIT\ng\nh";
  expect(await text(original, { grep: "HIT", context: 1 })).toBe("2-b\n3:HIT\n4-c\n--\n7-f\n8:HIT\n9:HIT\n10-g\n");
  expect(await text(original, { grep: "^hit$", ignoreCase: true, range: "4-8" })).toBe("8:HIT\n");
  expect(await text(original, { grep: "miss" })).toBe("");
});

test("a pattern matches what the view showed", async () => {
  expect(await text("\x1b[31mFAIL\x1b[0m one\r\n", { grep: "^FAIL one$" })).toContain("1:");
});

test.for([1e4, 2e7])("excerpts of a line of %i characters carry the ranges that fetch them", async (length) => {
  const original = `first\n${"😀x".repeat(length / 6)}needle${"y".repeat(length / 2)}needle\nlast`;
  const excerpts = [...(await text(original, { grep: "needle" }, 2 ** 20)).matchAll(/^2:(c\d+-\d+):(.*needle.*)$/gm)];
  expect(excerpts).toHaveLength(2);
  for (const [, range, excerpt] of excerpts) {
    expect(excerpt!.length).toBeLessThan(210);
    expect(await text(original, { range }, 2 ** 20)).toBe(excerpt);
  }
});

test("a bad or catastrophic pattern is an error", async () => {
  await expect(fetch("a", { grep: "(" })).rejects.toMatchObject({ code: "bad-pattern" });
  await expect(fetch(`${"a".repeat(60)}!\n`, { grep: "^(a+)+$" })).rejects.toMatchObject({ code: "slow-pattern" });
});

test("an argument that a model has filled with null is absent", async () => {
  expect(await text("a\nb\n", { range: null, grep: null, context: null, ignoreCase: null })).toBe("a\nb\n");
  expect(await text("a\nb\n", { range: "2", grep: null })).toBe("b\n");
  expect(await text("a\nb\n", { range: "", grep: "b" })).toBe("2:b\n");
});

test.for(["2-3", "c5-11"])("a search within the range %s reads no further", async (range) => {
  function* getChunks() {
    yield Buffer.from("one\ntwo\nten\nsix\n");
    throw new Error("read past the range");
  }
  const store = { put: async () => "", get: async () => Buffer.alloc(0), getChunks };
  expect(String(await retrieve(store, "", { range, grep: "t" }))).toBe("2:two\n3:ten\n");
});
