import { parseArgs } from "node:util";
import { recordFetch } from "@pith/adapters/stats";
import { retrieveChunks } from "@pith/ccr-cache";
import { openPith } from "@pith/router-policy/setup";
import { wholeNumber } from "../arguments.js";
import { printable, UsageError } from "../errors.js";
import type { Io } from "../io.js";

export const help = `Usage: pith show ID [RANGE…] [OPTIONS]

Prints a stored original, byte for byte, or part of it. A range is as a mark gives it: lines A-B, A or A- (to the
end), or characters cA-B.

  --grep RE          Only the lines that match a JavaScript regular expression, each after its number
  -C, --context N    With N lines on each side
  -i, --ignore-case  In either letter case

Exits with 1 if nothing matches.`;

const OPTIONS = {
  grep: { type: "string" },
  context: { type: "string", short: "C" },
  "ignore-case": { type: "boolean", short: "i" },
} as const;

/** Statistics count no more of one fetch than this, which is already past any model's window. */
const COUNTED_BYTES = 8 * 2 ** 20;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [id, ...given] = positionals;
  if (id === undefined) throw new UsageError("show needs an id, as in a view's last line");
  const ranges = given.length > 0 ? given.flatMap((text) => text.split(",")) : [undefined];
  const search = {
    grep: values.grep,
    context: wholeNumber("context", values.context, 0),
    ignoreCase: values["ignore-case"],
  };

  // Not strict: a fault in a rule must not keep an agent from what was folded before it.
  const { store, paths, config, problem } = await openPith({ env: io.env, cwd: io.cwd });
  if (problem) io.stderr.write(`pith: ${printable(problem.message)}\n`);
  const fetched: Uint8Array[] = [];
  let size = 0;
  try {
    for (const range of ranges) {
      for (const chunk of await retrieveChunks(store, id, { ...search, range })) {
        io.stdout.write(chunk);
        if (size < COUNTED_BYTES) fetched.push(chunk);
        size += chunk.length;
        if (io.stdout.closed) break;
      }
    }
  } finally {
    await store.close?.();
  }
  if (config.stats !== false) recordFetch(paths.stats, id, Buffer.concat(fetched));
  if (size > 0 || values.grep === undefined) return 0;
  io.stderr.write("pith: no line matches\n");
  return 1;
}
