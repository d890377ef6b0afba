/** Listings with details, as of `ls -l`, `tar -tv` and `unzip -l`. The usual mode, owner and date are said once. */
import type { Lines } from "../../lines.js";
import type { Reducer } from "../../reducer.js";
import { endOfMatch, endOfRun, isDigit, matchAt } from "../match-at.js";
import { groupPaths, saidByHeading } from "./group-paths.js";
import { type Group, type Listing, quoted, reduceListing } from "./write-listing.js";

const MODE = "[-dlcbpsh][-r][-w][-xsS][-r][-w][-xsS][-r][-w][-xtT][.+@]?";
/** ISO dates, and a month's name before or after the day, in any language. */
const DATE = String.raw`\d{2,4}-\d\d-\d{2,4} \d\d:\d\d(?::[\d.]+(?: [+-]\d{4})?)?|(?:[^\s\d]\S* +\d\d?|\d\d?\.? +\S+|\d\d?月 +\d\d?) +(?:\d\d:\d\d|\d{4})`;
/** Captures the mode with its links, the owner, the size and the date, and stops at the name. */
const ENTRY = new RegExp(
  String.raw`(?:(${MODE}(?: +\d+(?= ))?) +(\S+(?: +\S+)??) +| +)((?:\d+, +)?\d[\d.,]*[BKMGT]?) +(${DATE}) (?:  )?(?=.)`,
  "y",
);
const HEADING = /(?:[^\s:][^\n]*:\n)?(?:\p{L}+:? [\d.,]+[KMGT]?\n)/uy;
/** Ten megabytes or more. Such a size stays when the others go, because it is what a search for space is after. */
const LARGE = /\d{8}|\d\dM|[GT]/;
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
    const folders = findFolders(lines, from);
    const to = folders.at(-1)?.to ?? from + 1;
    if (folders.reduce((sum, { count }) => sum + count, 0) < LEAST_ENTRIES) return to;
    const hasPaths = folders.length === 1 && folders[0]!.heading === "";
    return reduceListing(lines, describe(lines, hasPaths ? byPaths(lines, from, to) : folders, hasPaths), context);
  },
};

function byPaths(lines: Lines, from: number, to: number): Group[] {
  const { text } = lines;
  const pathEnd = (line: number): number => {
    const arrow = text[lines.start(line)] === "l" ? lines.get(line).indexOf(" -> ") : -1;
    return arrow < 0 ? lines.end(line) : lines.start(line) + arrow;
  };
  const groups = groupPaths(lines, from, to, (line) => endOfMatch(ENTRY, text, lines.start(line)), pathEnd, "\n");
  // A path with no heading must not seem to lie under the heading above it.
  for (const [at, group] of groups.entries())
    group.endsInBlank = group.heading !== "" && groups[at + 1]?.heading === "";
  return groups;
}

function describe(lines: Lines, groups: readonly Group[], hasPaths: boolean): Listing {
  const usual = usualValues(lines, groups);
  const unlessUsual = (value: string, place: number): string =>
    value === usual[place] || value === "" ? "" : `${value} `;
  const read = (line: number, group: Group) => {
    const match = matchAt(ENTRY, lines.text, lines.start(line))!;
    const start = lines.start(line) + match[0].length + (hasPaths ? saidByHeading(group) : 0);
    return { values: valuesOf(match), size: match[3]!, name: lines.text.slice(start, lines.end(line)) };
  };
  const shared = usual.filter(Boolean).join(" ");
  return {
    groups,
    legend: shared && `Where not given: ${shared}\n`,
    separator: "\n",
    entry(line, group) {
      const { values, size, name } = read(line, group);
      return `${unlessUsual(values[0], 0)}${unlessUsual(values[1], 1)}${size} ${unlessUsual(values[2], 2)}${name}`;
    },
    namesOnly: () => ({
      groups: groups.map((group) => ({
        ...group,
        heading: group.heading && `${group.path || "./"}: `,
        endsInBlank: false,
      })),
      legend: "",
      separator: " ",
      leftOut: "these names with their modes, sizes and dates",
      entry(line, group) {
        const { values, size, name } = read(line, group);
        const own = values[0].startsWith("l") ? name.split(" -> ")[0]! : name;
        const slash = values[0].startsWith("d") && !own.endsWith("/") ? "/" : "";
        return `${quoted(own + slash)}${LARGE.test(size) ? ` (${size})` : ""}`;
      },
    }),
  };
}

/** The blocks of `ls -lR`, or one block with no heading. */
function findFolders(lines: Lines, from: number): Group[] {
  const groups: Group[] = [];
  for (let line = from; line < lines.count; ) {
    const title = matchAt(HEADING, lines.text, lines.start(line))?.[0].trimEnd().split("\n") ?? [];
    if (title.length < 2 && line > from) break;
    const first = line + title.length;
    let to = endOfRun(ENTRY, lines, first);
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
