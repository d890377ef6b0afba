import { parseArgs } from "node:util";
import { counted } from "@pith/router-policy/print";
import { wholeNumber } from "../arguments.js";
import { UsageError } from "../errors.js";
import type { Io } from "../io.js";
import { warn } from "../warn.js";
import { withStore } from "../with-store.js";

const IN_PROGRESS =
  "Conversations in progress lose their journals too, and store their originals again from the history\n" +
  "at their next request, for one rewrite of the prompt cache at most.";

export const help = `Usage: pith purge [ID…] [OPTIONS]

Removes these originals from the store, or all of them. pith show can then no longer fetch them.
${IN_PROGRESS}

  --older-than DAYS  Only those that have gone unused for this long`;

const DAY_MS = 86_400_000;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { "older-than": { type: "string" } },
    allowPositionals: true,
  });
  const days = wholeNumber("older-than", values["older-than"], 0);
  const ids = [...new Set(positionals)];
  if (days !== undefined && ids.length > 0) throw new UsageError("give ids or --older-than, not both");
  const count = await withStore(io, async (store) => {
    if (days === undefined) return store.purge(ids.length > 0 ? ids : undefined);
    const old = (await store.list()).filter(({ usedAt }) => usedAt <= Date.now() - days * DAY_MS);
    return store.purge(old.map(({ id }) => id));
  });
  io.stdout.write(`Removed ${counted(count, "original")}.\n`);
  if (count > 0) io.stdout.write(`${IN_PROGRESS}\n`);
  if (count >= ids.length) return 0;
  warn(io, `${ids.length - count} of the ids given not in the store`);
  return 1;
}
