import { MemoryStore } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { rewriter } from "../requests/rewriter.js";
import { APIS, FAILURE, proxied, send, testRun } from "./loopback.js";

const source = Array.from({ length: 80 }, (_, n) => `def total_${n}(cart):\n    return sum(cart) + ${n}\n`).join("");
const stepOf = (turn: number) =>
  [
    ["pytest -v", testRun(`part${turn % 7}`, 60 + turn)],
    ["cat src/cart.py", source],
    ["git status --short", ` M src/file_${turn}.py\n`],
    ["make check", `Exit code 2\n${testRun("all", 90)}`],
  ][turn % 4];
const steps = Array.from({ length: 100 }, (_, turn) => stepOf(turn));

test.each(Object.entries(APIS))(
  "%s: without retirement, over 100 turns and a restart, each request begins with the bytes of the one before",
  async (_name, { path, request }) => {
    const results = [];
    const onResult = (view) => results.push(view);
    // The second has a new compactor and an empty store, as another machine would.
    const options = { onResult, settings: { retireOldResults: false } };
    const instances = [await proxied(undefined, options), await proxied(undefined, options)];
    const puts = instances.map(({ store }) => vi.spyOn(store, "put"));
    let before = "";
    let original = "";
    for (let turn = 1; turn <= 100; turn++) {
      const { url, seen } = instances[turn <= 50 ? 0 : 1];
      original = JSON.stringify(request(steps.slice(0, turn)));
      await send(url, original, { path });
      const sent = String(seen.pop().body);
      expect(sent.startsWith(before), `turn ${turn}`).toBe(true);
      before = sent.slice(0, -"]}".length);
    }
    expect(before.length).toBeLessThan(original.length / 2);
    expect(before.split(JSON.stringify(source))).toHaveLength(26);

    // Each process works on a result once, and only the one that it is new to reports it, retries included.
    await send(instances[1].url, original, { path });
    expect(puts.map(({ mock }) => mock.calls.length)).toEqual([25, 50]);
    expect(results).toHaveLength(100);
  },
);

test("the footer's id fetches the output without the host's header", async () => {
  const { url, seen, store } = await proxied();
  await send(url, JSON.stringify(APIS.messages.request([["pytest -v", `Exit code 1\n${testRun()}`]])));
  const view = JSON.parse(seen[0].body).messages[2].content[0].content;
  expect(view).toMatch(/^Exit code 1\n/);
  expect(view).toContain(FAILURE);
  expect(Buffer.from(await store.get(/\bp\d{15}\b/.exec(view)[0])).toString()).toBe(testRun());
});

test("a request that has been through one proxy is not changed by another", async () => {
  const { url, seen } = await proxied();
  await send(url, JSON.stringify(APIS.messages.request(steps.slice(0, 12))));
  await send(url, seen[0].body);
  expect(String(seen[1].body)).toBe(String(seen[0].body));
});

test("what a proxy has seen before never changes what it sends", async () => {
  const start = () => rewriter({ compactor: createCompactor({ store: new MemoryStore() }) });
  const seasoned = start();
  // Few distinct steps, so that histories fork, repeat messages and pair one result with different calls.
  const step = fc.tuple(
    fc.constantFrom("pytest -v", "cat log"),
    fc.constantFrom("ok", testRun("a", 30), testRun("b", 30)),
  );
  const history = fc.tuple(fc.constantFrom(...Object.values(APIS)), fc.array(step, { maxLength: 5 }), fc.nat(1));
  await fc.assert(
    fc.asyncProperty(history, async ([{ path, request }, steps, indent]) => {
      const body = Buffer.from(JSON.stringify(request(steps), null, indent));
      const sentBy = async (rewrite) => String((await rewrite(body, path)).text);
      expect(await sentBy(seasoned)).toBe(await sentBy(start()));
    }),
    { seed: 7, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 100) },
  );
});
