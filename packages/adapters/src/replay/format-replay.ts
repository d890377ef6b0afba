import { alignColumns, counted, formatCount } from "@pith/router-policy/print";
import type { LoggedModel, ReplayGroup, ReplayReport } from "./report.js";

/** The groups that fit on a screen with the rest of the report. */
const MAX_GROUPS = 12;

export const percent = (part: number, whole: number): string => `${(whole > 0 ? (100 * part) / whole : 0).toFixed(1)}%`;
const dollars = (amount: number): string => amount.toLocaleString("en-US", { style: "currency", currency: "USD" });

export function formatReplay(report: ReplayReport): string {
  const models = modelRows(report);
  const sections = [
    alignColumns(groupRows(report)),
    ...(models.length > 0 ? [alignColumns(models)] : []),
    [headline(report), ...notes(report)].join("\n"),
  ];
  return `${sections.join("\n\n")}\n`;
}

export function headline({ billBefore, billAfter, steps, conversations }: ReplayReport): string {
  const change = `${billAfter > billBefore ? "risen" : "fallen"} by ${percent(Math.abs(billBefore - billAfter), billBefore)}`;
  return `The bill for ${counted(steps, "request")} in ${counted(conversations, "conversation")} would have ${change}.`;
}

export function notes(report: ReplayReport): string[] {
  const { steps, pricedAs, batches, estimatedSteps, copiedSteps, branchSteps } = report;
  const recoveries = report.recoveries + report.recoveriesOfRetired;
  const branches =
    branchSteps > 0 ? `, and ${formatCount(branchSteps)} of short forks, which count in dollars only` : "";
  const prices =
    pricedAs.length > 0
      ? `today's prices of ${pricedAs.join(" and ")}, whatever model a log names`
      : "usual prices, since no model is named";
  return [
    `That is at ${prices}.`,
    `It includes ${counted(batches, "rewrite")} of the cache and ${counted(recoveries, "recovery", "recoveries")} (${percent(recoveries, steps)} of requests).`,
    `The context would have been ${percent(report.contextAfter, report.contextBefore)} of its size.`,
    estimatedSteps > 0 &&
      `No usage is logged for ${counted(estimatedSteps, "request")}: only their text is priced, which overstates the share saved.`,
    copiedSteps > 0 && `It leaves out ${counted(copiedSteps, "request")} that another file has too${branches}.`,
    report.limits,
  ].filter((line) => line !== false);
}

export function groupRows({ groups, billAfter }: ReplayReport): string[][] {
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
  return [
    ["In tokens of plain input", "bill", "with Pith", "share", "results", "as views"],
    ...groups.slice(0, MAX_GROUPS).map((group) => row(group.name, [group])),
    ...(rest.length > 0 ? [row(counted(rest.length, "other"), rest)] : []),
    row("all", groups),
  ];
}

/** Nothing if no log has usage. */
export function modelRows({ models }: ReplayReport): string[][] {
  const row = (name: string, members: readonly LoggedModel[]): string[] => {
    const sum = (key: Exclude<keyof LoggedModel, "name">) =>
      members.reduce((total, model) => total + (model[key] ?? 0), 0);
    const [before, after] = [sum("dollarsBefore"), sum("dollarsAfter")];
    const money = members.some(isPriced)
      ? [dollars(before), dollars(after), percent(before - after, before)]
      : ["no price"];
    return [name, formatCount(sum("steps")), ...money];
  };
  const priced = models.filter(isPriced);
  if (models.length === 0) return [];
  return [
    ["At each logged model's prices", "requests", "bill", "with Pith", "saved"],
    ...models.map((model) => row(model.name, [model])),
    ...(priced.length > 1 ? [row(priced.length < models.length ? "all with a price" : "all", priced)] : []),
  ];
}

const isPriced = ({ dollarsBefore }: LoggedModel): boolean => dollarsBefore !== undefined;
