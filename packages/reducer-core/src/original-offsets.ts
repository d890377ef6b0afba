import { ESCAPE } from "./clean-terminal.js";
import { Lines } from "./lines.js";

/**
 * Returns a function from an offset in the cleaned text to the same character's offset in the original. Cleaning only
 * deletes, and mostly from the front of a line, so a line's characters are matched from its end, passing over escapes.
 */
export function originalOffsets(lines: Lines): (offset: number) => number {
  if (lines.text.length === lines.original.length) return (offset) => offset;
  const original = new Lines(lines.original, lines.original);
  let mappedLine = -1;
  let columns: Int32Array;
  return (offset) => {
    const line = lines.lineAt(offset);
    if (offset >= lines.end(line)) return original.end(line);
    if (line !== mappedLine) columns = matchFromEnd(lines.get(line), original.get(line));
    mappedLine = line;
    return original.start(line) + columns[offset - lines.start(line)]!;
  };
}

function matchFromEnd(cleaned: string, original: string): Int32Array {
  const visible = original.replace(ESCAPE, (sequence) => "\n".repeat(sequence.length));
  const columns = new Int32Array(cleaned.length);
  let at = visible.length;
  for (let column = cleaned.length - 1; column >= 0; column--) {
    at = Math.max(0, visible.lastIndexOf(cleaned[column]!, at - 1));
    columns[column] = at;
  }
  return columns;
}
