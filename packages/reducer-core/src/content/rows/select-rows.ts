/** Chooses the rows of a long collection to show: both ends, each distinct failure, then the odd rows and examples. */
import { Rank } from "./profile-column.js";

/** From this many rows on, nobody reads every one, so a collection whose output is over budget is cut. */
export const MANY_ROWS = 100;
/** Up to this many failing rows are all shown, alike or not, because each names something else that failed. */
const FEW_FAILURES = 30;
/** Failures may exceed the budget, but not without end. */
const MOST_FAILURES = 200;

export interface RowChoice {
  count: number;
  rank(row: number): number;
  /** Equal for rows that report the same failure. */
  signature(row: number): number;
  /** How many rows to show from the start. */
  head: number;
  /** The most odd rows and examples to show. */
  extras: number;
}

/** The chosen rows, in order. */
export function selectRows({ count, rank, signature, head, extras }: RowChoice): number[] {
  const ranked: number[][] = [[], [], [], []];
  for (let row = 0; row < count; row++) {
    const found = rank(row);
    if (found !== Rank.routine) ranked[found]!.push(row);
  }
  const chosen = new Set([count - 1, ...distinctFailures(ranked[Rank.failure]!, signature)]);
  for (let row = 0; row < Math.min(head, count); row++) chosen.add(row);
  const odd = fromBothEnds(ranked[Rank.odd]!, extras);
  for (const row of [...odd, ...fromBothEnds(ranked[Rank.example]!, extras - odd.length)]) chosen.add(row);
  return [...chosen].sort((a, b) => a - b);
}

/** The first of each kind and, while there is room, its last. */
function distinctFailures(rows: readonly number[], signature: (row: number) => number): readonly number[] {
  if (rows.length <= FEW_FAILURES) return rows;
  const firsts: number[] = [];
  const lasts = new Map<number, number>();
  for (const row of rows) {
    const kind = signature(row);
    if (!lasts.has(kind)) firsts.push(row);
    lasts.set(kind, row);
  }
  return firsts.length <= FEW_FAILURES ? [...firsts, ...lasts.values()] : fromBothEnds(firsts, MOST_FAILURES);
}

function fromBothEnds(rows: readonly number[], most: number): readonly number[] {
  if (rows.length <= most) return rows;
  return [...rows.slice(0, Math.ceil(most / 2)), ...rows.slice(rows.length - Math.floor(most / 2))];
}
