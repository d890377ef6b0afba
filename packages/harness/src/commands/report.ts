import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { parseArgs } from "node:util";
import { progressOn } from "@pith/router-policy/print";
import { HarnessError } from "../errors.js";
import type { Io } from "../io.js";
import { record } from "../ledger/record.js";
import { formatSavingsPage } from "../savings/format-html.js";
import { formatSavings } from "../savings/format-text.js";
import { type ScoredCase, savingsReport } from "../savings/report.js";
import { commandSubject } from "../savings/subjects.js";
import { oneOf, positive } from "./options.js";

export const help = `Usage: pith-harness report DIR… [OPTION…]

Scores a compactor on every *.case.json in the folders: the facts that its views keep, and what it costs an agent to
get its answer. Exits 1 unless every case is complete.

  --format FORMAT      text or json
  --html FILE          Also write a page with a chart and each original beside its view
  --compactor COMMAND  Score this in place of Pith: a shell command that speaks reduce-json
  --timeout MS         How long that command may take for one case. Default: 60000
  --record FILE        Append the totals and the commit to this ledger
  --suite NAME         The run's name in the ledger. Default: savings`;

export async function run(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      format: { type: "string", default: "text" },
      html: { type: "string" },
      compactor: { type: "string" },
      timeout: { type: "string" },
      record: { type: "string" },
      suite: { type: "string", default: "savings" },
    },
  });
  const format = oneOf("format", values.format, ["text", "json"]);
  const timeoutMs = positive("timeout", values.timeout);
  if (positionals.length === 0) throw new HarnessError("usage", "report needs a folder of *.case.json files");
  if (values.compactor?.trim() === "") throw new HarnessError("usage", "--compactor needs a command");
  const { cwd, env } = io;

  const scored: ScoredCase[] = [];
  const progress = progressOn(io.stderr, "cases");
  const report = await savingsReport(positionals, {
    cwd,
    subject: values.compactor ? commandSubject(values.compactor, { cwd, env, timeoutMs }) : undefined,
    onCase(one, done, total) {
      if (values.html) scored.push(one);
      progress.update(done, total);
    },
  }).finally(progress.end);

  io.stdout.write(format === "json" ? `${JSON.stringify(report, null, 2)}\n` : formatSavings(report));
  if (values.html) {
    const page = resolve(cwd, values.html);
    await mkdir(dirname(page), { recursive: true });
    await writeFile(page, formatSavingsPage(report, scored));
  }
  const { cases, complete, facts, factsKept, cost, meanCost, medianViewTokens } = report.total;
  if (values.record) {
    const metrics = { cost, meanCost, medianViewTokens, factsLost: facts - factsKept };
    await record(values.record, { suite: values.suite, passed: complete, failed: cases - complete, metrics }, cwd);
  }
  return complete === cases ? 0 : 1;
}
