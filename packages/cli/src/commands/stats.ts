import { parseArgs } from "node:util";
import { renderStats, summarizeStats } from "@pith/adapters/stats";
import { printable } from "@pith/router-policy/print";
import { resolvePaths } from "@pith/router-policy/setup";
import { oneOf, wholeNumber } from "../arguments.js";
import type { Io } from "../io.js";

export const help = `Usage: pith stats [--days N] [--format text|json]

Reports what Pith took off the bill, in dollars and as a share, by host, day and conversation. That comes from the usage
in the models' replies, at list prices. Batches and fetches are charged, and so is each file or command that the agent
read again after its text was retired.

Then it reports the estimated tokens that views saved, the programs that no rule covers and the views fetched most.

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
