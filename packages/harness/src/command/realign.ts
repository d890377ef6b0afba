/**
 * Mends a line of expected text that no longer fits, and keeps its placeholders. The two lines are cut into words,
 * numbers and signs, and aligned by the cheapest edits, where a placeholder covers what it matches for nothing.
 */
import { fits, PLACEHOLDER, type Values } from "./placeholders.js";

const TOKEN = new RegExp(String.raw`${PLACEHOLDER.source}|\p{L}+|\d+|[^]`, "giu");
const IS_PLACEHOLDER = new RegExp(`^(?!\\\\)${PLACEHOLDER.source}$`, "i");
const ANY_TEXT = ["{{*}}", "{{...}}"];

/** A changed word is cheaper than a lost one, so that it stays checked and does not vanish into a `{{*}}` beside it. */
const [SAME, CHANGED, ADDED_OR_LOST] = [-2, 2, 3];
/** The most tokens that a placeholder other than `ANY_TEXT` is tried on: a number has 7, and a UUID up to 36. */
const LONGEST_VALUE = 40;
/** The table has a cell for each pair of tokens. This allows two lines of some 10,000 characters. */
const MOST_CELLS = 2 ** 24;

export interface Realigned {
  template: string;
  /** The lower, the more alike the two lines are. */
  cost: number;
}

/** `fresh` is the new line as a template without wildcards. Gives nothing if the two lines have nothing in common. */
export function realign(stale: string, fresh: string, values: Values): Realigned | undefined {
  const [old, now] = [stale.match(TOKEN) ?? [], fresh.match(TOKEN) ?? []];
  const width = now.length + 1;
  if ((old.length + 1) * width > MOST_CELLS) return undefined;
  const isPlaceholder = old.map((token) => IS_PLACEHOLDER.test(token));
  const ends = new Map<string, number | undefined>();

  /** Where the longest match of a placeholder from this token ends. */
  function endOf(placeholder: string, from: number): number | undefined {
    const key = placeholder + from;
    if (ends.has(key)) return ends.get(key);
    let end = Math.min(now.length, from + LONGEST_VALUE);
    if (!fits(`${placeholder}{{...}}`, now.slice(from, end).join(""), values)) end = from;
    while (end > from && !fits(placeholder, now.slice(from, end).join(""), values)) end--;
    return ends.set(key, end > from ? end : undefined).get(key);
  }

  /** Each way on from a pair of places: its cost, the places that it leads to, and what it writes. */
  function moves(i: number, j: number): [cost: number, i: number, j: number, text: string][] {
    const [token, next] = [old[i], now[j]];
    if (token === undefined) return [[ADDED_OR_LOST, i, j + 1, next!]];
    if (ANY_TEXT.includes(token)) {
      return next === undefined
        ? [[0, i + 1, j, token]]
        : [
            [0, i, j + 1, ""],
            [0, i + 1, j, token],
          ];
    }
    if (next === undefined) return [[ADDED_OR_LOST, i + 1, j, ""]];
    const end = token === next ? j + 1 : isPlaceholder[i] ? endOf(token, j) : undefined;
    return [
      end === undefined ? [CHANGED, i + 1, j + 1, next] : [SAME, i + 1, end, token],
      [ADDED_OR_LOST, i + 1, j, ""],
      [ADDED_OR_LOST, i, j + 1, next],
    ];
  }

  // What the rest of both lines costs, from each pair of places.
  const rest = new Int32Array((old.length + 1) * width);
  const total = ([cost, i, j]: ReturnType<typeof moves>[number]): number => cost + rest[i * width + j]!;
  const best = (i: number, j: number) => moves(i, j).reduce((a, b) => (total(b) < total(a) ? b : a));
  for (let cell = rest.length - 2; cell >= 0; cell--) rest[cell] = total(best(Math.floor(cell / width), cell % width));

  let [i, j, template, alike] = [0, 0, "", false];
  while (i < old.length || j < now.length) {
    const move = best(i, j);
    [, i, j] = move;
    template += move[3];
    alike ||= move[0] === SAME;
  }
  return alike ? { template, cost: rest[0]! } : undefined;
}
