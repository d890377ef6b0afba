export const formatCount = (value: number): string => (Math.round(value) || 0).toLocaleString("en-US");
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : plural}`;

/** Rows as lines of text: names in the first column, at the left, and figures in the others, at the right. */
export function alignColumns(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  const padded = (cell: string, at: number): string => (at ? cell.padStart(widths[at]!) : cell.padEnd(widths[at]!));
  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}
