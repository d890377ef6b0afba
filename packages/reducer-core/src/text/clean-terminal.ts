/**
 * Turns what a program wrote to a terminal into what a person would read there. Line breaks are never added or removed,
 * so line N of the result is line N of the original.
 */

import { Level, levelOf } from "../signals.js";
import { templateOf } from "./template.js";

/** Control sequences, strings (titles, links, images), short escapes, overstrikes and bells. None spans a line break. */
export const ESCAPE: RegExp =
  /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])|\x9b[0-?]*[ -/]*[@-~]|\x07/g;

/** Nearly all escapes are colours, which this takes out several times as fast as `ESCAPE` would. */
const COLOUR = /\x1b\[[0-;]*m/g;
/** Moving the cursor to the first column starts a new frame, as a carriage return does. */
const TO_FIRST_COLUMN = /\x1b\[[01]?G/g;
/** Git colours a hunk's heading along with its lines. Under a plain heading, an escape is the file's own text. */
const PLAIN_HUNK = /(^@@ -\d[^\n\x1b]*\n(?:[-+ \\][^\n]*\n)+)/m;
const BAR = /[\u2580-\u259f\u2800-\u28ff\u2501]|[=#]{2}|--:--|\b(?:ETA|eta)\b|\d (?:\S+ )?remaining|^\s*[-\\|/]\s*$/;
const FIGURE = /\d ?%|(?<![\d/])\d+\/\d+(?![\d/])|\d ?[kKMG]i?B|\.{3}|^\s*[-\\|/]\s/;
const WORDS = /\b(?![kKMG]iB|ETA)[A-Za-z]{3,}/g;

export function cleanTerminal(original: string): string {
  let text = original.startsWith("\ufeff") ? original.slice(1) : original;
  if (text.includes("\x1b")) {
    const parts = text.includes("@@ -") ? text.split(PLAIN_HUNK) : undefined;
    text = parts?.map((part, at) => (at % 2 ? part : withoutEscapes(part))).join("") ?? withoutEscapes(text);
  }
  if (text.includes("\b")) text = text.replace(/[^\n\b]?[\b]/g, "");
  if (!text.includes("\r")) return text;
  text = text.replaceAll("\r\n", "\n");

  let cleaned = "";
  let done = 0;
  const meters = new Set<string | number>();
  for (let at = text.indexOf("\r"); at >= 0; at = text.indexOf("\r", done)) {
    const start = text.lastIndexOf("\n", at) + 1;
    const newline = text.indexOf("\n", at);
    const end = newline < 0 ? text.length : newline;
    cleaned += text.slice(done, start) + lastFrames(text.slice(start, end), meters);
    done = end;
  }
  return cleaned + text.slice(done);
}

function withoutEscapes(text: string): string {
  const plain = text.replace(COLOUR, "");
  return plain.includes("\x1b") ? plain.replace(TO_FIRST_COLUMN, "\r").replace(ESCAPE, "") : plain;
}

/**
 * Drops the frames of a line that a later one replaces. A frame that is neither progress nor said again stays, with its
 * carriage return: an error can be overwritten too, and some files end their lines that way.
 */
function lastFrames(line: string, meters: Set<string | number>): string {
  const kept: string[] = [];
  let previous = "";
  for (let start = 0; start < line.length; ) {
    const found = line.indexOf("\r", start);
    const end = found < 0 ? line.length : found;
    const frame = line.slice(start, end).trimEnd();
    start = end + 1;
    if (frame === "") continue;
    if (previous !== "" && !isReplaced(previous, frame, meters)) kept.push(previous);
    previous = frame;
  }
  kept.push(previous);
  return kept.join("\r");
}

/**
 * A figure alone does not make progress, since records have them too. It takes a bar, or words that stay while the figure
 * changes. `meters` has the words and templates of the frames that did so.
 */
function isReplaced(frame: string, next: string, meters: Set<string | number>): boolean {
  if (next.startsWith(frame) || meters.has(templateOf(frame))) return true;
  const isBar = BAR.test(frame);
  if (!isBar && !FIGURE.test(frame)) return false;
  const words = frame.match(WORDS) ?? [];
  if (words.every((word) => next.includes(word))) meters.add(words.join()).add(templateOf(frame));
  // A crash prints its message right after the bar.
  return (
    meters.has(words.join()) || (isBar && levelOf(frame.replace(/(?<=[^a-z])(?=[A-Z][a-z])/g, " ")) < Level.trouble)
  );
}
