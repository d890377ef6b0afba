// The suite that the scripted model runs. CASES sets its size, and BREAK makes one case fail.
import assert from "node:assert/strict";
import { test } from "node:test";

for (let items = 1; items <= Number(process.env.CASES ?? 120); items++) {
  test(`totals a cart of ${items} items`, () => {
    const total = items * 5 + (process.env.BREAK && items === 77 ? 1 : 0);
    assert.equal(total, items * 5, "the total is off by one cent");
  });
}
