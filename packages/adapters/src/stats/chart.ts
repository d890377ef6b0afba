import type { StatsReport } from "@pith/fixture-schema";

/** With the columns before it, a bar ends within 80. */
const BAR_WIDTH = 30;

const count = (value: number): string => Math.round(value).toLocaleString("en-US");
const share = ({ saved, before }: StatsReport["total"]): string =>
  `${before ? Math.round((100 * saved) / before) : 0}%`;
const plural = (value: number, one: string, many = `${one}s`): string => `${count(value)} ${value === 1 ? one : many}`;

/** The report for a terminal. */
export function renderStats(report: StatsReport): string {
  const { total, uncovered, mostFetched, unreadable } = report;
  const skipped = unreadable ? [`${plural(unreadable, "record")} could not be read.`] : [];
  if (total.results + total.fetches === 0) return `${["No results are on record.", ...skipped].join("\n")}\n`;
  const sections = [
    [
      `Saved about ${count(total.saved)} tokens, ${share(total)} of what the hosts would have delivered. All token counts are estimates.`,
      ...table([
        ["without Pith", count(total.before), `in ${plural(total.results, "result")}`],
        ["with Pith", count(total.after), `footers included, ${count(total.shrunk)} shrunk`],
        ["fetched back", count(total.fetched), `in ${plural(total.fetches, "fetch", "fetches")}`],
      ]),
    ],
    chart("Saved by day", report.days),
    chart("Saved by family", report.families),
    chart("Saved by host", report.hosts),
    titled(
      "Programs that no rule covers, by tokens delivered",
      uncovered.map((row) => [row.name, count(row.after), `in ${plural(row.results, "result")}`]),
    ),
    titled(
      "Views fetched most, with the tokens fetched",
      mostFetched.map((row) => [
        row.id,
        count(row.tokens),
        `in ${plural(row.fetches, "fetch", "fetches")} (${row.program ?? row.family})`,
      ]),
    ),
    skipped,
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

function chart(title: string, rows: StatsReport["days"]): string[] {
  const most = rows.reduce((max, row) => Math.max(max, row.saved), 1);
  const bar = (saved: number): string => "█".repeat(Math.ceil((BAR_WIDTH * Math.max(saved, 0)) / most));
  return titled(
    title,
    rows.map((row) => [row.name, count(row.saved), `${share(row).padStart(4)}  ${bar(row.saved)}`]),
  );
}

type Cells = [name: string, figure: string, rest: string];

const titled = (title: string, rows: Cells[]): string[] => (rows.length > 0 ? [title, ...table(rows)] : []);

function table(rows: Cells[]): string[] {
  const width = (column: 0 | 1): number => rows.reduce((max, row) => Math.max(max, row[column].length), 0);
  const [names, figures] = [width(0), width(1)];
  return rows.map(([name, figure, rest]) => `  ${name.padEnd(names)}  ${figure.padStart(figures)}  ${rest}`.trimEnd());
}
