import { readdirSync } from "node:fs";
import { z } from "zod";
import { type Published, published } from "../src/publish.js";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The files of `src/formats`, by the names that they are imported under. */
export const formatFiles: string[] = readdirSync(new URL("../src/formats", import.meta.url)).map((file) =>
  file.replace(/\.ts$/, ".js"),
);

/** Every published format, with its JSON Schema. */
export async function loadFormats(): Promise<(Published & { json: JsonSchema })[]> {
  for (const file of formatFiles) await import(new URL(`../src/formats/${file}`, import.meta.url).href);
  return published.map((format) => ({ ...format, json: z.toJSONSchema(format.schema, { io: "input" }) }));
}
