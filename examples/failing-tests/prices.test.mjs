import assert from "node:assert/strict";
import { test } from "node:test";
import { gross, VAT } from "./prices.mjs";

for (const country of Object.keys(VAT)) {
  test(`${country}: 100.00 gains exactly the rate`, () => {
    assert.equal(gross(10_000, country), 10_000 + VAT[country] * 100);
  });
  for (let cents = 99; cents < 2000; cents += 100) {
    test(`${country}: ${cents} cents never get cheaper`, () => {
      assert.ok(gross(cents, country) >= cents);
    });
  }
}
