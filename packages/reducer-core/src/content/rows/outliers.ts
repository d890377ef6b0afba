/** Finds the numbers that lie far from the rest of their column, by quantiles, which the outliers cannot move. */
import type { Cells } from "./kinds.js";

/** Enough for steady deciles, and quick to sort. */
const SAMPLE_SIZE = 200;
/** How many times the width of the middle 80% a value must lie outside it. Skewed data such as prices stays inside. */
const FENCE = 3;
/** The most extreme values kept at each end. */
const MOST_EACH_END = 6;

export interface Spread {
  least: number;
  most: number;
  outliers: number[];
}

/** Describes a column that is nearly all numbers. Every result is a cell. */
export function spreadOf(source: Cells, cells: readonly number[]): Spread | undefined {
  const numeric: number[] = [];
  const values: number[] = [];
  let others = 0;
  for (const cell of cells) {
    const value = leadingNumber(source.text, source.bounds[cell]!, source.bounds[cell + 1]!);
    if (!Number.isNaN(value)) {
      numeric.push(cell);
      values.push(value);
    } else if (++others > cells.length / 4) return undefined;
  }
  const sample = new Float64Array(Math.min(values.length, SAMPLE_SIZE));
  for (let at = 0; at < sample.length; at++) sample[at] = values[Math.floor((at * values.length) / sample.length)]!;
  sample.sort();
  const low = sample[Math.floor(sample.length * 0.1)]!;
  const high = sample[Math.ceil(sample.length * 0.9) - 1]!;
  const reach = (high - low) * FENCE;

  const below: number[] = [];
  const above: number[] = [];
  let least = 0;
  let most = 0;
  for (let at = 0; at < values.length; at++) {
    const value = values[at]!;
    if (value < values[least]!) least = at;
    if (value >= values[most]!) most = at;
    // A negative amount among positive ones is odd however near it lies, and so is a zero far below the usual range.
    if (value < low - reach || (value < 0 && low >= 0) || (value === 0 && low > 100)) below.push(at);
    else if (value > high + reach) above.push(at);
  }
  below.sort((a, b) => values[a]! - values[b]!);
  above.sort((a, b) => values[b]! - values[a]!);
  const outliers = [...below.slice(0, MOST_EACH_END), ...above.slice(0, MOST_EACH_END)].map((at) => numeric[at]!);
  return { least: numeric[least]!, most: numeric[most]!, outliers };
}

/** The value of a decimal that is the whole cell or is followed by a percent sign or a remark, as in `7 (2m ago)`. */
function leadingNumber(text: string, start: number, end: number): number {
  const negative = text.charCodeAt(start) === 45;
  const first = negative ? start + 1 : start;
  let value = 0;
  let scale = 0;
  let at = first;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 && code <= 57) {
      value = value * 10 + code - 48;
      scale *= 10;
    } else if (code === 46 && scale === 0) scale = 1;
    else if (code === 37 || (code === 32 && text.charCodeAt(at + 1) === 40)) break;
    else return at > first && (code | 32) === 101 ? Number(text.slice(start, end)) : NaN;
  }
  return at === first ? NaN : (negative ? -value : value) / (scale || 1);
}
