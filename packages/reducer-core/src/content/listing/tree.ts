/** Redraws the output of `tree` with one space for each level, and neighbouring leaves on one line. */

import type { ContentReducer } from "../../reducers/reducer.js";
import { endOfMatch } from "../../text/match-at.js";
import { Parts } from "../parts.js";
import { Room } from "../room.js";
import { quoted } from "./write-listing.js";
import { type Folder, writeMap } from "./write-map.js";

/** Each level is four characters wide. `tree` pads with no-break spaces, and draws in ASCII outside UTF-8 locales. */
const BRANCH = /(?:[│| ][ \u00a0]{2} )*(?:[├└]──|[|`]--) (?=\S)/y;
const LEVEL = 4;
/** A smaller tree is easier to read as drawn. */
const LEAST_LINES = 10;

export const treeReducer: ContentReducer = {
  id: "tree",
  opens: /[├└]──|[|`]--/y,
  reduce(lines, from, context) {
    const depths: number[] = [];
    let to = from;
    for (; to < lines.count; to++) {
      const end = endOfMatch(BRANCH, lines.text, lines.start(to));
      if (end < 0) break;
      depths.push((end - lines.start(to)) / LEVEL);
    }
    // A tree that goes on in another style, as that of `npm ls` does, is not ours.
    if (to < lines.count && /^[│├└]/.test(lines.get(to))) {
      while (to < lines.count && /^[│├└ ]/.test(lines.get(to))) to++;
      return to;
    }
    if (to - from < LEAST_LINES) return to + 1;
    const room = new Room(lines, from, to, context);
    const nameOf = (at: number): string => lines.get(from + at).slice(depths[at]! * LEVEL);
    let out = new Parts(lines);
    for (let at = 0; at < depths.length && out.size <= room.ceiling; at++) {
      const isParent = (depths[at + 1] ?? 0) > depths[at]!;
      out.write(!isParent && depths[at - 1] === depths[at] ? " " : `${at > 0 ? "\n" : ""}${" ".repeat(depths[at]!)}`);
      out.write(isParent ? `${nameOf(at)}:` : quoted(nameOf(at)));
    }
    if (!room.holds(out)) {
      out = new Parts(lines);
      writeMap(out, foldersOf(depths, nameOf), "name", room);
      out.cutLines("this tree in full", from, to);
    }
    return [out.toSpan(from, to)];
  },
};

function foldersOf(depths: readonly number[], nameOf: (at: number) => string): Folder[] {
  const way = [{ path: "", count: 0, leaves: [] as number[] }];
  const folders = [...way];
  for (const [at, depth] of depths.entries()) {
    way.length = Math.min(way.length, depth);
    const parent = way.at(-1)!;
    parent.count++;
    if ((depths[at + 1] ?? 0) <= depth) parent.leaves.push(at);
    else
      folders.push(way[way.push({ path: parent.path + nameOf(at).replace(/\/?$/, "/"), count: 0, leaves: [] }) - 1]!);
  }
  return folders.map(({ path, count, leaves }) => ({ path, count, names: () => leaves.map(nameOf) }));
}
