/** A case's facts must survive in its siblings too. `PITH_MORE_CASES` names more folders of cases. */
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { MemoryStore } from "@pith/ccr-cache";
import { expect, test } from "vitest";
import { createCompactor } from "../src/index.js";
import { seeded } from "./seeded.js";
import { transforms } from "./transforms.js";

const fixtures = fileURLToPath(new URL("../../../fixtures", import.meta.url));
const folders = [
  ...["corpus", "faults", "fresh"].map((name) => join(fixtures, name)),
  ...(process.env.PITH_MORE_CASES?.split(delimiter) ?? []),
];
const cases = folders.flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".case.json"))
    .map((file) => ({
      name: file.replace(".case.json", "").replace("\\", "/"),
      ...JSON.parse(readFileSync(join(folder, file), "utf8")),
    })),
);

const plain = (text) => stripVTControlCharacters(text).replace(/\s+/g, " ");
const holderOf = (text) => {
  const all = plain(text);
  return (fact) => [fact].flat().some((wording) => all.includes(plain(wording).trim()));
};

test.each(Object.entries(transforms))("every case keeps its facts %s", async (how, transform) => {
  const pith = createCompactor({ store: new MemoryStore() });
  const lost = [];
  let changed = 0;
  for (const { name, input, mustKeep } of cases) {
    const other = transform(input, seeded(name + how), (record) => mustKeep.some(holderOf(record)));
    if (!other) continue;
    changed++;
    const { text, report } = await pith.compact(other);
    expect(report.passed, name).not.toBe("fault");
    // A fact of several lines is no longer in the output once they have a prefix or another order.
    const facts = mustKeep.filter(holderOf(other.stdout));
    const holds = holderOf(text);
    const missing = facts.filter((fact) => !holds(fact));
    if (missing.length > 0) lost.push({ name, missing });
  }
  expect(changed).toBeGreaterThan(cases.length / 3);
  expect(lost).toEqual([]);
});
