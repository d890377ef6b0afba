/** Listings with details, as of `ls -l`, `tar -tv` and `unzip -l`. The usual mode, owner and date are said once. */

import { groupBy, upTo } from "../../group-by.js";
import type { ContentReducer } from "../../reducers/reducer.js";
import type { Lines } from "../../text/lines.js";
import { endOfMatch, matchAt } from "../../text/match-at.js";
import { endOfRun } from "../../text/runs.js";
import { groupPaths, saidByHeading } from "./group-paths.js";
import { type Group, type Listing, reduceListing } from "./write-listing.js";

const MODE = "[-dlcbpsh][-r][-w][-xsS][-r][-w][-xsS][-r][-w][-xtT][.+@]?";
/** ISO dates, and a month's name before or after the day, in any language. */
const DATE = String.raw`\d{2,4}-\d\d-\d{2,4} \d\d:\d\d(?::[\d.]+(?: [+-]\d{4})?)?|(?:[^\s\d]\S* +\d\d?|\d\d?\.? +\S+|\d\d?月 +\d\d?) +(?:\d\d:\d\d|\d{4})`;
/** Captures the mode with its links, the owner, the size and the date, and stops at the name. */
const ENTRY = new RegExp(
  String.raw`(?:(${MODE}(?: +\d+(?= ))?) +(\S+(?: +\S+)??) +| +)((?:\d+, +)?\d[\d.,]*[BKMGT]?) +(${DATE}) (?:  )?(?=.)`,
  "y",
);
const HEADING = /(?:[^\s:][^\n]*:\n)?(?:[A-Za-z\u00c0-\ud7ff]+:? [\d.,]+[KMGT]?\n)/y;
/** Ten megabytes or more. Such a size stays in a map, as that of an empty file does. */
const LARGE = /\d{8}|\d\dM|[GT]/;
/** Fewer entries do not pay for the legend. */
const LEAST_ENTRIES = 8;
/** The entries from which the usual values are taken. */
const SAMPLE = 200;

export const longListingReducer: ContentReducer = {
  id: "long-listing",
  opens: new RegExp(String.raw`${MODE} | +\d+ +\d\d|total `, "y"),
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
  const groups = groupPaths(lines, from, to, "\n", (line) => endOfMatch(ENTRY, text, lines.start(line)), pathEnd);
  // A path with no heading must not seem to lie under the heading above it.
  for (const [at, group] of groups.entries())
    group.endsInBlank = group.heading !== "" && groups[at + 1]?.heading === "";
  return groups;
}

function describe(lines: Lines, groups: readonly Group[], hasPaths: boolean): Listing {
  const matchOf = (line: number): RegExpExecArray => matchAt(ENTRY, lines.text, lines.start(line))!;
  const sample = groups.flatMap(({ first, count }) => upTo(count).map((at) => first + at)).slice(0, SAMPLE);
  const usual = usualValues(sample.map(matchOf).map(valuesOf), Math.max(3, sample.length / 4));
  const unlessUsual = (value: string, place: number): string =>
    value === usual[place] || value === "" ? "" : `${value} `;
  const read = (line: number, group: Group) => {
    const match = matchOf(line);
    const start = lines.start(line) + match[0].length + (hasPaths ? saidByHeading(group) : 0);
    return { values: valuesOf(match), size: match[3]!, name: lines.text.slice(start, lines.end(line)) };
  };
  const legend = usual.filter(Boolean).join(" ");
  return {
    groups,
    legend: legend && `Where not given: ${legend}\n`,
    separator: "\n",
    entry(line, group) {
      const { values, size, name } = read(line, group);
      const [mode, owner, date] = values.map(unlessUsual);
      return `${mode}${owner}${size} ${date}${name}`;
    },
    name(line, group) {
      const { values, size, name } = read(line, group);
      const slash = values[0].startsWith("d") && !name.endsWith("/") ? "/" : "";
      const isOdd = !slash && (LARGE.test(size) || size === "0");
      return `${values[0].startsWith("l") ? name.split(" -> ")[0] : name}${slash}${isOdd ? ` (${size})` : ""}`;
    },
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
    // The blank line before the next folder goes with this one.
    const next = to + 2 < lines.count && lines.isBlank(to) ? endOfMatch(HEADING, lines.text, lines.start(to + 1)) : -1;
    if (next > lines.start(to + 2)) to++;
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

function valuesOf(match: RegExpExecArray): [mode: string, owner: string, date: string] {
  return [unpadded(match[1] ?? ""), unpadded(match[2] ?? ""), unpadded(match[4]!)];
}

const unpadded = (value: string): string => (value.includes("  ") ? value.replace(/ {2,}/g, " ") : value);

/** The most frequent value in each of three places, if it comes the `least` times that pay for it in the legend. */
function usualValues(entries: readonly string[][], least: number): string[] {
  return [0, 1, 2].map((place) => {
    const groups = groupBy(entries, (values) => values[place]);
    const most = groups.reduce((best, next) => (next.length > best.length ? next : best));
    return most.length >= least ? most[0]![place]! : "";
  });
}
