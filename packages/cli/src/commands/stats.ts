import { parseArgs } from "node:util";
import { renderStats, summarizeStats } from "@pith/adapters/stats";
import { printable } from "@pith/router-policy/print";
import { resolvePaths } from "@pith/router-policy/setup";
import { oneOf, wholeNumber } from "../arguments.js";
import type { Io } from "../io.js";

export const help = `Usage: pith stats [--days N] [--format text|json]

Reports the tokens saved by day, family and host, the programs that no rule covers and the views fetched most.
A saving is what the host would have delivered, less the view, its footer and what was fetched back.
Retirement saves a cache read on every later request, less its rewrites and fetches at their prices.
Token counts are estimates.

  --days N   The last N days, today included. Default 30`;

export async function run(args: string[], io: Io): Promise<number> {
  const { values } = parseArgs({ args, options: { days: { type: "string" }, format: { type: "string" } } });
  const days = wholeNumber("days", values.days, 1, 99_999) ?? 30;
  const format = oneOf("format", values.format, ["text", "json"]);
  const now = new Date();
  const since = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1 - days);
  const report = await summarizeStats(resolvePaths(io.env).stats, { since });
  io.stdout.write(format === "json" ? `${JSON.stringify(report, null, 2)}\n` : printable(renderStats(report)));
  return 0;
}
