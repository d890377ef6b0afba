/** How much room a stretch has, and which of its records stay in it. Sizes are characters, which cost nothing to count. */

import type { ReduceContext } from "../context.js";
import { choose, type Records } from "../fit.js";
import type { Lines } from "../text/lines.js";
import { sampleTokens } from "../text/tokens.js";
import { MARK_SIZE, type Parts } from "./parts.js";

/** The agent asked for this content, and one missing name costs a whole fetch, so the budget is stretched for it. */
const TOLERANCE = 1.5;
/** The budgets of a table, whose odd rows can be singled out, so that it needs less of that tolerance. */
export const ROW_BUDGETS = 0.75;
/** Characters for a token: of values without their padding, until a view has been measured, and of plain prose. */
const DENSITY = { usual: 2.6, most: 5 };

/** A stretch gets more than its share of the budget, since the rest may fold well, and never so little that nothing useful fits. */
export const shareOf = (size: number, { text }: Lines): number => Math.max(0.25, Math.sqrt(size / text.length));

export interface Choice extends Omit<Records, "size"> {
  size(record: number): number;
  /** Every gap between shown records gets a mark. */
  marksGaps?: boolean;
  /** The room for filler, where that is routine and goes within the budget too. */
  routine?: number | undefined;
}

export class Room {
  /** Whether the stretch, as the tool printed it, is over its share of the budget. */
  readonly isOver: boolean;
  /** A view that passes this many characters cannot fit, and need not be written to its end. */
  readonly ceiling: number;
  private readonly tokens: number;
  private density = DENSITY.usual;

  constructor(
    lines: Lines,
    from: number,
    to: number,
    readonly context: ReduceContext,
    budgets = 1,
  ) {
    const text = lines.slice(from, to);
    const tokens = (): number => (text.length === lines.text.length ? lines.tokens : sampleTokens(text));
    const share = context.budget * shareOf(text.length, lines);
    this.isOver = context.mayFold && text.length > share && tokens() > share * Math.max(1, budgets);
    this.tokens = this.isOver ? share * budgets * TOLERANCE : Infinity;
    this.ceiling = this.tokens * DENSITY.most;
  }

  /** The characters that a view may have before anything is cut. */
  get limit(): number {
    return this.tokens * this.density;
  }

  /** From now on, `limit` is for text that is as dense as this. */
  measure(text: string): void {
    if (this.isOver && text !== "") this.density = Math.min(DENSITY.most, text.length / sampleTokens(text, 5));
  }

  /** Measures a view, and says whether it fits. */
  holds(view: Parts | string): boolean {
    const text = this.isOver ? view.toString() : "";
    this.measure(text);
    return text.length <= this.limit;
  }

  /** Has 1 for each record that stays: all if they fit `limit`, and otherwise the best, up to the budget. */
  keep(choice: Choice, limit: number = this.limit): Uint8Array {
    const { count, size, marksGaps, routine } = choice;
    let total = 0;
    for (let record = 0; record < count; record++) total += size(record);
    if (total <= (routine ?? limit)) return new Uint8Array(count).fill(1);
    const target = Math.min(limit, total * 2) / TOLERANCE;
    // The more there is of the same, the less a sample can stand in for it. So a view shrinks gently as its input grows.
    const filler = (routine ?? target) * Math.min(1, limit / total) ** 3;
    const sizeAmong = (record: number, kept: Uint8Array): number =>
      size(record) + (marksGaps ? 2 * MARK_SIZE * (1 - (kept[record - 1] ?? 1) - (kept[record + 1] ?? 1)) : 0);
    const most = limit < this.limit / 2 ? limit : 2 * limit;
    return choose({ ...choice, size: sizeAmong }, { target, most, filler }, this.context.intent);
  }
}

/** The runs of records that stay or go together. */
export function* runsOf(kept: Uint8Array): Generator<[from: number, to: number, isKept: boolean]> {
  for (let from = 0, to = 0; from < kept.length; from = to) {
    while (kept[to] === kept[from]) to++;
    yield [from, to, kept[from] === 1];
  }
}

/** The largest share for which the sizes fit in `room`: small ones stay whole and large ones share the rest. */
export function fairShare(sizes: readonly number[], room: number): number {
  let left = room;
  const sorted = new Int32Array(sizes).sort();
  for (let at = 0; at < sorted.length; at++) {
    const size = sorted[at]!;
    if (size * (sizes.length - at) > left) return left / (sizes.length - at);
    left -= size;
  }
  return Infinity;
}
