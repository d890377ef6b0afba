/** Writes a listing folder by folder. Over budget it gives up names made by a build, and then becomes a map. */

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

const CONTENT_HASH = /(?<![a-z\d])[a-f\d]{8,}(?![a-z\d])/;
/** This many neighbours that differ only in a hash are one kind of file. */
const LEAST_HASHED = 8;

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

function write(lines: Lines, listing: Listing, { isOver, ceiling }: Room): Parts {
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
      const text = entry(line, group);
      out.write(text);
      const kind = isOver ? hashedKind(text) : undefined;
      let next = line + 1;
      while (kind !== undefined && next < end && isAlike(entry(next, group), text, kind)) next++;
      if (next - line < LEAST_HASHED) continue;
      out.write(separator);
      out.cut(`${next - line - 1} more ${kind}`, lines.start(line + 1), lines.start(next));
      line = next - 1;
    }
    out.write(group.endsInBlank ? "\n\n" : "\n");
  }
  return out;
}

/** An entry that is much longer or shorter has another mode, or a size of another order. */
function isAlike(entry: string, first: string, kind: string): boolean {
  return Math.abs(entry.length - first.length) <= 2 && hashedKind(entry) === kind;
}

/** The entry's name with `*` for its hash, if it has one. A run of digits alone may be a date, and is no hash. */
function hashedKind(entry: string): string | undefined {
  const name = entry.slice(entry.lastIndexOf(" ") + 1);
  const hash = CONTENT_HASH.exec(name)?.[0];
  return hash === undefined || /^(?:19|20)\d+$/.test(hash) ? undefined : name.replace(hash, "*");
}
