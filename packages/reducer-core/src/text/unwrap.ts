/** Takes off what a runner wraps every line in, which costs more than most lines' text. Line N stays line N. */

import { Code } from "./code.js";
import { Lines } from "./lines.js";
import { probesOf, TIME } from "./margins.js";
import { endOfMatch, matchAt } from "./match-at.js";

/** A timestamp as GitHub, Azure, GitLab and Jenkins put it before every line. */
const STAMP = /\[?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z\]?(?: \d\d[OE][ +]| |$)/my;
/** The same after the job and step that `gh` adds, or after another runner's prefix or time. */
const NAMED_STAMP = new RegExp(
  String.raw`(?:${TIME.source})?([^\t\n]{1,300}\t[^\t\n]{1,300}\t|[^\n]{0,40}?(?<=[ \t]))\ufeff?${STAMP.source}`,
  "my",
);
/** What tells a CI log from a service's log, whose timestamps matter. */
const CI_MARKER = /##\[(?:group|error|section)\]|\[Pipeline\] |section_start:|Running with gitlab-runner/;
/** `go test -json`. Its events that have no output only say again what the lines before them said. */
const GO_EVENT = /^\{(?:"Time":"[^"]+",|"ImportPath":"[^"]+",)?"Action":"[a-z-]+",?(?:"Package"|"Output"|\}).*/my;
const DATE_WIDTH = "2027-01-31".length;

export function unwrap(original: string): Lines {
  const lines = new Lines(original);
  const probes = probesOf(lines).map((line) => lines.start(line));
  const opensWith = (pattern: RegExp): boolean => probes.some((start) => endOfMatch(pattern, lines.text, start) >= 0);
  if (opensWith(GO_EVENT)) {
    const text = lines.text.replace(new RegExp(GO_EVENT, "gm"), outputOf);
    return new Lines(lines.original, text, "[the Output of each JSON event]");
  }
  if (!lines.text.includes("Z ") && !lines.text.includes("Z] ")) return lines;
  const named = probes.map((start) => matchAt(NAMED_STAMP, lines.text, start)).filter((match) => match !== null);
  const isNamed = named.length > probes.length / 2 || (named.length > 0 && !opensWith(STAMP));
  if (named.some(([, name]) => /.\t.+\t$/.test(name!)) || (isNamed && CI_MARKER.test(lines.text))) {
    // `gh` spells out escapes.
    const clean = new Lines(lines.text.replaceAll("^[[", "\x1b["));
    return unstamp(clean.count === lines.count ? new Lines(lines.original, clean.text) : lines, NAMED_STAMP);
  }
  return opensWith(STAMP) && CI_MARKER.test(lines.text) ? unstamp(lines, STAMP) : lines;
}

function unstamp(lines: Lines, stamp: RegExp): Lines {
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
    const name = stamp === STAMP || text.startsWith(job, start) ? job : matchAt(stamp, text, start)![1]!;
    // The job and step are shown where they change.
    if (name === job || name.trim() === "") starts[line] = end;
    else job = name;
  }
  return new Lines(original, text, "[timestamps left out]", breaks, starts);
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
