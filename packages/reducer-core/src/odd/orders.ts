/** Columns that have an order: numbers, of which those far from the rest stand out, and versions, of which the newest do. */
import { Rank } from "../fit.js";
import { groupBy } from "../group-by.js";
import { Code, isDigit } from "../text/code.js";
import { endOfMatch, sameText } from "../text/match-at.js";
import { type Cells, cellText, type Mark } from "./cells.js";

/** Enough for steady deciles, and quick to read. */
const SAMPLE_SIZE = 50;
/** How many times the width of the middle 80% a value must lie outside it. Skewed data such as prices stays inside. */
const FENCE = 3;
/** The outliers at each end, and the cells that are no numbers, that are marked. */
const MOST_MARKED = 6;
/** A measurement that moves one way by less than this share, as an uptime does, has no odd value. */
const DRIFT = 0.05;
/** A double holds so many digits exactly. */
const EXACT_DIGITS = 15;
/** Whoever lists versions wants about this many of the newest. Fewer of one name are no list of its versions. */
const VERSIONS = { newest: 20, least: 8, sampled: 16 };
const THOUSANDS = /,\d{3}(?!\d)/y;
const EXPONENT = /[eE][-+]?\d{1,3}(?![^\W_])/y;
/** The end of a cell or a line: three numbers, or two after a `v`, and perhaps the name of a prerelease. */
export const VERSION: RegExp =
  /(?<![\d.])(?:v(?=\d+\.\d)|(?=\d+\.\d+\.\d))(\d+)\.(\d+)(?:\.(\d+))?([-+a-z][\w.+-]*)?(?:\^\{\}|")?$/;

export interface Numbers {
  /** The cells that are numbers, and their values. */
  cells: readonly number[];
  values: Float64Array;
  /** The cells of the extremes. */
  least: number;
  most: number;
  /** The other cells that have a digit, as `5GB` among plain numbers. They may lie outside the range. */
  unread: number;
  isSorted: boolean;
  drifts: boolean;
}

/** Finds outliers by quantiles, which they cannot move. Nothing unless most cells are numbers, all with one unit. */
export function markNumbers(source: Cells, all: readonly number[], mark: Mark): Numbers | undefined {
  const { codes, bounds } = source;
  const middle = all.length >> 1;
  const mayBeNumber = (cell: number): boolean =>
    isDigit(codes[bounds[cell]!]!) || isDigit(codes[bounds[cell]! + 1]!) || isDigit(codes[bounds[cell]! + 2]!);
  if (![1, middle - 1, middle, all.length - 1].some((at) => mayBeNumber(all[at]!))) return undefined;
  const others: number[] = [];
  let count = 0;
  const reader = new NumberReader(source);
  let values: Float64Array | undefined;
  // The usual unit is that of the middle cell, unless it is the odd one.
  reader.takeUnitOf(all[middle]!);
  if (Number.isNaN(reader.read(all[middle - 1]!) + reader.read(all[middle + 1]!))) reader.takeUnitOf(all[1]!);
  for (const cell of all) {
    const value = reader.read(cell);
    if (!Number.isNaN(value)) {
      values ??= new Float64Array(all.length);
      values[count++] = value;
    } else if (others.push(cell) > Math.min(all.length / 4, count + MOST_MARKED * 4)) return undefined;
  }
  if (!values) return undefined;
  const isOther = others.length > 0 ? new Set(others) : undefined;
  const cells = isOther ? all.filter((cell) => !isOther.has(cell)) : all;
  if (others.length > 0) values = values.subarray(0, count);
  const unread = others.filter((cell) => /\d/.test(cellText(source, cell)));
  for (const cell of (others.length > MOST_MARKED ? unread : others).slice(0, MOST_MARKED)) mark(cell, Rank.rare, cell);

  let least = 0;
  let most = 0;
  for (let at = 0; at < values.length; at++) {
    if (values[at]! < values[least]!) least = at;
    if (values[at]! >= values[most]!) most = at;
  }
  const sorted = isSorted(values);
  const drifts = sorted && !Number.isInteger(values[0]) && Math.abs(values.at(-1)! / values[0]! - 1) < DRIFT;
  if (!drifts) for (const at of outliersOf(values)) mark(cells[at]!, Rank.rare, cells[at]);
  return { cells, values, least: cells[least]!, most: cells[most]!, unread: unread.length, isSorted: sorted, drifts };
}

function outliersOf(values: Float64Array): number[] {
  const size = Math.min(values.length, SAMPLE_SIZE);
  const sample = new Float64Array(size);
  for (let at = 0; at < size; at++) sample[at] = values[Math.floor((at * values.length) / size)]!;
  const tenth = Math.max(1, Math.floor(size / 10));
  const low = sample.sort()[tenth]!;
  const high = sample[size - 1 - tenth]!;
  const reach = (high - low) * FENCE;
  const [below, above]: [number[], number[]] = [[], []];
  for (let at = 0; at < values.length; at++) {
    const value = values[at]!;
    // A negative amount among positive ones is odd however near it lies, and so is a zero far below the usual range.
    if (value < low - reach || (value < 0 && low >= 0) || (value === 0 && low > 15)) below.push(at);
    else if (value > high + reach) above.push(at);
  }
  below.sort((a, b) => values[a]! - values[b]!);
  above.sort((a, b) => values[b]! - values[a]!);
  return [...below.slice(0, MOST_MARKED), ...above.slice(0, MOST_MARKED)];
}

/** Whether the values rise or fall, and never turn. */
export function isSorted(values: Float64Array): boolean {
  const way = values[values.length - 1]! - values[0]!;
  for (let at = 1; at < values.length; at++) if (!((values[at]! - values[at - 1]!) * way >= 0)) return false;
  return way !== 0;
}

/** Reads a decimal, in quotes or not, that is followed by the column's unit or by a remark, as in `7 (2m ago)`. */
class NumberReader {
  private unit = 0;
  private unitLength = 0;
  /** Where the digits that were read last end. */
  private stop = 0;

  constructor(private readonly source: Cells) {}

  takeUnitOf(cell: number): void {
    this.read(cell);
    const unit = /^(?:[A-Za-zµ%]{0,3}"?$)/.exec(this.source.text.slice(this.stop, this.source.bounds[cell + 1]));
    [this.unit, this.unitLength] = [this.stop, unit?.[0].length ?? 0];
  }

  read(cell: number): number {
    const { text, codes, bounds } = this.source;
    const end = bounds[cell + 1]!;
    const start = bounds[cell]! + Number(codes[bounds[cell]!] === Code.quote);
    const first = codes[start] === Code.minus ? start + 1 : start;
    let value = 0;
    let scale = 0;
    let at = first;
    for (; at < end; at++) {
      const code = codes[at]!;
      if (isDigit(code)) {
        value = value * 10 + code - Code.zero;
        scale *= 10;
      } else if (code === Code.stop && scale === 0) scale = 1;
      else if (code !== Code.comma || at === first || at + 3 >= end || endOfMatch(THOUSANDS, text, at) < 0) break;
    }
    value = (first > start ? -value : value) / (scale || 1);
    if (at < end && (codes[at]! | Code.space) === Code.e && endOfMatch(EXPONENT, text, at) >= 0) {
      at = EXPONENT.lastIndex;
      value = Number(text.slice(start, at));
    }
    this.stop = at;
    if (at === first || (scale === 0 && at - first > EXACT_DIGITS)) return NaN;
    const hasUnit = end - at === this.unitLength && sameText(codes, at, this.unit, this.unitLength);
    return hasUnit || (at < end && text.startsWith(" (", at)) ? value : NaN;
  }
}

/** Tools sort versions as text, which puts the newest anywhere. The newest stay, those of each major version too, and then the last release of each series. */
export function markVersions(source: Cells, cells: readonly number[], mark: Mark): string | undefined {
  const matchAt = (at: number): RegExpExecArray | null => VERSION.exec(cellText(source, cells[at]!).slice(0, 200));
  const step = Math.ceil(cells.length / VERSIONS.sampled);
  let at = cells.length < VERSIONS.least ? -1 : cells.length - 1;
  while (at >= 0 && !(cellText(source, cells[at]!).includes(".") && matchAt(at))) at -= step;
  if (at < 0) return undefined;
  const all = cells.flatMap((cell, at) => {
    const match = matchAt(at);
    if (!match) return [];
    const series = Number(match[1]) * 1e4 + Number(match[2]);
    const order = series * 1e5 + Number(match[3] ?? 0) - (match[4] ? 0.5 : 0);
    return { cell, series, order, isRelease: !match[4], name: match.input.slice(0, match.index) };
  });
  // The versions of many packages have no newest, and nor has a setting that most records share.
  const lists = groupBy(all, ({ name }) => name).filter(
    (list) => new Set(list.map(({ order }) => order)).size >= Math.max(VERSIONS.least, list.length / 4),
  );
  for (const list of lists) {
    let series = -1;
    for (const [at, version] of list.sort((a, b) => b.order - a.order).entries()) {
      const isLast = version.isRelease && version.series !== series;
      const isNewest =
        at < VERSIONS.newest / lists.length ||
        (isLast && Math.floor(series / 1e4) !== Math.floor(version.series / 1e4));
      if (isNewest || isLast) mark(version.cell, isNewest ? Rank.edge : Rank.example);
      if (isLast) series = version.series;
    }
  }
  const [only] = lists;
  return only?.length === all.length
    ? `${cellText(source, only.at(-1)!.cell)} to ${cellText(source, only[0]!.cell)}`
    : undefined;
}
