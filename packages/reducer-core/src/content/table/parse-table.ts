/** Splits a padded table into cells: at its bars if it has them, or else in the gaps between its headings. */

import { VERSION } from "../../odd/orders.js";
import { Code } from "../../text/code.js";
import type { Lines } from "../../text/lines.js";
import { endOfMatch } from "../../text/match-at.js";

const RULE = /[-=+|─━═┄┈┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛┡┩┳╇┣┫╋╔╗╚╝╠╣╦╩╬╞╡╪ ]{5,}(?![^\n])/y;
/** The headings of kubectl, docker, ps and their like. */
export const CAPITALS: RegExp = /[A-Z][A-Z\d%_/().:-]*(?: +[A-Z%][A-Z\d%_/().:-]*){2,200} *(?![^\n])/y;
const ARCHIVE = /^ +Length +Date +Time +Name$/;
const CSV_HEADING = /^"?[A-Za-z_][\w .%()/-]{0,40}"?([,;|\t])(?:"?[A-Za-z_][\w .%()/-]{0,40}"?(?:\1|$)){2,}$/;
/** Tabs, and characters that tools count as one column, or two, or as their bytes. */
const UNKNOWN_WIDTH = /[^ -~]/;
/** A line of `uniq -c` or `wc -l`, up to its name. */
const COUNT = / *\d+(?= \S)/y;
/** A shorter output of bare values is left to the other reducers, which keep it. */
const LEAST_DELIMITED = 30;
export const BARS: RegExp = /[|│┃║]/;

export interface Table {
  /** The lines of the heading and of each row. Other lines up to `to` are rules. */
  rows: number[];
  to: number;
  width: number;
  /** The start and end of each cell, row by row. */
  bounds: number[];
  /** The character between its cells, if it has one. */
  bar: string | undefined;
  hasHeading: boolean;
  isPadded: boolean;
  /** Some row could be split in more than one way. */
  isAmbiguous: boolean;
}

function isRule(lines: Lines, line: number): boolean {
  return line < lines.count && !lines.isBlank(line) && endOfMatch(RULE, lines.text, lines.start(line)) >= 0;
}

export function parseTable(lines: Lines, from: number): Table | undefined {
  const heading = isRule(lines, from) ? from + 1 : from;
  if (heading + 1 >= lines.count) return undefined;
  const rule = isRule(lines, heading + 1) ? lines.get(heading + 1) : undefined;
  const title = lines.get(heading);
  // The rule of a Markdown table is its syntax, and the table of `unzip -l` is a listing.
  if ((heading > from ? lines.get(from) : rule)?.startsWith("|") || ARCHIVE.test(title)) return undefined;
  if ((rule !== undefined || heading > from) && BARS.test(title) && !title.startsWith("||/"))
    return splitAtBars(lines, heading);
  if (heading > from) return undefined;
  let gaps: Array<[number, number]> = [];
  if (rule !== undefined) gaps = gapsOf(rule, rule.startsWith("+++-") ? /-/g : / +/g);
  else if (endOfMatch(CAPITALS, lines.text, lines.start(heading)) >= 0) gaps = gapsOf(title, / {2,}/g);
  return gaps.length > 0 ? splitInGaps(lines, heading, gaps) : undefined;
}

/** An output that is CSV or TSV from its first line on, or a list of versions or of counts. Only CSV needs a heading. */
export function parseDelimited(lines: Lines): Table | undefined {
  if (lines.count < LEAST_DELIMITED) return undefined;
  const title = lines.get(0).slice(0, 2000);
  const delimiter = CSV_HEADING.exec(title)?.[1];
  const isTabbed = /^\S.*\t/.test(title) && !/^(?:ok|\?|FAIL) /.test(title);
  const isCounts = /^ +\d+ \S/.test(title);
  if (!delimiter && !isTabbed && !isCounts && !VERSION.test(lines.get(LEAST_DELIMITED >> 1).slice(0, 200)))
    return undefined;
  const cell = new RegExp(`"(?:[^"\\n]|"")*"(?=[${delimiter ?? "\t"}\\n])|[^${delimiter ?? "\t"}\\n]*`, "y");
  const table = collect(lines, 0, undefined, (line, bounds) => {
    if (isCounts) {
      const end = endOfMatch(COUNT, lines.text, lines.start(line));
      return end >= 0 && bounds.push(lines.first(line), end, end + 1, lines.end(line)) > 0;
    }
    for (let at = lines.start(line); at <= lines.end(line); at = bounds.at(-1)! + 1)
      bounds.push(at, endOfMatch(cell, lines.text, at));
    return delimiter !== undefined || isTabbed || /^\S{1,80}$/.test(lines.get(line));
  });
  return table.to < LEAST_DELIMITED ? undefined : { ...table, hasHeading: delimiter !== undefined, isPadded: false };
}

function gapsOf(line: string, gap: RegExp): Array<[number, number]> {
  const gaps = [...line.trimEnd().matchAll(gap)].filter(({ index }) => index > 0);
  return gaps.map(({ index, 0: { length } }) => [index, index + length]);
}

function splitAtBars(lines: Lines, heading: number): Table {
  const { text, codes } = lines;
  // A heading may have heavier bars than the rows, and those cost more.
  const [bar] = BARS.exec(
    lines.slice(Math.min(heading + 2, lines.count), Math.min(heading + 3, lines.count)) + lines.get(heading),
  )!;
  const isFramed = BARS.test(text[lines.first(heading)]!);
  return collect(lines, heading, bar, (line, bounds) => {
    let start = lines.start(line);
    let isInside = !isFramed;
    const end = lines.end(line);
    for (let at = start; at < end; at++) {
      const code = codes[at]!;
      if (code < Code.bar || (code !== Code.bar && !BARS.test(text[at]!))) continue;
      if (isInside) pushTrimmed(codes, start, at, bounds);
      else if (at !== lines.first(line)) return false;
      isInside = true;
      start = at + 1;
    }
    if (!isFramed) pushTrimmed(codes, start, end, bounds);
    return !isFramed || text.slice(start, end).trim() === "";
  });
}

/** A row is cut at the last space of each gap, which suits columns aligned to either side. */
function splitInGaps(lines: Lines, heading: number, gaps: ReadonlyArray<[number, number]>): Table {
  const { text, codes } = lines;
  let isAmbiguous = false;
  const table = collect(lines, heading, undefined, (line, bounds) => {
    const origin = lines.start(line);
    const end = lines.end(line);
    if (UNKNOWN_WIDTH.test(text.slice(origin, Math.min(end, origin + gaps.at(-1)![1])))) {
      // Its columns are not where the heading's are, so only a row with every cell filled can be split.
      const cells = [...lines.get(line).matchAll(/\S+(?: \S+)*/g)];
      isAmbiguous ||= cells.length > 1 && cells.length !== gaps.length + 1;
      for (const { index, 0: cell } of cells) bounds.push(origin + index, origin + index + cell.length);
      return true;
    }
    let start = origin;
    for (const [low, high] of gaps) {
      let at = Math.min(end, origin + high - 1);
      while (at < end && at >= origin + low && codes[at]! !== Code.space) at--;
      if (at < end && at < origin + low) return false;
      pushTrimmed(codes, start, at, bounds);
      start = at;
    }
    pushTrimmed(codes, start, end, bounds);
    return end > origin + gaps[0]![1];
  });
  return { ...table, isAmbiguous };
}

function collect(
  lines: Lines,
  heading: number,
  bar: string | undefined,
  split: (line: number, bounds: number[]) => boolean,
): Table {
  const [rows, bounds]: [number[], number[]] = [[], []];
  const table = { rows, to: heading, width: 0, bounds, bar, hasHeading: true, isPadded: true, isAmbiguous: false };
  for (; table.to < lines.count; table.to++) {
    if (rows.length > 0 && isRule(lines, table.to) && /[-=─━═]{3}/.test(lines.get(table.to))) continue;
    const fits = split(table.to, bounds);
    table.width ||= bounds.length / 2;
    if (!fits || bounds.length !== (rows.length + 1) * table.width * 2) break;
    rows.push(table.to);
  }
  bounds.length = rows.length * table.width * 2;
  return table;
}

function pushTrimmed(codes: Uint16Array, from: number, to: number, bounds: number[]): void {
  let start = from;
  let end = to;
  while (start < end && codes[start]! === Code.space) start++;
  while (end > start && codes[end - 1]! === Code.space) end--;
  bounds.push(start, end);
}
