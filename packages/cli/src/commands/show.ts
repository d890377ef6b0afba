import { parseArgs } from "node:util";
import { retrieveChunks } from "@pith/ccr-cache";
import { loadConfig, openStore, resolvePaths } from "@pith/router-policy/setup";
import { UsageError } from "../errors.js";
import type { Io } from "../io.js";

export const help = `Usage: pith show ID [RANGE]`;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { grep: { type: "string" } } });
  const [id, range] = positionals;
  if (!id) throw new UsageError("show needs an id");
  const paths = resolvePaths(io.env);
  const store = await openStore(paths, loadConfig(paths, io.env));
  for (const chunk of await retrieveChunks(store, id, { range, grep: values.grep })) io.stdout.write(chunk);
  return 0;
}
