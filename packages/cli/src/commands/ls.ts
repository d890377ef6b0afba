import { parseArgs } from "node:util";
import { oneOf, wholeNumber } from "../arguments.js";
import type { Io } from "../io.js";
import { withStore } from "../with-store.js";

export const help = `Usage: pith ls [OPTIONS]

Lists the stored originals, most recently used first: id, time of last use (UTC) and size in bytes.

  --limit N          Only the first N
  --format F         text or json`;

export async function run(args: string[], io: Io): Promise<number> {
  const { values } = parseArgs({ args, options: { limit: { type: "string" }, format: { type: "string" } } });
  const format = oneOf("format", values.format, ["text", "json"]);
  const limit = wholeNumber("limit", values.limit);
  const entries = (await withStore(io, (store) => store.list()))
    .slice(0, limit)
    .map(({ id, bytes, usedAt }) => ({ id, bytes, usedAt: `${new Date(usedAt).toISOString().slice(0, 19)}Z` }));
  if (format === "json") io.stdout.write(`${JSON.stringify(entries)}\n`);
  else if (entries.length === 0) io.stderr.write("The store is empty.\n");
  else
    io.stdout.write(entries.map(({ id, bytes, usedAt }) => `${id}  ${usedAt}  ${`${bytes}`.padStart(10)}\n`).join(""));
  return 0;
}
