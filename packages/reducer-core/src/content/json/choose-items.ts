/** Which members of a JSON value stay when it has too little room, and how much room each gets. */

import { Rank } from "../../fit.js";
import type { Room } from "../room.js";
import { IDENTIFYING } from "./narrow.js";
import { MOST_FIELDS, type Survey } from "./survey.js";
import type { Tape } from "./tape.js";

/** A cut collection starts with this many records, to show its shape. */
const HEAD_ROWS = 3;
/** The least room for a value that is shown: a mark's for a member, a few lines for an item, a trace for a failure. */
export const LEAST: Record<"member" | "item" | "failure", number> = { member: 80, item: 400, failure: 2400 };
/** The characters of a log's routine entries that are worth reading. */
const ROUTINE_LOG = 2000;

/** What is known while one JSON stretch is written. */
export interface Writing {
  tape: Tape;
  room: Room;
  /** Without it, everything is written. */
  survey: Survey | undefined;
  isLog: boolean;
  /** The containers in which the document breaks off. */
  unclosed: readonly number[];
  /** Lines that are not JSON, by the top-level value that follows them. */
  interruptions: ReadonlyMap<number, string>;
}

/** `width` is that of a row, if the items make a table. */
export function chooseItems(
  writing: Writing,
  items: readonly number[],
  keyed: boolean,
  room: number,
  width: number | undefined,
  isLog: boolean,
): Uint8Array {
  const { tape, survey, interruptions } = writing;
  const ranks = new Uint8Array(items.length);
  const kinds = new Int32Array(items.length);
  const seen = new Map<number, number>();
  for (let index = 0; index < items.length; index++) {
    const node = items[index]!;
    const isEdge = index === items.length - 1 || (keyed ? IDENTIFYING.test(tape.key(node)) : index < HEAD_ROWS);
    // Keys and strings are mostly names that the agent asked for.
    const least = isEdge ? Rank.edge : keyed || tape.isString(node) ? Rank.example : Rank.filler;
    ranks[index] = Math.max(least, survey!.rank(node));
    kinds[index] = survey!.kind(node);
    if (ranks[index] !== Rank.failure) continue;
    const kind = survey!.signature(node);
    kinds[index] = kind;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    // Rows of data each name something else that failed, where a log says the same again.
    if (isLog && seen.get(kind)! > 2 * HEAD_ROWS) ranks[index] = least;
  }
  const size = (index: number): number => {
    const node = items[index]!;
    if (width !== undefined && ranks[index] !== Rank.failure) return width;
    const usual = width ?? (keyed ? tape.key(node).length + LEAST.member / 2 : LEAST.item);
    // About half of a row's weight is its keys, which a table says once.
    return Math.max(width ?? 0, Math.min(tape.weight(node) / (width ? 2 : 1), leastRoom(writing, node, usual, room)));
  };
  const kept = writing.room.keep(
    {
      count: items.length,
      rank: (index) => ranks[index]!,
      size,
      kind: (index) => kinds[index]!,
      text: (index) => tape.text.slice(tape.keyStart(items[index]!), tape.end(items[index]!)),
      fromTop: keyed && items.length <= MOST_FIELDS,
      marksGaps: true,
      routine: isLog ? ROUTINE_LOG : undefined,
    },
    room,
  );
  for (let index = 0; index < items.length; index++) {
    if (interruptions.size > 0 && interruptions.has(items[index]!)) kept.fill(1, index - 1, index + 1);
    if (kept[index - 1] && kept[index + 1] && (width ?? tape.weight(items[index]!)) < LEAST.member) kept[index] = 1;
  }
  return kept;
}

export function leastRoom({ survey, tape }: Writing, node: number, usual: number, room: number): number {
  const rank = survey?.rank(node) ?? Rank.filler;
  if (rank < Rank.rare || (rank < Rank.failure && tape.isLeaf(node))) return usual;
  return Math.max(usual, Math.min(rank === Rank.failure ? LEAST.failure : LEAST.item, room / 2));
}
