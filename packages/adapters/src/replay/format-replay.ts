import { alignColumns, formatCount } from "../measure/index.js";
import type { ReplayGroup, ReplayReport } from "./replay.js";

/** The groups that fit on a screen with the rest of the report. */
const MAX_GROUPS = 12;

const percent = (part: number, whole: number): string => `${(whole > 0 ? (100 * part) / whole : 0).toFixed(1)}%`;
const counted = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

export function formatReplay(report: ReplayReport): string {
  const { billBefore, billAfter, groups, recoveries, recoveriesOfRetired, stepsWithUsedWords } = report;
  const row = (name: string, members: readonly ReplayGroup[]): string[] => {
    const sum = (key: Exclude<keyof ReplayGroup, "name">) => members.reduce((total, group) => total + group[key], 0);
    const tokens = sum("originalTokens") ? [sum("originalTokens"), sum("viewTokens")].map(formatCount) : [];
    return [
      name,
      formatCount(sum("billBefore")),
      formatCount(sum("billAfter")),
      percent(sum("billAfter"), billAfter),
      ...tokens,
    ];
  };
  const rest = groups.slice(MAX_GROUPS);
  const table = alignColumns([
    ["", "bill", "with Pith", "share", "output tokens", "with Pith"],
    ...groups.slice(0, MAX_GROUPS).map((group) => row(group.name, [group])),
    ...(rest.length > 0 ? [row(counted(rest.length, "other"), rest)] : []),
    row("all", groups),
  ]);
  const change = `${billAfter > billBefore ? "risen" : "fallen"} by ${percent(Math.abs(billBefore - billAfter), billBefore)}`;
  const retired = recoveriesOfRetired > 0 ? `, and ${formatCount(recoveriesOfRetired)} of retired results` : "";
  return `${table}

The bill for ${counted(report.steps, "step")} in ${counted(report.conversations, "conversation")} would have ${change}.
Recoveries, which it includes: ${formatCount(recoveries)} on ${counted(stepsWithUsedWords, "step")} with used words \
(${percent(recoveries, stepsWithUsedWords)})${retired}.
A token costs 1.25 when new, 0.1 from the cache and 5 in a reply.
${report.limits}
`;
}
