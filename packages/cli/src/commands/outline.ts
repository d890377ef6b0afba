import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Lines, render } from "@pith/reducer-core";
import { outline } from "@pith/reducer-core/outline";
import { UsageError } from "../errors.js";
import type { Io } from "../io.js";

export const help = `Usage: pith outline FILE [--symbol NAME]…

Prints a source file's imports, types, comments and signatures. Each body is
replaced by its range of lines in the file.

  -s, --symbol NAME   Show this definition in full: total, or Cart.total

Reads TypeScript, JavaScript, Python, Rust, Go and Java.`;

export async function run(args: string[], io: Io): Promise<number> {
  const options = { symbol: { type: "string", short: "s", multiple: true } } as const;
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options });
  const [path] = positionals;
  if (path === undefined || positionals.length > 1) throw new UsageError("outline needs exactly one file");
  const lines = new Lines(await readFile(resolve(io.cwd, path), "utf8"));
  const locate = createRequire(import.meta.url).resolve;
  io.stdout.write(render(lines, await outline(lines, { path, symbols: values.symbol, locate })));
  return 0;
}
