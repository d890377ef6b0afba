/** Writes a listing folder by folder. Over budget it becomes a map. */

import type { ReduceContext } from "../../context.js";
import { upTo } from "../../group-by.js";
import type { LineRange, Span } from "../../plan/plan.js";
import type { Lines } from "../../text/lines.js";
import { Parts } from "../parts.js";
import { Room } from "../room.js";
import { writeMap } from "./write-map.js";

/** A run of lines that list one folder. Its `count` entries are the lines from `first` on. */
export interface Group extends LineRange {
  /** With its closing slash, or empty. */
  path: string;
  first: number;
  count: number;
  /** Written before the entries. */
  heading: string;
  endsInBlank?: boolean;
}

export interface Listing {
  groups: readonly Group[];
  /** Written before all else. */
  legend: string;
  separator: " " | "\n";
  entry(line: number, group: Group): string;
  /** The entry without its details. */
  name?(line: number, group: Group): string;
}

/** Quotes a name that could be taken for two, or for a heading. */
export function quoted(name: string): string {
  return /[ "]|:$/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
}

export function reduceListing(lines: Lines, listing: Listing, context: ReduceContext): Span[] {
  const { groups, entry, name = entry } = listing;
  const from = groups[0]!.from;
  const to = groups.at(-1)!.to;
  const room = new Room(lines, from, to, context);
  let out = write(lines, listing, room);
  if (!room.holds(out)) {
    out = new Parts(lines);
    const folders = groups.map((group) => {
      // `ls -a` begins with the folder and its parent.
      const dots = group.count > 1 && lines.text.startsWith("..\n", lines.end(group.first + 1) - 2) ? 2 : 0;
      const bare = { ...group, heading: group.path };
      const names = (): string[] => upTo(group.count - dots).map((at) => name(group.first + dots + at, bare));
      return { path: group.path, count: group.count - dots, names };
    });
    writeMap(out, folders, "name", room);
    out.cutLines("this listing in full", from, to);
  }
  // A space costs less than the line break that it replaces, so the same size is a saving too.
  return [out.size <= lines.start(to) - lines.start(from) ? out.toSpan(from, to) : { kind: "show", from, to }];
}

function write(lines: Lines, listing: Listing, { ceiling }: Room): Parts {
  const { groups, legend, entry } = listing;
  const out = new Parts(lines);
  out.write(legend);
  for (const group of groups) {
    out.write(group.heading);
    // Whole paths get a line each.
    const separator = group.heading === "" && group.path !== "" ? "\n" : listing.separator;
    const end = group.first + group.count;
    for (let line = group.first; line < end; line++) {
      if (out.size > ceiling) return out;
      if (line > group.first) out.write(separator);
      out.write(entry(line, group));
    }
    out.write(group.endsInBlank ? "\n\n" : "\n");
  }
  return out;
}
