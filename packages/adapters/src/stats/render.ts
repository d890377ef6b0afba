import type { StatsReport, StatsTotals } from "@pith/fixture-schema";
import { counted, formatCount } from "@pith/router-policy/print";

/** With the columns before it, a bar ends within 80. */
const BAR_WIDTH = 30;

const share = ({ saved, before }: StatsTotals): string => `${before ? Math.round((100 * saved) / before) : 0}%`;

/** The report for a terminal. */
export function renderStats(report: StatsReport): string {
  const { total, uncovered, mostFetched, unreadable } = report;
  const { retirement } = total;
  const retires = retirement.requests + retirement.fetches > 0;
  const skipped = unreadable ? [`${counted(unreadable, "record")} could not be read.`] : [];
  if (total.results + total.fetches === 0 && !retires)
    return `${["No results are on record.", ...skipped].join("\n")}\n`;
  const sections = [
    [`Saved about ${formatCount(total.net)} tokens. All token counts are estimates.`],
    [
      `Views saved ${formatCount(total.saved)}, ${share(total)} of what the hosts would have delivered`,
      ...table([
        ["without Pith", formatCount(total.before), `in ${counted(total.results, "result")}`],
        ["with Pith", formatCount(total.after), `footers included, ${formatCount(total.shrunk)} shrunk`],
        ["fetched back", formatCount(total.fetched), `in ${counted(total.fetches, "fetch", "fetches")}`],
      ]),
    ],
    retires ? retirementLines(retirement) : [],
    chart("Saved by day", report.days),
    chart("Saved by family", report.families),
    chart("Saved by host", report.hosts),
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
  return titled(`Retirement saved ${formatCount(saved)}, in tokens at the price of plain input`, [
    ["not read again", formatCount(reads), `in ${counted(requests, "request")}`],
    ["cache rewritten", formatCount(rewrites), `in ${counted(batches, "batch", "batches")}`],
    ["fetched back", formatCount(fetchCost), `in ${counted(fetches, "fetch", "fetches")}`],
  ]);
}

function chart(title: string, rows: StatsReport["days"]): string[] {
  const most = rows.reduce((max, row) => Math.max(max, row.net), 1);
  const bar = (saved: number): string => "█".repeat(Math.ceil((BAR_WIDTH * Math.max(saved, 0)) / most));
  // Retirement saves on every request, so it is no share of what the results held.
  const shareOf = (row: StatsTotals): string => (row.net === row.saved ? share(row) : "");
  return titled(
    title,
    rows.map((row) => [row.name, formatCount(row.net), `${shareOf(row).padStart(4)}  ${bar(row.net)}`]),
  );
}

type Cells = [name: string, figure: string, rest: string];

const titled = (title: string, rows: Cells[]): string[] => (rows.length > 0 ? [title, ...table(rows)] : []);

function table(rows: Cells[]): string[] {
  const width = (column: 0 | 1): number => rows.reduce((max, row) => Math.max(max, row[column].length), 0);
  const [names, figures] = [width(0), width(1)];
  return rows.map(([name, figure, rest]) => `  ${name.padEnd(names)}  ${figure.padStart(figures)}  ${rest}`.trimEnd());
}
