import { isStored, MemoryStore } from "@pith/ccr-cache";
import { expect, test, vi } from "vitest";
import { createCompactor } from "../src/index.js";
import { result } from "./histories.js";
import { reply, times } from "./retired.js";

const passing = (name) => [
  reply(),
  result(`pytest -v ${name}`, times(120, (at) => `tests/test_${name}.py::test_${at} PASSED\n`).join("")),
];

test("after a purge, a fork gets its originals back though another branch has stored their common start", async () => {
  const store = new MemoryStore();
  const compactor = createCompactor({ store });
  const start = [{ role: "user", chars: 20 }, ...passing("cart")];
  const [one, other] = [
    [...start, ...passing("tax")],
    [...start, ...passing("prices")],
  ];
  for (const items of [one, other]) await compactor.editHistory(items);
  await new Promise((resolve) => setTimeout(resolve, 50));
  await store.purge();
  await compactor.editHistory(one);

  const { results } = await compactor.editHistory([...other, ...passing("orders")]);
  const ids = results.map(({ view }) => view.id);
  expect(new Set(ids).size).toBe(3);
  await vi.waitFor(
    async () => expect(await Promise.all(ids.map((id) => isStored(store, id)))).toEqual([true, true, true]),
    20_000,
  );
}, 30_000);
