import { Code } from "../../text/code.js";
import type { Lines } from "../../text/lines.js";
import { sameText } from "../../text/match-at.js";
import type { Group } from "./write-listing.js";

/** Fewer paths save little under a heading, and a whole path is easier to copy. */
const LEAST_FOR_HEADING = 3;

/**
 * Groups neighbouring lines whose paths lie in one folder. `pathStart` gives the offset of a line's path, which ends
 * at `pathEnd`. A small group gets no heading, and its paths are then to be written whole.
 */
export function groupPaths(
  lines: Lines,
  from: number,
  to: number,
  afterHeading: string,
  pathStart = (line: number): number => lines.start(line),
  pathEnd = (line: number): number => lines.end(line),
): Group[] {
  const { text, codes } = lines;
  const groups: Group[] = [];
  let group: Group | undefined;
  let groupStart = 0;
  for (let line = from; line < to; line++) {
    const start = pathStart(line);
    // A folder's own closing slash is part of its name.
    let name = Math.max(start, pathEnd(line) - 1);
    while (name > start && codes[name - 1]! !== Code.slash && codes[name - 1]! !== Code.backslash) name--;
    if (group?.path.length === name - start && sameText(codes, groupStart, start, name - start)) {
      group.to++;
      if (++group.count === LEAST_FOR_HEADING && group.path !== "") group.heading = `${group.path}:${afterHeading}`;
    } else {
      group = { path: text.slice(start, name), heading: "", from: line, first: line, to: line + 1, count: 1 };
      groupStart = start;
      groups.push(group);
    }
  }
  return groups;
}

/** How much of an entry's path its group's heading has said. */
export function saidByHeading(group: Group): number {
  return group.heading === "" ? 0 : group.path.length;
}
