import { Rank } from "../../fit.js";
import { upTo } from "../../group-by.js";
import { Words } from "../../odd/words.js";
import { Code } from "../../text/code.js";
import type { Lines } from "../../text/lines.js";
import { endOfMatch } from "../../text/match-at.js";
import { writeMap } from "../listing/write-map.js";
import { counted, Parts } from "../parts.js";
import type { Room } from "../room.js";
import { writeString } from "../write-string.js";
import { type FileHits, NUMBERED } from "./parse-hits.js";

/** Of all the uses of a name, its definition is what a search is most often for. */
const DEFINITION =
  /:(?:\d+:)*\s*(?:(?:export|default|pub(?:\(\w+\))?|public|private|protected|static|async|abstract|final|unsafe) )*(?:function|def|class|fn|func|interface|struct|enum|trait|impl|type|module|#define)\b/y;
const BEFORE_CODE = /[-:]?(?:\d+[-:])*[ \t]*/y;
/** A longer hit is minified code or data. */
export const LONGEST_HIT = 400;
/** The part of the room for hits, however much the names of the files take. */
const LEAST_SHARE = 0.3;
/** The characters of a count after a path. */
const COUNT_SIZE = 14;

/** Writes a file's hits under its path, or only the `chosen` ones after their count. */
export function writeFile(
  out: Parts,
  lines: Lines,
  run: FileHits,
  room: Room,
  longest: number,
  chosen?: ReadonlySet<number>,
): void {
  const { path, from, to } = run;
  if (path === "" && lines.get(from) === "--") return;
  if (from > 0) partFromAbove(out, lines, from);
  if (path === "" || (to - from === 1 && chosen?.has(from) !== false)) {
    writeLine(out, lines, from, 0, longest, room);
    return;
  }

  const shown: number[] = [];
  for (let line = from; line < to; line++) if (chosen?.has(line) !== false) shown.push(line);
  const [some, all] = chosen ? [shown.filter((line) => isHit(lines, run, line)).length, hitsIn(lines, run)] : [0, 0];
  out.write(some === all ? `${path}\n` : `${path} (${some > 0 ? `${some} of ` : ""}${counted(all, "hit")})\n`);
  const isNumbered = endOfMatch(NUMBERED, lines.text, lines.start(from) + path.length) >= 0;
  for (const line of shown) {
    if (!chosen && out.size > room.ceiling) return;
    const hasNumber = isNumbered && endOfMatch(NUMBERED, lines.text, lines.start(line) + path.length) >= 0;
    if (lines.end(line) - lines.start(line) > path.length)
      writeLine(out, lines, line, path.length + Number(hasNumber), longest, room);
    // Line numbers show a gap as well as `--` does.
    else if (!isNumbered) out.write("--\n");
  }
}

/** Writes every file with its count, then definitions and the hits unlike the others. Files take turns. */
export function writeBestHits(lines: Lines, runs: readonly FileHits[], room: Room): Parts {
  const files = runs.filter(({ path }) => path !== "");
  const names = files.reduce((sum, { path }) => sum + path.length + COUNT_SIZE, 0);
  const isMap = names > room.limit;
  const all: number[] = [];
  const owners: FileHits[] = [];
  for (const file of files) {
    for (let line = file.from; line < file.to; line++) {
      if (isHit(lines, file, line) || !isMap) owners[all.push(line) - 1] = file;
    }
  }
  const startOf = (at: number): number => lines.start(all[at]!) + owners[at]!.path.length;
  const isContext = (at: number): boolean => !isHit(lines, owners[at]!, all[at]!);
  // Neither a hit's number nor its indentation says how it differs.
  const codeOf = (at: number): number => endOfMatch(BEFORE_CODE, lines.text, startOf(at));
  const endOf = (at: number): number => (isContext(at) ? 0 : lines.end(all[at]!));
  const { ranks } = new Words(lines, upTo(all.length), codeOf, endOf).standouts();
  const least = all.some((_, at) => isContext(at)) ? Rank.example : Rank.filler;
  const rankOfHit = (at: number): number =>
    endOfMatch(DEFINITION, lines.text, startOf(at)) >= 0 ? Rank.near : Math.max(least, ranks[at]!);
  const kept = room.keep(
    {
      count: all.length,
      rank: (at) => (isContext(at) ? Rank.filler : rankOfHit(at)),
      size: (at) => Math.min(LONGEST_HIT, lines.start(all[at]! + 1) - (isMap ? lines.start(all[at]!) : startOf(at))),
      kind: (at) => (isContext(at) ? -1 : owners[at]!.from),
      text: (at) => lines.get(all[at]!),
      fromTop: true,
    },
    Math.max(room.limit - names, room.limit * LEAST_SHARE),
  );
  const chosen = new Set(all.filter((_, at) => kept[at] === 1));

  const out = new Parts(lines);
  const hits = files.reduce((sum, file) => sum + hitsIn(lines, file), 0);
  out.write(`${counted(hits, "hit")} in ${counted(new Set(files.map(({ path }) => path)).size, "file")}\n`);
  if (isMap) {
    const folders = files.map((file) => {
      const name = Math.max(file.path.lastIndexOf("/"), file.path.lastIndexOf("\\")) + 1;
      const count = hitsIn(lines, file);
      return { path: file.path.slice(0, name), count, names: () => [`${file.path.slice(name)} ${count}`] };
    });
    writeMap(out, folders, "hit", room, room.limit * (1 - LEAST_SHARE));
    out.write("Some of the hits:\n");
    for (const line of chosen) writeLine(out, lines, line, 0, LONGEST_HIT, room);
  } else for (const run of runs) writeFile(out, lines, run, room, LONGEST_HIT, chosen);
  out.cutLines("this search in full", runs[0]!.from, runs.at(-1)!.to);
  return out;
}

/** A line that starts as a hit under a path does gets a blank line before it, or it would read as one of the file above. */
export function partFromAbove(out: Parts, lines: Lines, line: number): void {
  if (/[\d:-]/.test(lines.text[lines.start(line)] ?? "")) out.write("\n");
}

function writeLine(out: Parts, lines: Lines, line: number, skipped: number, most: number, room: Room): void {
  const [start, end] = [lines.start(line) + skipped, lines.end(line)];
  if (end - start <= most) out.write(lines.text.slice(start, end));
  else writeString(out, lines.text, start, end, most, room.context.intent);
  out.write("\n");
}

const isHit = (lines: Lines, { path }: FileHits, line: number): boolean =>
  lines.codes[lines.start(line) + path.length] === Code.colon;

const hitsIn = (lines: Lines, file: FileHits): number =>
  upTo(file.to - file.from).filter((at) => isHit(lines, file, file.from + at)).length;
