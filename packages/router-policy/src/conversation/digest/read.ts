/** What a read held: which files, which of their lines, and what those define. */
import type { Call } from "../../call/analyse.js";
import type { FileAccess } from "../../call/trace.js";
import { contentsOf } from "./contents.js";
import { changedFiles } from "./files.js";
import { quoteLine } from "./outcome.js";

export interface Read {
  what: string;
  /** The number that the text's first line has in its file, where the text is one stretch of one file. */
  firstLine?: number;
  /** The file's lines that it holds. */
  range?: string;
  contents: string[];
}

/** How read tools, `nl` and `cat -n` number a line. */
const MARGIN = /^\s*(\d{1,9})(?:\t|→|: |\| ?|\s*$)/;
/** A host writes no more lines than this before and after a file's. */
const FRAMING_LINES = 8;
const ABSENT =
  /no such file|not found|does not exist|cannot (?:open|access|read)|can't (?:open|read)|is a directory|permission denied/i;
const MOST_NAMES = 6;

/** Nothing if the call reads no file that has a name. */
export function readOf({ files, analysis, tool }: Call, text: string): Read | undefined {
  const reads = files.filter(({ access }) => access === "read");
  if (reads.length === 0) return undefined;
  const lines = text.replace(/\n$/, "").split("\n");
  const numbered = numberedIn(lines);
  const asked = [...new Set(reads.map(({ path }) => baseOf(path)))];
  const complaints = numbered ? [] : lines.flatMap((line, at) => (line.length < 400 && ABSENT.test(line) ? at : []));
  const complaintOf = (name: string): number | undefined => complaints.find((at) => lines[at]!.includes(name));
  const missing = asked.find((name) => complaintOf(name) !== undefined);
  // The commands after one that has failed may not have run.
  const names = missing === undefined ? asked : asked.slice(0, asked.indexOf(missing));
  if (names.length === 0) return undefined;

  const isAlone = reads.length === 1 && files.length === 1 && !analysis.mixed && !analysis.alsoRuns;
  const [{ path }] = reads as [FileAccess];
  if (isAlone && numbered) {
    const { from, to, first } = numbered;
    const own = lines.slice(from, to).map((line) => line.replace(MARGIN, ""));
    const range = `${first}-${first + own.length - 1}`;
    return { what: `read of ${names[0]}`, firstLine: first - from, range, contents: contentsOf(path, own, first) };
  }
  const first = isAlone && !CUT.test(text) ? firstLineOf(reads[0]!, tool.kind === "read") : undefined;
  if (first !== undefined) {
    const range = `${first}-${first + lines.length - 1}`;
    return { what: `read of ${names[0]}`, firstLine: first, range, contents: contentsOf(path, lines, first) };
  }
  // The range then counts the output's lines, so the mark must not read as if they were a file's.
  const listed = names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES), "and more"] : names;
  const bare = lines.map((line) => line.replace(MARGIN, ""));
  const changed = analysis.mixed ? changedFiles(lines) : undefined;
  return {
    what: `${analysis.alsoRuns || changed ? "output, partly from" : "output of"} reading ${listed.join(", ")}`,
    contents: [
      ...(changed ?? []),
      ...contentsOf(asked.length === 1 ? path : "", bare),
      ...(missing === undefined ? [] : [quoteLine(lines, complaintOf(missing)!)]),
    ],
  };
}

/** How hosts say that they have taken lines out of an output, after which none can be counted. */
const CUT =
  /(?:tokens|chars|characters|lines) truncated|^Total output lines:|\[(?:output )?truncated|<persisted-output>/im;

const baseOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** The lines from `from` up to `to`, if they are all of the text but its frame, and are numbered without a gap. */
function numberedIn(lines: readonly string[]): { from: number; to: number; first: number } | undefined {
  const numberOf = (at: number): number => Number(MARGIN.exec(lines[at] ?? "")?.[1]);
  const from = lines.slice(0, FRAMING_LINES).findIndex((_, at) => numberOf(at + 1) === numberOf(at) + 1);
  if (from < 0) return undefined;
  let to = from + 1;
  while (numberOf(to) === numberOf(from) + to - from) to++;
  const isWhole = lines.length - to <= FRAMING_LINES && !lines.slice(to).some((line) => MARGIN.test(line));
  return isWhole ? { from, to, first: numberOf(from) } : undefined;
}

/** Where a read without numbers begins, by what its call asks for. */
function firstLineOf({ range }: FileAccess, isTool: boolean): number | undefined {
  if (range === undefined) return 1;
  // Tools count an `offset` from 0 or from 1, and write lines of their own before an excerpt.
  if (isTool) return undefined;
  const [, bySed, byTail] =
    /^(?:g?sed -n (\d+),(?:\d+|\$)p|g?tail -n ?\+(\d+)|g?head(?: -n)?(?: -?\d+)?)(?: \| g?head(?: -n)?(?: -?\d+)?)?$/.exec(
      range,
    ) ?? [];
  return /^g?head(?: -n)?(?: -?\d+)?$/.test(range) ? 1 : Number(bySed ?? byTail) || undefined;
}
