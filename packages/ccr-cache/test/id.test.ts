import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { digestOf, idsOf } from "../src/id.js";

test.each(["✓", "😀", "😀😀", "\ud83d", "\ude00", "é"])("a long text with %j has the digest of its UTF-8", (odd) => {
  for (const before of [0, 2 ** 14 - 2, 2 ** 14 - 1, 2 ** 14, 2 ** 15 - 1, 40_000]) {
    const text = "a".repeat(before) + odd + "b".repeat(40_000 - before);
    expect(digestOf(text)).toBe(createHash("sha256").update(Buffer.from(text)).digest("hex"));
  }
});

test("an id is the last 15 digits of the digest's first 52 bits", () => {
  const nearRound = fc.tuple(fc.bigInt(1n, 45_000_000n), fc.bigInt(-1n, 1n)).map(([a, b]) => a * 10n ** 8n + b);
  const property = fc.property(fc.oneof(fc.bigInt(0n, 2n ** 52n - 1n), nearRound), (bits) => {
    const id = idsOf(bits.toString(16).padStart(13, "0").padEnd(64, "0")).next().value;
    expect(id).toBe(`p${`${bits % 10n ** 15n}`.padStart(15, "0")}`);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
