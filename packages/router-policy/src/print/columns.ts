export const formatCount = (value: number): string => (Math.round(value) || 0).toLocaleString("en-US");
export const percent = (part: number, whole: number): string => `${(whole > 0 ? (100 * part) / whole : 0).toFixed(1)}%`;
/** An amount under 10 cents has up to four decimals, so that it does not read as nothing. */
export const formatDollars = (amount: number): string =>
  (amount || 0).toLocaleString("en-US", {
    style: "currency",
    currency: "USD",
    maximumFractionDigits: Math.abs(amount) < 0.1 ? 4 : 2,
  });
/** In the machine's time zone, to the minute. */
export const formatTime = (at: number): string => new Date(at).toLocaleString("sv-SE").slice(0, 16);
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : plural}`;

/** Rows as lines of text: names in the first `names` columns, at the left, and figures in the others, at the right. */
export function alignColumns(rows: readonly (readonly string[])[], names = 1): string {
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  const padded = (cell: string, at: number): string =>
    at >= names ? cell.padStart(widths[at]!) : cell.padEnd(widths[at]!);
  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}
