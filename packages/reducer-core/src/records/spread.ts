/** Finds the numbers that lie far from the rest of their field, by quantiles, which the outliers cannot move. */

/** Enough for steady deciles, and quick to read. */
const SAMPLE_SIZE = 100;
/** How many times the width of the middle 80% a value must lie outside it. Skewed data such as prices stays inside. */
const FENCE = 3;
/** The most extreme values kept at each end. */
const MOST_EACH_END = 6;

/** Every member is an index into the values. */
export interface Spread {
  least: number;
  most: number;
  outliers: number[];
}

export function spreadOf(values: Float64Array): Spread {
  const size = Math.min(values.length, SAMPLE_SIZE);
  const sample = new Float64Array(size);
  for (let at = 0; at < size; at++) sample[at] = values[Math.floor((at * values.length) / size)]!;
  sample.sort();
  const [low, high] = [sample[Math.floor(size * 0.1)]!, sample[Math.ceil(size * 0.9) - 1]!];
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
    if (value < low - reach || (value < 0 && low >= 0) || (value === 0 && low > 15)) below.push(at);
    else if (value > high + reach) above.push(at);
  }
  if (below.length + above.length === 0) return { least, most, outliers: [] };
  below.sort((a, b) => values[a]! - values[b]!);
  above.sort((a, b) => values[b]! - values[a]!);
  return { least, most, outliers: [...below.slice(0, MOST_EACH_END), ...above.slice(0, MOST_EACH_END)] };
}

/** Whether the values rise or fall, and never turn. */
export function isSorted(values: Float64Array): boolean {
  const way = values[values.length - 1]! - values[0]!;
  for (let at = 1; at < values.length; at++) if (!((values[at]! - values[at - 1]!) * way >= 0)) return false;
  return way !== 0;
}
