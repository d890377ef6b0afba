import type { BillTotals, StatsReport } from "@pith/fixture-schema";
import { alignColumns, counted, formatCount, formatDollars, formatTime, percent } from "@pith/router-policy/print";

/** `pith inspect` and the JSON have the rest. */
const LATEST = 10;
/** Enough to tell a user's conversations apart. */
const ID_DIGITS = 8;

export const shortId = (conversation: string): string => conversation.slice(0, ID_DIGITS);

const hasPrices = ({ requests, unpriced }: BillTotals): boolean => requests > unpriced;

/** What Pith did to a bill, in one sentence. */
export function billLine(totals: BillTotals): string {
  const { requests, unpriced, dollars, dollarsWithout, saved } = totals;
  const [verb, share] = [saved < 0 ? "added" : "saved", percent(Math.abs(saved), 1)];
  if (!hasPrices(totals))
    return `${verb} about ${share} ${saved < 0 ? "to" : "of"} the bill for ${counted(requests, "request")}, whose prices are unknown`;
  const change = `${formatDollars(Math.abs(dollarsWithout - dollars))} (${share})`;
  return `${verb} about ${change}: ${counted(requests - unpriced, "request")} cost ${formatDollars(dollars)}, against ${formatDollars(dollarsWithout)} without Pith`;
}

export function harmLine({ requests, retired, fetches, rereads }: BillTotals): string {
  const rate = (count: number): string => ((100 * count) / requests).toFixed(1);
  const ofRetired = retired > 0 ? `, or ${percent(rereads, retired)} of ${counted(retired, "retired result")}` : "";
  return `Charged: ${counted(fetches, "fetch", "fetches")} (${rate(fetches)} in 100 requests) and ${counted(rereads, "reread")} of retired text (${rate(rereads)} in 100${ofRetired}).`;
}

export const BILL_HEADINGS = ["without Pith", "paid", "saved", "share saved"];

export function billCells(totals: BillTotals): string[] {
  const { dollars, dollarsWithout, saved } = totals;
  const amounts = [dollarsWithout, dollars, dollarsWithout - dollars];
  return [...amounts.map((amount) => (hasPrices(totals) ? formatDollars(amount) : "?")), percent(saved, 1)];
}

/** The lines of each section. */
export function billSections({ total, hosts, days, conversations, withoutUsage }: StatsReport["bill"]): string[][] {
  if (total.requests === 0) return [["No model's usage is on record, so the saving is not known in money."]];
  const table = <Row extends BillTotals>(
    headings: string[],
    rows: Row[],
    namesOf: (row: Row) => string[],
  ): string[] => {
    const cells = rows.map((row) => [...namesOf(row), formatCount(row.requests), ...billCells(row)]);
    return rows.length > 0
      ? [alignColumns([[...headings, "requests", ...BILL_HEADINGS], ...cells], headings.length)]
      : [];
  };
  const summary = [
    `Pith ${billLine(total)}.`,
    "That is from the usage in the models' replies, at list prices.",
    harmLine(total),
    total.unpriced > 0 &&
      `No prices are known for the model of ${counted(total.unpriced, "request")}: give them under "models" in the config.`,
    withoutUsage > 0 && `It leaves out ${counted(withoutUsage, "request")} whose usage is not on record.`,
  ];
  return [
    summary.filter((line) => line !== false),
    table(["Host"], hosts, ({ name }) => [name]),
    table(["Day"], days, ({ name }) => [name]),
    table(["Conversation", "host", "latest request"], conversations.slice(0, LATEST), ({ name, host, at }) => [
      shortId(name),
      host,
      formatTime(at),
    ]),
  ];
}
