/**
 * Finds the stretches of a view that earlier views hold, the way LZ77 does: at each row, take the longest match among
 * the latest places that have this row, and go on after it. One pass over the earlier rows, and a bounded number of
 * tries for each new one.
 */

/** Rows `from` up to `to` equal those from `at` on in the earlier view `source`. */
export interface Match {
  from: number;
  to: number;
  source: number;
  at: number;
}

/** Places to try for a row. A row that has more, such as a blank line, is a poor start for a match anyway. */
const MAX_PLACES = 16;
/** Earlier rows to look through. No model's context holds more. */
const MAX_LOOKBACK = 200_000;
/** A shorter match is taken only where no longer one starts inside it: it is likely to be chance. */
const SURE_ROWS = 4;

export function findMatches(keys: readonly string[], earlier: readonly (readonly string[])[]): Match[] {
  const places = new Map<string, [source: number, at: number][]>(keys.map((key) => [key, []]));
  for (let source = earlier.length - 1, seen = 0; source >= 0 && seen < MAX_LOOKBACK; source--) {
    const rows = earlier[source]!;
    seen += rows.length;
    for (let at = 0; at < rows.length; at++) {
      const list = places.get(rows[at]!);
      if (list && list.length < MAX_PLACES) list.push([source, at]);
    }
  }

  const matches: Match[] = [];
  const longestAt = (from: number): Match | undefined => {
    let best: Match | undefined;
    for (const [source, at] of places.get(keys[from]!) ?? []) {
      const rows = earlier[source]!;
      let to = from + 1;
      while (to < keys.length && keys[to] === rows[at + to - from]) to++;
      // Of equals, stay with the source of the last match, so that the view reads as a diff against one result.
      if (!best || to > best.to || (to === best.to && best.source !== source && source === matches.at(-1)?.source)) {
        best = { from, to, source, at };
      }
    }
    return best;
  };
  for (let from = 0; from < keys.length; ) {
    const match = longestAt(from);
    const outdone = match && match.to - from < SURE_ROWS && (longestAt(from + 1)?.to ?? 0) > match.to;
    if (match && !outdone) matches.push(match);
    from = match && !outdone ? match.to : from + 1;
  }
  return matches;
}
