import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { keyTables } from "../scripts/key-tables.js";
import { REFERENCE_FOLDER, referencePages } from "../scripts/reference-pages.js";

test("docs/reference is current, or else run: npm run reference", async () => {
  const read = (name) => readFileSync(new URL(name, REFERENCE_FOLDER), "utf8").replaceAll("\r\n", "\n");
  expect(new Map(readdirSync(REFERENCE_FOLDER).map((name) => [name, read(name)]))).toEqual(await referencePages());
});

test("an object has one table however often it is used, and a key without a description is found", () => {
  const size = z.strictObject({ width: z.int().min(1).describe("In a | b."), depth: z.string().optional() });
  const schema = z.strictObject({ sizes: z.array(size).describe("All."), best: size.optional().describe("One.") });
  const { markdown, missing } = keyTables(z.toJSONSchema(schema), []);
  expect(missing).toEqual(["sizes[].depth"]);
  expect(markdown).toContain(
    "| `sizes` (required) | list of [object](#sizes) | All. |\n| `best` | [object](#sizes) | One. |",
  );
  expect(markdown).toContain(
    "## `sizes[]`\n\n| Key | Type | Meaning |\n|---|---|---|\n| `width` (required) | integer from 1 | In a \\| b. |",
  );
});
