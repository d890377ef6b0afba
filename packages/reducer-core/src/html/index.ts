/** Turns an HTML page that is over budget into its readable main content, with headings, code, tables and links. */

import { hasWord } from "../content/hints.js";
import { PAGE_START } from "../content/may-hold-html.js";
import { counted, Parts } from "../content/parts.js";
import { Room, runsOf } from "../content/room.js";
import { Rank } from "../fit.js";
import { Words } from "../odd/words.js";
import type { StretchReducer } from "../reducers/reducer.js";
import { isFailure } from "../signals.js";
import { Code } from "../text/code.js";
import type { Lines } from "../text/lines.js";
import { endOfMatch } from "../text/match-at.js";
import { wholeCharacter } from "../text/whole-character.js";
import { type Block, readPage } from "./read-page.js";

const PAGE_END = /<\/html\s*>/gi;
/** A main element with less text does not hold the page. */
const LEAST_TEXT = 200;
/** So much after the last tag is shown as it is, since another program's words may follow on the same line. */
const CUT_OFF = 300;
/** Where both streams are one, this lands anywhere in the last buffer of a page that was cut off. */
const CLIENT_ERROR = /curl: \(\d+\) .{1,200}/;
/** A script that the agent may have written is short and not minified. It gets the room that the text leaves. */
const OWN_SCRIPT = /<script(?![^>]{0,200}(?:src=|json))(?:.{0,200}\n){0,80}?.{0,200}?<\/script>/gi;
/** The blocks that say what a page is. */
const OPENING = 12;
const HEADING = /^#{1,3} /;

export const htmlReducer: StretchReducer = {
  id: "html",
  opens(lines, line) {
    const first = lines.first(line);
    return lines.codes[first]! === Code.less && endOfMatch(PAGE_START, lines.text, first) >= 0;
  },
  reduce(lines, from, context) {
    if (!context.mayFold) return lines.count;
    const origin = lines.start(from);
    const close = endOfMatch(PAGE_END, lines.text, origin);
    if (close < 0 && from > 0 && !lines.text.startsWith("HTTP/")) return lines.count;
    const pageEnd = close < 0 ? endOfCutOffPage(lines) : close;
    if (pageEnd <= origin) return lines.count;
    const to = lines.lineAt(pageEnd - 1) + 1;
    const room = new Room(lines, from, to, context);
    // Whoever fetches a small page is as likely to want its markup and scripts as its text.
    if (!room.isOver) return [{ kind: "show", from, to }];
    const all = readPage(lines.text.slice(origin, pageEnd));
    if (!all) return to;

    const main = all.filter(({ isMain }) => isMain);
    const blocks = main.reduce((sum, { text }) => sum + text.length, 0) >= LEAST_TEXT ? main : all;
    const out = new Parts(lines);
    for (const [first, end, isKept] of runsOf(keptBlocks(blocks, room))) {
      if (isKept) for (const { text } of blocks.slice(first, end)) out.write(`${text}\n`);
      else {
        out.cut(
          counted(end - first, "paragraph"),
          origin + blocks[first]!.start,
          Math.min(pageEnd, origin + blocks[end - 1]!.end),
        );
        out.write("\n");
      }
    }
    for (const [script] of hasWord(context, /^https:/) ? [] : lines.text.slice(origin, pageEnd).matchAll(OWN_SCRIPT))
      if (out.size + script.length <= room.limit) out.write(`${script}\n`);
    const rest = lines.text.slice(
      wholeCharacter(lines.text, Math.max(pageEnd, lines.end(to - 1) - CUT_OFF)),
      lines.end(to - 1),
    );
    if (rest !== "") out.write(`${rest}\n`);
    const [error] = (close < 0 && CLIENT_ERROR.exec(lines.slice(from, to))) || [];
    if (error && !out.toString().includes(error)) out.write(`${error}\n`);
    out.cutLines("this page as HTML", from, to);
    return [out.toSpan(from, to)];
  },
};

/** The lines after the last tag may be another program's. After the start of a style or a script, only the last few. */
function endOfCutOffPage(lines: Lines): number {
  const { text } = lines;
  const isInCode = ["style", "script"].some((name) => text.lastIndexOf(`<${name}`) > text.lastIndexOf(`</${name}`));
  const afterTag = text.lastIndexOf(">") + 1;
  if (!isInCode) return afterTag;
  let end = wholeCharacter(text, text.length - CUT_OFF);
  // A failure further up is not the page's to fold, unless it is lost in a line of minified code anyway.
  for (let line = lines.lineAt(end); lines.start(line) > afterTag; line--) {
    if (lines.end(line) - lines.start(line) < CUT_OFF && isFailure(lines.get(line))) end = lines.start(line);
  }
  return Math.max(afterTag, end);
}

/** The opening and the upper headings stay, then failures in a log and odd rows of a table, then the page from its start. */
function keptBlocks(blocks: readonly Block[], room: Room): Uint8Array {
  const text = (at: number): string => blocks[at]!.text;
  if (room.holds(blocks.map((block) => block.text).join("\n"))) return new Uint8Array(blocks.length).fill(1);
  const rows = Words.of(blocks.map(({ text }) => (text.includes(" | ") ? text : ""))).standouts().ranks;
  const rank = (at: number): number => {
    if (at < OPENING || (!blocks[at]!.isCode && HEADING.test(text(at)))) return Rank.edge;
    if (blocks[at]!.isCode && text(at).split("\n").some(isFailure)) return Rank.near;
    return text(at).includes(" | ") ? rows[at]! : Rank.example;
  };
  return room.keep({
    count: blocks.length,
    rank,
    size: (at) => text(at).length + 1,
    text,
    fromTop: true,
    marksGaps: true,
  });
}
