/** Writes a JSON string. One that holds a log is reduced as that log would be, with marks that point into the JSON. */
import { Lines } from "../../text/lines.js";
import type { Parts } from "../parts.js";
import type { Room } from "../room.js";
import { writeString } from "../write-string.js";
import type { Tape } from "./tape.js";

/** Less than this is a message or a trace, and less room than this holds only how a text begins and ends. */
const LEAST_LOG = { lines: 20, size: 1500 };
/** Under these keys a text is a program's output, whose routine lines go within the budget too. */
const OUTPUT_KEY = /^"(?:std(?:out|err)|\w*(?:output|logs?))"$/i;
const CHARS_PER_TOKEN = 4;

export function writeJsonString(out: Parts, tape: Tape, node: number, size: number, { context }: Room): void {
  const [start, end] = [tape.start(node), tape.end(node)];
  const isLog = Math.min(size, end - start) > LEAST_LOG.size && (end - start > size || OUTPUT_KEY.test(tape.key(node)));
  const source = tape.text.slice(start, end);
  const lines = isLog && context.mayFold && context.planOf ? linesOf(source) : undefined;
  if (!lines || lines.count < LEAST_LOG.lines) {
    if (context.mayFold) writeString(out, tape.text, start, end, Math.floor(size), context.intent);
    else out.write(source);
    return;
  }

  const breaks = [...source.matchAll(/\\(?:u000a|.)/gi)].filter(([found]) => /^\\(?:n|u000a)$/i.test(found));
  const starts = [start + 1, ...breaks.map(({ index, 0: found }) => start + index + found.length), end - 1];
  out.write('"');
  const plan = context.planOf!(lines, Math.min(context.budget, size / CHARS_PER_TOKEN));
  out.embed(lines, plan, (offset, isEnd) => starts[isEnd ? lines.lineAt(offset - 1) + 1 : lines.lineAt(offset)]!);
  out.write('"');
  out.cut("this text as JSON", start, end);
}

function linesOf(source: string): Lines | undefined {
  try {
    return new Lines(JSON.parse(source));
  } catch {
    // The tape lets escapes through that JSON does not have.
    return undefined;
  }
}
