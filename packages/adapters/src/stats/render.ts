import type { StatsReport, StatsTotals } from "@pith/fixture-schema";
import { counted, formatCount } from "@pith/router-policy/print";
import { billSections } from "./render-bill.js";

/** With the columns before it, a bar ends within 80. */
const BAR_WIDTH = 30;

const share = ({ saved, before }: StatsTotals): string => `${before ? Math.round((100 * saved) / before) : 0}%`;

/** The report for a terminal. */
export function renderStats(report: StatsReport): string {
  const { bill, total, uncovered, mostFetched, unreadable } = report;
  const hasViews = total.results + total.fetches > 0;
  const skipped = unreadable ? [`${counted(unreadable, "record")} could not be read.`] : [];
  if (!hasViews && bill.total.requests + bill.retirement.requests + bill.retirement.fetches === 0)
    return `${["No results are on record.", ...skipped].join("\n")}\n`;
  const sections = [
    ...billSections(bill),
    bill.retirement.requests + bill.retirement.fetches > 0 ? retirementLines(bill.retirement) : [],
    titled(
      `Views saved about ${formatCount(total.saved)} tokens, ${share(total)} of what the hosts would have delivered`,
      hasViews
        ? [
            ["without Pith", formatCount(total.before), `in ${counted(total.results, "result")}`],
            ["with Pith", formatCount(total.after), `footers included, ${formatCount(total.shrunk)} shrunk`],
            ["fetched back", formatCount(total.fetched), `in ${counted(total.fetches, "fetch", "fetches")}`],
          ]
        : [],
    ),
    chart("Views' tokens saved by day", report.days),
    chart("Views' tokens saved by family", mostFirst(report.families)),
    chart("Views' tokens saved by host", mostFirst(report.hosts)),
    titled(
      "Programs that no rule covers, by tokens delivered",
      uncovered.map((row) => [row.name, formatCount(row.after), `in ${counted(row.results, "result")}`]),
    ),
    titled(
      "Views fetched most, with the tokens fetched",
      mostFetched.map((row) => [
        row.id,
        formatCount(row.tokens),
        `in ${counted(row.fetches, "fetch", "fetches")} (${row.program ?? row.family})`,
      ]),
    ),
    skipped,
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

function retirementLines({
  requests,
  batches,
  fetches,
  reads,
  rewrites,
  fetchCost,
  saved,
}: StatsTotals["retirement"]): string[] {
  return titled(`Where usage is not on record, retirement saved about ${formatCount(saved)} tokens of plain input`, [
    ["not read again", formatCount(reads), `in ${counted(requests, "request")}`],
    ["cache rewritten", formatCount(rewrites), `in ${counted(batches, "batch", "batches")}`],
    ["fetched back", formatCount(fetchCost), `in ${counted(fetches, "fetch", "fetches")}`],
  ]);
}

const mostFirst = (rows: StatsReport["days"]): StatsReport["days"] => rows.toSorted((a, b) => b.saved - a.saved);

function chart(title: string, all: StatsReport["days"]): string[] {
  const rows = all.filter(({ results, fetches }) => results + fetches > 0);
  const most = rows.reduce((max, row) => Math.max(max, row.saved), 1);
  const bar = (saved: number): string => "█".repeat(Math.ceil((BAR_WIDTH * Math.max(saved, 0)) / most));
  return titled(
    title,
    rows.map((row) => [row.name, formatCount(row.saved), `${share(row).padStart(4)}  ${bar(row.saved)}`]),
  );
}

type Cells = [name: string, figure: string, rest: string];

const titled = (title: string, rows: Cells[]): string[] => (rows.length > 0 ? [title, ...table(rows)] : []);

function table(rows: Cells[]): string[] {
  const width = (column: 0 | 1): number => rows.reduce((max, row) => Math.max(max, row[column].length), 0);
  const [names, figures] = [width(0), width(1)];
  return rows.map(([name, figure, rest]) => `  ${name.padEnd(names)}  ${figure.padStart(figures)}  ${rest}`.trimEnd());
}
