import { bytesOf } from "#platform";
import { StoreError } from "../store-error.js";

/** Counted from 1, both ends included. */
export interface Range {
  unit: "lines" | "characters";
  first: number;
  last: number;
}

const NEWLINE = 10;

/** Reads `A-B`, `A`, `A-` (to the end) or, for characters, the same after a `c`. */
export function parseRange(text: string): Range {
  const [, characters, from, dash, to] = /^(c?)(\d+)(?:(-)\1?(\d*))?$/.exec(text.trim()) ?? [];
  const first = Number(from);
  const last = dash ? Number(to || Number.POSITIVE_INFINITY) : first;
  if (!(first >= 1 && last >= first)) {
    throw new StoreError("bad-range", "not a range: expected lines A-B or characters cA-B, from 1, with A at most B");
  }
  return { unit: characters ? "characters" : "lines", first, last };
}

/** `end` is the number of the original's last line or character. */
export function outside({ unit, first }: Range, end: number, firstLine = 1): StoreError {
  const has = unit === "lines" && firstLine > 1 ? `lines ${firstLine}-${end} of its file` : `${end} ${unit}`;
  return new StoreError("bad-range", `the range starts at ${first}, but the original has ${has}`);
}

/** The very bytes of those lines, with their line ends. */
export function* sliceLines(chunks: Iterable<Uint8Array>, range: Range, firstLine: number): Generator<Uint8Array> {
  let line = firstLine;
  let open = false;
  let found = false;
  for (const chunk of chunks) {
    if (range.last < firstLine)
      throw new StoreError("bad-range", `the original starts at line ${firstLine} of its file`);
    let start = line >= range.first ? 0 : chunk.length;
    let at = 0;
    while (at < chunk.length && line <= range.last) {
      const end = chunk.indexOf(NEWLINE, at);
      open = end < 0;
      at = open ? chunk.length : end + 1;
      if (!open && ++line === range.first) start = at;
    }
    if (start < at) {
      found = true;
      yield chunk.subarray(start, at);
    }
    if (line > range.last) return;
  }
  if (!found) throw outside(range, open ? line : line - 1, firstLine);
}

/** The text as marks count it: UTF-8, with a byte order mark kept and U+FFFD for what is invalid. */
export function* decode(chunks: Iterable<Uint8Array>): Generator<string> {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  for (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

export function* sliceCharacters(chunks: Iterable<Uint8Array>, range: Range): Generator<Uint8Array> {
  let seen = 0;
  for (const text of decode(chunks)) {
    const part = text.slice(Math.max(0, range.first - 1 - seen), range.last - seen);
    if (part) yield bytesOf(part);
    seen += text.length;
    if (seen >= range.last) return;
  }
  if (seen < range.first) throw outside(range, seen);
}
