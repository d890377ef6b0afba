import { alignColumns, printable } from "@pith/router-policy/print";
import type { Gate } from "./gate.js";
import type { History } from "./read-ledger.js";
import type { Trend } from "./trend.js";

function figure(value: number | null): string {
  if (value === null) return "-";
  return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}

function change({ values, baseline }: Trend): string {
  const difference = values.at(-1)! - (baseline ?? values.at(-1)!);
  if (difference === 0) return "";
  const sign = difference > 0 ? "+" : "";
  return sign + (baseline ? `${((100 * difference) / Math.abs(baseline)).toFixed(1)}%` : figure(difference));
}

/** A table for each suite, with a column for each run, then what regressed and the gates. */
export function formatLedger(history: History, trends: readonly Trend[], gates: readonly Gate[]): string {
  const lines: string[] = [];
  for (const [suite, runs] of history) {
    const own = trends.filter((trend) => trend.suite === suite);
    const commits = runs
      .slice(-own[0]!.values.length)
      .map(({ commit, dirty, time }) => (commit ? commit.slice(0, 7) + (dirty ? "*" : "") : time.slice(0, 10)));
    const counted = runs.some((run) => run.passed + run.failed + run.skipped > 0);
    const rows = own
      .filter(({ name }) => counted || !["passed", "failed", "skipped"].includes(name))
      .map((trend) => [`  ${trend.name}`, ...trend.values.map(figure), change(trend)]);
    lines.push(alignColumns([[suite, ...commits, "change"], ...rows]), "");
  }
  const regressions = trends.filter((trend) => trend.regressed);
  for (const { suite, name, baseline, values } of regressions) {
    lines.push(`REGRESSION ${suite}: ${name} went from ${figure(baseline!)} to ${figure(values.at(-1)!)}`);
  }
  if (regressions.length === 0) lines.push("No regression.");
  for (const { condition, holds } of gates) lines.push(`${holds ? "Gate holds" : "GATE FAILED"}: ${condition}`);
  return printable(`${lines.join("\n")}\n`);
}
