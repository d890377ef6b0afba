import { Lines } from "../lines.js";

/** A timestamp as GitHub, Azure, GitLab and Jenkins put it before every line, after the job and step that `gh` adds. */
const STAMP = /(?:[^\t\n]+\t[^\t\n]+\t\ufeff?)?\[?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z\]?(?: \d\d[OE][ +]| |$)/my;
/** What tells a CI log from a service's log, whose timestamps matter. */
const CI_MARKER = /##\[(?:group|error|section)\]|\[Pipeline\] |section_start:|Running with gitlab-runner/;
/** `gh` spells out the escapes of colour codes. */
const SPELT_COLOUR = /\^\[\[[\d;]*m/g;
/** A log may start with a line or two of the fetching tool's own. */
const STAMP_WITHIN_LINES = 3;

/** For a CI log, the same lines without their timestamps, which cost more than most lines' text. Else `lines` itself. */
export function unstamp(lines: Lines): Lines {
  const { text } = lines;
  const stampEnd = (start: number): number => {
    STAMP.lastIndex = start;
    return STAMP.test(text) ? STAMP.lastIndex : start;
  };
  let line = 0;
  while (line < STAMP_WITHIN_LINES && line < lines.count && stampEnd(lines.start(line)) === lines.start(line)) line++;
  if (line === STAMP_WITHIN_LINES || line === lines.count) return lines;
  const byGh = text.slice(lines.start(line), stampEnd(lines.start(line))).includes("\t");
  if (!byGh && !CI_MARKER.test(text)) return lines;

  const parts: string[] = [];
  let job = "";
  for (line = 0; line < lines.count; line++) {
    const start = lines.start(line);
    const end = stampEnd(start);
    // The job and step are said where they change.
    if (byGh && end > start && (job === "" || !text.startsWith(job, start))) {
      job = text.slice(start, start + text.slice(start, end).lastIndexOf("\t") + 1);
      parts.push(job);
    }
    parts.push(text.slice(end, lines.start(line + 1)));
  }
  const joined = parts.join("");
  return new Lines(
    lines.original,
    joined.includes("^[[") ? joined.replace(SPELT_COLOUR, "") : joined,
    "[timestamps left out]",
  );
}
