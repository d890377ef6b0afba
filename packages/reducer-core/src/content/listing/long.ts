/** Listings with a mode, owner, size or date for each name: `ls -l`, `tar -tv`, `unzip -l`. The usual ones are said once. */
import type { Lines } from "../../lines.js";
import type { Reducer } from "../../reducer.js";
import { endOfMatch, isDigit, matchAt } from "../match-at.js";
import { groupPaths, saidByHeading } from "./group-paths.js";
import { type Group, reduceListing } from "./write-listing.js";

const MODE = "[-dlcbpsh][-r][-w][-xsS][-r][-w][-xsS][-r][-w][-xtT][.+@]?";
/** ISO dates, and a month's name before or after the day, in any language. */
const DATE = String.raw`\d{2,4}-\d\d-\d{2,4} \d\d:\d\d(?::[\d.]+(?: [+-]\d{4})?)?|(?:[^\s\d]\S* +\d\d?|\d\d?\.? +\S+|\d\d?月 +\d\d?) +(?:\d\d:\d\d|\d{4})`;
/** Captures the mode with its links, the owner, the size and the date, and stops at the name. */
const ENTRY = new RegExp(
  String.raw`(?:(${MODE}(?: +\d+(?= ))?) +(\S+(?: +\S+)??) +| +)((?:\d+, +)?\d[\d.,]*[BKMGT]?) +(${DATE}) (?=.)`,
  "y",
);
const HEADING = /(?:[^\s:][^\n]*:\n)?(?:\p{L}+:? [\d.,]+[KMGT]?\n)/uy;
/** Fewer entries do not pay for the legend. */
const LEAST_ENTRIES = 8;
/** The entries from which the usual values are taken. */
const SAMPLE = 500;

export const longListingReducer: Reducer = {
  id: "long-listing",
  opens(lines, line) {
    const { text } = lines;
    const start = lines.start(line);
    const second = text.charCodeAt(start + 1);
    if (second === 114 && (text.charCodeAt(start + 4) === 114 || text.charCodeAt(start + 4) === 45)) return true;
    // `unzip -l` ends its sizes in the ninth column.
    if (second === 32) return isDigit(text.charCodeAt(start + 8)) && isDigit(text.charCodeAt(start + 11));
    return text.charCodeAt(lines.end(line) - 1) === 58 && text.startsWith("total ", lines.start(line + 1));
  },
  reduce(lines, from, context) {
    const { text } = lines;
    const nameStart = (line: number): number => endOfMatch(ENTRY, text, lines.start(line));
    let groups = findFolders(lines, from);
    const entries = groups.reduce((sum, { count }) => sum + count, 0);
    const to = groups.at(-1)?.to ?? from + 1;
    if (entries < LEAST_ENTRIES) return to;

    const byPath = groups.length === 1 && groups[0]!.heading === "";
    if (byPath) {
      const nameEnd = (line: number): number => {
        const arrow = text[lines.start(line)] === "l" ? lines.get(line).indexOf(" -> ") : -1;
        return arrow < 0 ? lines.end(line) : lines.start(line) + arrow;
      };
      const padded = text[lines.start(from)] === " ";
      groups = groupPaths(lines, from, to, (line) => nameStart(line) + (padded ? 2 : 0), nameEnd, "\n");
      // A path with no heading must not seem to lie under the heading above it.
      for (const [at, group] of groups.entries())
        group.endsInBlank = group.heading !== "" && groups[at + 1]?.heading === "";
    }
    const usual = usualValues(lines, groups);
    const entry = (line: number, group: Group): string => {
      const match = matchAt(ENTRY, text, lines.start(line))!;
      const [mode, owner, date] = valuesOf(match);
      const name = text.slice(
        lines.start(line) + match[0].length + (mode === "" ? 2 : 0) + (byPath ? saidByHeading(group) : 0),
        lines.end(line),
      );
      const said = (value: string, place: number): string =>
        value === usual[place] || value === "" ? "" : `${value} `;
      return `${said(mode, 0)}${said(owner, 1)}${match[3]} ${said(date, 2)}${name}`;
    };
    const shared = usual.filter(Boolean).join(" ");
    return reduceListing(
      lines,
      { groups, legend: shared && `Where not given: ${shared}\n`, separator: "\n", entry },
      context,
    );
  },
};

/** The blocks of `ls -lR`, or one block with no heading. */
function findFolders(lines: Lines, from: number): Group[] {
  const groups: Group[] = [];
  for (let line = from; line < lines.count; ) {
    const title = matchAt(HEADING, lines.text, lines.start(line))?.[0].trimEnd().split("\n") ?? [];
    if (title.length < 2 && line > from) break;
    const first = line + title.length;
    let to = first;
    while (to < lines.count && endOfMatch(ENTRY, lines.text, lines.start(to)) >= 0) to++;
    if (to === line) break;
    const count = to - first;
    if (to + 1 < lines.count && lines.isBlank(to) && endOfMatch(HEADING, lines.text, lines.start(to + 1)) >= 0) to++;
    const heading = title.length === 0 ? "" : `${title.join(" ")}${count > 0 ? "\n" : ""}`;
    groups.push({
      path: title.length === 2 ? `${title[0]!.slice(0, -1)}/` : "",
      heading,
      from: line,
      first,
      to,
      count,
    });
    line = to;
  }
  return groups;
}

function valuesOf([, mode = "", owner = "", , date = ""]: RegExpExecArray): [string, string, string] {
  return [unpadded(mode), unpadded(owner), unpadded(date)];
}

function unpadded(value: string): string {
  return value.includes("  ") ? value.replace(/ +/g, " ") : value;
}

/** The most frequent mode, owner and date, each only if it is frequent enough to pay for its place in the legend. */
function usualValues(lines: Lines, groups: readonly Group[]): string[] {
  const counts = [0, 1, 2].map(() => new Map<string, number>());
  let seen = 0;
  for (const { first, count } of groups) {
    for (let line = first; line < first + count && seen < SAMPLE; line++, seen++) {
      for (const [place, value] of valuesOf(matchAt(ENTRY, lines.text, lines.start(line))!).entries()) {
        counts[place]!.set(value, (counts[place]!.get(value) ?? 0) + 1);
      }
    }
  }
  return counts.map((values) => {
    const [value, count] = [...values].reduce((best, next) => (next[1] > best[1] ? next : best));
    return count >= seen / 4 && count >= 3 ? value : "";
  });
}
