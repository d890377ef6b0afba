import type { ReplayHost } from "@pith/fixture-schema";
import { alignColumns, counted, formatCount, formatDollars, percent } from "@pith/router-policy/print";
import type { ReplayGroup, ReplayReport } from "./report.js";

export const HOSTS = { "claude-code": "Claude Code", codex: "Codex", other: "Recorded conversation" } as const;

/** The groups that fit on a screen with the rest of the report. */
const MAX_GROUPS = 12;

export function formatReplay(
  report: ReplayReport,
  { breakdown = false }: { breakdown?: boolean | undefined } = {},
): string {
  const tables = breakdown ? [groupRows(report), modelRows(report)].filter(({ length }) => length > 0) : [];
  const sections = [
    ...report.hosts.map((host) => answerFor(host).join("\n  ")),
    [...notes(report), ...(breakdown || report.steps === 0 ? [] : ["--breakdown shows where the bill goes."])].join(
      "\n",
    ),
    ...tables.map((rows) => alignColumns(rows)),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

/** The first line is the answer, and the others say more of it. */
export function answerFor(host: ReplayHost): string[] {
  const { name, conversations, steps, dollarsBefore: before, dollarsAfter: after, saved, setUp, withPith } = host;
  const already = [
    withPith.conversations > 0 && counted(withPith.conversations, "conversation"),
    counted(withPith.steps, "request"),
  ]
    .filter(Boolean)
    .join(" with ");
  const notAgain = `${already} ran through Pith already, so that saving is not counted again. pith stats reports it.`;
  if (steps === 0) return [`${HOSTS[name]}: ${notAgain}`];

  const [verb, share] = [saved < 0 ? "added" : "saved", percent(Math.abs(saved), 1)];
  const isPriced = before !== undefined && after !== undefined;
  const change = isPriced
    ? `${formatDollars(Math.abs(before - after))} (${share}): ${formatDollars(after)} in place of ${formatDollars(before)}`
    : `${share} ${saved < 0 ? "to" : "of"} the bill`;
  const prices = host.pricedAs.length > 0 ? `today's prices of ${host.pricedAs.join(", ")}` : "usual prices";
  const lines = [
    `${HOSTS[name]}: Pith would have ${verb} ${change}.`,
    `That is for ${counted(steps, "request")} in ${counted(conversations, "conversation")}, at ${prices}.`,
  ];
  if (setUp) {
    const { reach, cause, dollarsAtBest, savedAtBest } = setUp;
    const more = isPriced ? `${formatDollars(after - dollarsAtBest!)} more, or ` : "";
    lines.push(
      `On this machine it shrinks ${reach === "nothing" ? "nothing" : "new results only"}, because ${cause}.`,
      savedAtBest > saved
        ? `With the history too, it would have saved ${more}${percent(savedAtBest, 1)} in all.`
        : "With the history too, it would have saved no more.",
    );
  }
  return withPith.steps > 0 ? [...lines, `Another ${notAgain}`] : lines;
}

export function notes(report: ReplayReport): string[] {
  const { steps, batches, estimatedSteps, copiedSteps, branchSteps } = report;
  if (steps === 0) return [];
  const recoveries = report.recoveries + report.recoveriesOfRetired;
  const branches = branchSteps > 0 ? `, and ${formatCount(branchSteps)} of short forks` : "";
  return [
    `That includes ${counted(batches, "rewrite")} of the cache and ${counted(recoveries, "recovery", "recoveries")} (${percent(recoveries, steps)} of requests).`,
    `The context would have been ${percent(report.contextAfter, report.contextBefore)} of its size.`,
    estimatedSteps > 0 &&
      `No usage is logged for ${counted(estimatedSteps, "request")}, so their bill, and the share of it that is saved, is of the text in the file alone. A real bill also has the system prompt, tools and reasoning.`,
    copiedSteps > 0 && `It leaves out ${counted(copiedSteps, "request")} that another file has too${branches}.`,
    report.limits,
  ].filter((line) => line !== false);
}

/** Every figure is a share of the whole bill without Pith, so the last column adds up to the saving. */
export function groupRows({ groups, billBefore }: ReplayReport): string[][] {
  const row = (name: string, members: readonly ReplayGroup[]): string[] => {
    const sum = (key: "billBefore" | "billAfter"): number => members.reduce((total, group) => total + group[key], 0);
    const [before, after] = [sum("billBefore"), sum("billAfter")];
    return [name, ...[before, after, before - after].map((part) => percent(part, billBefore))];
  };
  const dearest = groups.toSorted((a, b) => Math.max(b.billBefore, b.billAfter) - Math.max(a.billBefore, a.billAfter));
  const rest = dearest.splice(MAX_GROUPS);
  if (groups.length === 0) return [];
  return [
    ["Part of the bill", "without Pith", "with Pith", "saved"],
    ...dearest.map((group) => row(group.name, [group])),
    ...(rest.length > 0 ? [row(counted(rest.length, "other"), rest)] : []),
    row("all", groups),
  ];
}

/** Nothing if no log has usage. */
export function modelRows({ models }: ReplayReport): string[][] {
  const rows = models.map(({ name, steps, dollarsBefore: before = 0, dollarsAfter: after = 0 }) => [
    name,
    formatCount(steps),
    ...[before, after].map(formatDollars),
    percent(before - after, before),
  ]);
  return rows.length > 0
    ? [["Model in the log, at the same prices", "requests", "without Pith", "with Pith", "saved"], ...rows]
    : [];
}
