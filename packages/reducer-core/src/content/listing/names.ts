/** Listings with one path or name a line: `find`, `git ls-files`, `tar -t`, `ls` and `ls -R`. */

import type { Span } from "../../plan/plan.js";
import type { StretchReducer } from "../../reducers/reducer.js";
import { Code } from "../../text/code.js";
import type { Lines } from "../../text/lines.js";
import { endOfMatch } from "../../text/match-at.js";
import { endOfRun, nextRun } from "../../text/runs.js";
import { ranAnyOf } from "../hints.js";
import { groupPaths, saidByHeading } from "./group-paths.js";
import { type Group, quoted, reduceListing } from "./write-listing.js";

const ranLister = ranAnyOf(
  "find",
  "fd",
  "fdfind",
  "ls",
  "tar",
  "zipinfo",
  "jar",
  "git ls-files",
  "git ls-tree",
  "rg --files",
  "dpkg -L",
);
const ranLs = ranAnyOf("ls");
/** A path has no colon but a drive's. It may have a few spaces if the command says that these are paths. */
const PATH = /(?:[A-Za-z]:(?=[\\/]))?[^\s:]+(?: [^\s:]+){0,5}(?![^\n])/y;
const SURE_PATH = /(?:[A-Za-z]:(?=[\\/]))?[^\s:"'<>=,;]+(?![^\n])/y;
const FOLDER_HEADING = /[^\s:][^:\n]*:(?![^\n])(?!\ntotal \S+\n)/y;
const PATH_OR_HEADING = new RegExp(`${PATH.source}|${FOLDER_HEADING.source}`, "y");
/** A short list stays as it is, with paths that can be copied whole. Without the command's word it has to be longer. */
const LEAST_LINES = { hinted: 16, unhinted: 40 };

export const namesReducer: StretchReducer = {
  id: "listing",
  opens: (lines, line) => lines.codes[lines.start(line)]! > Code.minus,
  reduce(lines, from, context) {
    const isHinted = ranLister(context);
    if (!isHinted && context.exitCode) return lines.count;
    const isLs = ranLs(context);
    const folders = isLs || lines.text.startsWith(".:\n", lines.start(from)) ? findFolders(lines, from) : [];
    const to = folders.at(-1)?.to ?? endOfRun(isHinted ? PATH : SURE_PATH, lines, from);
    if (to - from < (isHinted || folders.length > 0 ? LEAST_LINES.hinted : LEAST_LINES.unhinted)) {
      const next = Math.max(to, from + 1);
      return isHinted
        ? nextRun(PATH_OR_HEADING, lines, next, 1)
        : nextRun(SURE_PATH, lines, next, LEAST_LINES.unhinted);
    }
    const entry = (line: number, group: Group): string =>
      quoted(lines.get(line).slice(folders.length > 0 ? 0 : saidByHeading(group)));
    const write = (groups: Group[]): Span[] =>
      reduceListing(lines, { groups, legend: "", separator: " ", entry }, context);
    if (folders.length > 0) return folders.some(({ count }) => count > 0) ? write(folders) : to;
    const groups = groupPaths(lines, from, to, " ");
    const inFolders = groups.reduce((sum, { path, count }) => sum + (path === "" ? 0 : count), 0);
    // Bare words are a listing only if `ls` printed them.
    return isLs || inFolders > (to - from) / 2 ? write(groups) : to;
  },
};

/** The form of `ls -R`: a folder's path and a colon, its names, and a blank line. */
function findFolders(lines: Lines, from: number): Group[] {
  const groups: Group[] = [];
  for (let line = from; line < lines.count && endOfMatch(FOLDER_HEADING, lines.text, lines.start(line)) >= 0; ) {
    const end = endOfRun(PATH, lines, line + 1);
    const to = end < lines.count && lines.isBlank(end) ? end + 1 : end;
    const count = end - line - 1;
    const title = lines.get(line);
    // A host that cuts the middle out of a listing leaves half a heading, which is no part of the tree after it.
    if (groups.length === 1 && title.startsWith("./") && !groups[0]!.path.startsWith("./")) break;
    const heading = count > 0 ? `${title} ` : title;
    groups.push({ path: `${title.slice(0, -1)}/`, heading, from: line, first: line + 1, to, count });
    line = to;
  }
  return groups;
}
