import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readPastMark } from "../src/process/read-past-mark.js";

test("gives every byte but the mark, wherever the chunks end", async () => {
  const text = fc.array(fc.constantFrom("\xfe", "\xfea", "\xfeab", "x")).map((parts) => parts.join(""));
  const property = fc.asyncProperty(
    text,
    fc.boolean(),
    text,
    fc.integer({ min: 1, max: 6 }),
    async (a, has, b, size) => {
      const chunks = `${a}${has ? "\xfeabc" : ""}${b}`.match(new RegExp(`.{1,${size}}`, "g")) ?? [];
      const stream = Readable.from(chunks.map((chunk) => Buffer.from(chunk, "latin1")));
      const given = [];
      await Promise.all([
        readPastMark(stream, Buffer.from("\xfeabc", "latin1"), (chunk) => given.push(chunk)),
        finished(stream),
      ]);
      expect(Buffer.concat(given).toString("latin1")).toBe(a + b);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
