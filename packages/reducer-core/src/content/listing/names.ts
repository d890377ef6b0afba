/** Listings with one path or name a line: `find`, `git ls-files`, `tar -t`, `ls` and `ls -R`. */
import type { Lines } from "../../lines.js";
import type { Reducer } from "../../reducer.js";
import { nextGuess, ran } from "../hints.js";
import { endOfMatch } from "../match-at.js";
import { groupPaths, saidByHeading } from "./group-paths.js";
import { type Group, type Listing, quoted, reduceListing } from "./write-listing.js";

const LISTERS = [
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
];
/** A path has no colon but a drive's. It may have a few spaces if the command says that these are paths. */
const PATH = /(?:[A-Za-z]:(?=[\\/]))?[^\s:]+(?: [^\s:]+){0,5}(?![^\n])/y;
const SURE_PATH = /(?:[A-Za-z]:(?=[\\/]))?[^\s:"'<>=,;]+(?![^\n])/y;
const FOLDER_HEADING = /[^\s:][^:\n]*:(?![^\n])/y;
/** A short list stays as it is, with paths that can be copied whole. Without the command's word it has to be longer. */
const LEAST_LINES = { hinted: 16, unhinted: 40 };

export const namesReducer: Reducer = {
  id: "listing",
  opens: (lines, line) => lines.text.charCodeAt(lines.start(line)) > 45,
  reduce(lines, from, context) {
    const isHinted = ran(context, LISTERS);
    const isLs = ran(context, ["ls"]);
    let to = endOfNames(lines, from, isHinted ? PATH : SURE_PATH);
    let listing: Listing | undefined;
    if (isLs || lines.text.startsWith(".:\n", lines.start(from))) {
      listing = byHeadings(lines, from, to);
      to = listing?.groups.at(-1)?.to ?? to;
    }
    const isSure = isHinted || listing !== undefined;
    if (to - from < (isSure ? LEAST_LINES.hinted : LEAST_LINES.unhinted) || (!isSure && context.exitCode)) {
      return Math.max(to, nextGuess(from));
    }
    listing ??= byPaths(lines, from, to);
    const inFolders = listing.groups.reduce((sum, { path, count }) => sum + (path === "" ? 0 : count), 0);
    // Bare words are a listing only if `ls` printed them.
    return isLs || inFolders > (to - from) / 2 ? reduceListing(lines, listing, context) : to;
  },
};

function endOfNames(lines: Lines, from: number, name: RegExp): number {
  let to = from;
  while (to < lines.count && endOfMatch(name, lines.text, lines.start(to)) >= 0) to++;
  return to;
}

function byPaths(lines: Lines, from: number, to: number): Listing {
  return {
    groups: groupPaths(
      lines,
      from,
      to,
      (line) => lines.start(line),
      (line) => lines.end(line),
      " ",
    ),
    legend: "",
    separator: " ",
    entry(line, group) {
      const name = lines.text.slice(lines.start(line) + saidByHeading(group), lines.end(line));
      return group.heading === "" && group.path !== "" ? name : quoted(name);
    },
  };
}

/** The form of `ls -R`: a folder's path and a colon, its names, and a blank line. */
function byHeadings(lines: Lines, from: number, firstHeading: number): Listing | undefined {
  const groups: Group[] = [];
  if (firstHeading > from) return undefined;
  for (let line = from; line < lines.count && endOfMatch(FOLDER_HEADING, lines.text, lines.start(line)) >= 0; ) {
    const end = endOfNames(lines, line + 1, PATH);
    if (end > line + 1 && /^total \S+$/.test(lines.get(line + 1))) break;
    const to = end < lines.count && lines.isBlank(end) ? end + 1 : end;
    const count = end - line - 1;
    const title = lines.get(line);
    groups.push({
      path: `${title.slice(0, -1)}/`,
      heading: count > 0 ? `${title} ` : title,
      from: line,
      first: line + 1,
      to,
      count,
    });
    line = to;
  }
  if (!groups.some(({ count }) => count > 0)) return undefined;
  return { groups, legend: "", separator: " ", entry: (line) => quoted(lines.get(line)) };
}
