import { parseArgs } from "node:util";
import { recordFetch } from "@pith/adapters/stats";
import { retrievePart } from "@pith/router-policy";
import { openPithForResults } from "@pith/router-policy/setup";
import { wholeNumber, withValues } from "../arguments.js";
import { UsageError } from "../errors.js";
import type { Io } from "../io.js";
import { warn } from "../warn.js";

export const help = `Usage: pith show ID [RANGE…] [OPTIONS]

Prints a stored original, byte for byte, or part of it. A range is as a mark gives it: lines A-B, A or A- (to the
end), or characters cA-B.

  --grep RE          Only the lines that match a JavaScript regular expression, each after its number
  -C, --context N    With N lines on each side
  -i, --ignore-case  In either letter case
  --where EXPR       Only the JSON rows for which an expression holds, as in 'status != 200 && ms > 500'
  --about TEXT       Only the records that share the most rare words with TEXT, under their headings

Exits with 1 if nothing matches.`;

const OPTIONS = {
  grep: { type: "string" },
  where: { type: "string" },
  about: { type: "string" },
  context: { type: "string", short: "C" },
  "ignore-case": { type: "boolean", short: "i" },
} as const;

/** Statistics count no more of one fetch than this, which is already past any model's window. */
const COUNTED_BYTES = 8 * 2 ** 20;

export async function run(args: string[], io: Io): Promise<number> {
  const joined = withValues(args, ["--grep", "--where", "--about"]);
  const { values, positionals } = parseArgs({ args: joined, options: OPTIONS, allowPositionals: true });
  const [id, ...given] = positionals;
  if (id === undefined) throw new UsageError("show needs an id, as in a view's last line");
  if (values.grep !== undefined && values.where !== undefined) throw new UsageError("give --grep or --where, not both");
  if (values.about !== undefined && (values.grep ?? values.where ?? given[0]) !== undefined) {
    throw new UsageError("--about takes no range, --grep or --where");
  }
  const ranges = given.length > 0 ? given.flatMap((text) => text.split(",")) : [undefined];
  const search = {
    grep: values.grep,
    where: values.where,
    about: values.about,
    context: wholeNumber("context", values.context, 0),
    ignoreCase: values["ignore-case"],
  };

  // Not strict: a fault in a rule must not keep an agent from what was folded before it.
  const { store, stats, problem } = await openPithForResults({ env: io.env, cwd: io.cwd });
  if (problem) warn(io, problem.message);
  const fetched: Uint8Array[] = [];
  let size = 0;
  try {
    for (const range of ranges) {
      const { chunks, unreadable } = await retrievePart(store, id, { ...search, range });
      if (unreadable > 0) warn(io, `rows that are not valid JSON and were not tested: ${unreadable}`);
      for (const chunk of chunks) {
        io.stdout.write(chunk);
        if (size < COUNTED_BYTES) fetched.push(chunk);
        size += chunk.length;
        if (io.stdout.closed) break;
      }
    }
  } finally {
    await store.close?.();
  }
  if (stats) recordFetch(stats, id, Buffer.concat(fetched));
  if (size > 0 || (values.grep ?? values.where ?? values.about) === undefined) return 0;
  const hint = values.grep?.includes("\\|") ? "; for either of two patterns write a|b, not a\\|b" : "";
  warn(io, `no ${values.where === undefined ? "line" : "row"} matches${hint}`);
  return 1;
}
