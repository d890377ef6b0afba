/** Columns that have an order. Each function marks the cells at its ends, and returns its range if it is of that sort. */

import { Rank } from "../../fit.js";
import { isSorted, spreadOf } from "../../records/spread.js";
import { Code, isDigit } from "../../text/code.js";
import { endOfMatch, standsAt } from "../../text/match-at.js";
import { counted } from "../parts.js";
import type { Mark } from "./kinds.js";
import { type Cells, cellText } from "./kinds.js";

/** Whoever lists versions wants about this many of the newest, and whoever sorts by size so many of the largest. */
const TOP = 20;
const LARGEST = 100;
const MOST_UNREAD = 6;
/** A comma between thousands. */
const THOUSANDS = /,\d{3}(?!\d)/y;
/** The end of a cell or a line: three numbers, or two after a `v`, and perhaps the name of a prerelease. */
export const VERSION: RegExp =
  /(?<![\d.])(?:v(?=\d+\.\d)|(?=\d+\.\d+\.\d))(\d+)\.(\d+)(?:\.(\d+))?([-+a-z][\w.+-]*)?(?:\^\{\}|")?$/;

export function markNumbers(source: Cells, cells: readonly number[], mark: Mark): string | undefined {
  const { codes, bounds } = source;
  const count = cells.length;
  let values: Float64Array | undefined;
  const others: number[] = [];
  for (let at = 0; at < count; at++) {
    const cell = cells[at]!;
    const quote = Number(codes[bounds[cell]!]! === Code.quote);
    const value = leadingNumber(source, bounds[cell]! + quote, bounds[cell + 1]! - quote);
    if (!Number.isNaN(value)) {
      values ??= new Float64Array(count);
      values[at - others.length] = value;
    } else if (others.push(cell) > count / 4) return undefined;
  }
  const isOther = new Set(others);
  const numeric = others.length === 0 ? cells : cells.filter((cell) => !isOther.has(cell));
  values = values!.subarray(0, numeric.length);
  // A cell such as `5GB` or `$12` among plain numbers may lie outside their range.
  const unread = others.filter((cell) => /\d/.test(cellText(source, cell)));
  for (const cell of unread.slice(0, MOST_UNREAD)) mark(cell, Rank.rare);
  const { least, most, outliers } = spreadOf(values);
  for (const at of outliers) mark(numeric[at]!, Rank.rare);
  for (const at of [least, most]) mark(numeric[at]!, Rank.example);
  // Ids and times rise or fall too, but evenly: their middle one is not far below their largest.
  if (values[most]! > 3 * Math.abs(values[values.length >> 1]!) && isSorted(values)) {
    const largest = values[0]! > values.at(-1)! ? numeric.slice(0, LARGEST) : numeric.slice(-LARGEST).reverse();
    for (const [at, cell] of largest.entries()) mark(cell, at < TOP ? Rank.edge : Rank.rare);
  }
  const rest = unread.length > 0 ? `, ${counted(unread.length, "other value")}` : "";
  return `${cellText(source, numeric[least]!)} to ${cellText(source, numeric[most]!)}${rest}`;
}

/** Tools sort versions as text, which puts the newest anywhere. The newest stay, and the last release of each series. */
export function markVersions(source: Cells, cells: readonly number[], mark: Mark): string | undefined {
  const versions: Array<{ cell: number; series: number; order: number; isRelease: boolean }> = [];
  const names = new Set<string>();
  for (const [at, cell] of cells.entries()) {
    const match = VERSION.exec(cellText(source, cell).slice(0, 200));
    if (!match && at - versions.length > Math.min(TOP + versions.length, cells.length / 4)) return undefined;
    if (!match) continue;
    const series = Number(match[1]) * 1e4 + Number(match[2]);
    versions.push({
      cell,
      series,
      order: series * 1e5 + Number(match[3] ?? 0) - (match[4] ? 0.5 : 0),
      isRelease: !match[4],
    });
    names.add(match.input.slice(0, match.index));
  }
  // The versions of many packages have no newest.
  if (names.size > versions.length / 4) return undefined;
  versions.sort((a, b) => b.order - a.order);
  let series = -1;
  for (const [at, version] of versions.entries()) {
    const isLast = version.isRelease && version.series !== series;
    if (at < TOP || isLast) mark(version.cell, at < TOP || series < 0 ? Rank.edge : Rank.example);
    if (isLast) series = version.series;
  }
  return `${cellText(source, versions.at(-1)!.cell)} to ${cellText(source, versions[0]!.cell)}`;
}

/** The value of a decimal that is the whole cell or is followed by a percent sign or a remark, as in `7 (2m ago)`. */
function leadingNumber({ text, codes }: Cells, start: number, end: number): number {
  const first = codes[start]! === Code.minus ? start + 1 : start;
  let value = 0;
  let scale = 0;
  let at = first;
  for (; at < end; at++) {
    const code = codes[at]!;
    if (isDigit(code)) {
      value = value * 10 + code - Code.zero;
      scale *= 10;
    } else if (code === Code.stop && scale === 0) scale = 1;
    else if (code === Code.comma && at > first && at + 3 < end && endOfMatch(THOUSANDS, text, at) >= 0) continue;
    else if (code === Code.percent || standsAt(codes, at, " (")) break;
    else return at > first && (code | Code.space) === Code.e ? Number(text.slice(start, end)) : NaN;
  }
  return at === first ? NaN : (first > start ? -value : value) / (scale || 1);
}
