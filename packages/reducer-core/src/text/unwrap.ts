/** Takes off what a runner wraps every line in, which costs more than most lines' text. Line N stays line N. */

import { upTo } from "../group-by.js";
import { endOfColours, withoutBom } from "./clean-terminal.js";
import { Code } from "./code.js";
import { Lines } from "./lines.js";
import { endOfMatch, matchAt } from "./match-at.js";

/** A timestamp as GitHub, Azure, GitLab and Jenkins put it before every line. */
const STAMP = /\[?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z\]?(?: \d\d[OE][ +]| |$)/my;
/** The same after the job and step that `gh` adds, or after another runner's prefix. */
const NAMED_STAMP = new RegExp(
  String.raw`([^\t\n]{1,300}\t[^\t\n]{1,300}\t|[^\n]{1,40}? )\ufeff?${STAMP.source}`,
  "my",
);
/** What tells a CI log from a service's log, whose timestamps matter. */
const CI_MARKER = /##\[(?:group|error|section)\]|\[Pipeline\] |section_start:|Running with gitlab-runner/;
/** `go test -json`. Its events that have no output only say again what the lines before them said. */
const GO_EVENT = /^\{(?:"Time":"[^"]+",|"ImportPath":"[^"]+",)?"Action":"[a-z-]+",?(?:"Package"|"Output"|\}).*/my;
const DATE_WIDTH = "2027-01-31".length;
/** Another command's output may come before or after a log, so it is looked for in this many places. */
const PROBES = 8;

export function unwrap(original: string): Lines {
  const plain = withoutBom(original);
  const colours = endOfMatch(STAMP, plain, 0) >= 0 && CI_MARKER.test(plain) ? coloursInMargins(plain) : undefined;
  if (colours) return unstamp(new Lines(original, plain), STAMP, colours);

  const lines = new Lines(original);
  const probes = upTo(lines.count > 0 ? PROBES : 0).map((at) => lines.start(Math.floor((lines.count * at) / PROBES)));
  const opensWith = (pattern: RegExp): boolean => probes.some((start) => endOfMatch(pattern, lines.text, start) >= 0);
  if (opensWith(GO_EVENT)) {
    const text = lines.text.replace(new RegExp(GO_EVENT, "gm"), outputOf);
    return new Lines(lines.original, text, "[the Output of each JSON event]");
  }
  const name =
    lines.text.includes("Z ") && probes.map((start) => matchAt(NAMED_STAMP, lines.text, start)?.[1]).find(Boolean);
  if (name && (name.endsWith("\t") || (!opensWith(STAMP) && CI_MARKER.test(lines.text)))) {
    // `gh` spells out escapes.
    const clean = new Lines(lines.text.replaceAll("^[[", "\x1b["));
    return unstamp(clean.count === lines.count ? new Lines(lines.original, clean.text) : lines, NAMED_STAMP);
  }
  return opensWith(STAMP) && CI_MARKER.test(lines.text) ? unstamp(lines, STAMP) : lines;
}

/**
 * Where each run of colour codes starts, if they all stand right after a stamp or at the end of a line and there is
 * nothing else to clean. That is how GitHub marks a step's script, and a log of megabytes need not be copied for it.
 */
function coloursInMargins(text: string): number[] | undefined {
  const runs: number[] = [];
  for (let at = text.indexOf("\x1b"); at >= 0; at = text.indexOf("\x1b", endOfColours(text, at))) {
    const end = endOfColours(text, at);
    const stampEnd = endOfMatch(STAMP, text, text.lastIndexOf("\n", at) + 1);
    if (end === at || stampEnd < 0 || (stampEnd !== at && text[end] !== "\n")) return undefined;
    runs.push(at);
  }
  return text.includes("\r") || text.includes("\b") || (runs.length > 0 && text.includes("\x07")) ? undefined : runs;
}

function unstamp(lines: Lines, stamp: RegExp, colours: readonly number[] = []): Lines {
  const { original, text, breaks } = lines;
  let job = "\n";
  let width = 0;
  const starts = breaks.slice();
  for (let line = 0; line < starts.length - 1; line++) {
    const start = starts[line]!;
    const end =
      width > 0 && isStampOf(width, text, start, starts[line + 1]!) ? start + width : endOfMatch(stamp, text, start);
    if (end < 0) continue;
    if (stamp === STAMP && width === 0 && isStampOf(end - start, text, start, end + 1)) width = end - start;
    if (stamp === STAMP || text.startsWith(job, start)) starts[line] = end;
    // The job and step are shown where they change.
    else job = matchAt(stamp, text, start)![1]!;
  }
  const stops = colours.length > 0 ? breaks.slice() : breaks;
  for (const at of colours) {
    const line = lines.lineAt(at);
    if (at === starts[line]) starts[line] = endOfColours(text, at);
    else stops[line + 1] = at + 1;
  }
  return new Lines(original, text, "[timestamps left out]", breaks, starts, stops);
}

/** A log's stamps are all as wide, and their marks are then enough to know one by, in a third of the pattern's time. */
function isStampOf(width: number, text: string, start: number, next: number): boolean {
  const at = (offset: number): number => text.charCodeAt(start + offset);
  return (
    start + width < next &&
    at(DATE_WIDTH) === Code.T &&
    at(DATE_WIDTH + 3) === Code.colon &&
    at(width - 2) === Code.Z &&
    at(width - 1) === Code.space
  );
}

function outputOf(event: string): string {
  try {
    return event.includes('"Output":') ? JSON.parse(event).Output.trimEnd().replaceAll("\n", " ") : "";
  } catch {
    return event;
  }
}
