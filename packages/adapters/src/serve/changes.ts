/**
 * A plugin's requests and their edits, as they cross the pipe. A plugin holds a request as a string, so places count UTF-16
 * units. It may send only what differs from its last request, and is then told only the edits that differ.
 */
import { isAscii } from "node:buffer";
import { type Edit, inOrder } from "../requests/json-spans.js";

export type TextEdit = [start: number, end: number, json: string];

export class Changes {
  private body: Buffer = Buffer.alloc(0);
  private characters = 0;
  private edits: readonly Edit[] = [];
  /** Where each of `edits` ends, in characters. */
  private ends: number[] = [];
  /** The characters from the start that the request shares with the one before. */
  private opening = 0;

  /** `same` gives the characters that the request shares with the last at its start and at its end. */
  bodyOf(middle: Buffer, same: unknown): Buffer {
    const [opening = 0, ending = 0] = Array.isArray(same) ? (same as number[]) : [];
    this.opening = opening;
    if (!Array.isArray(same)) return middle;
    const to = placeBefore(this.body, this.body.length, ending);
    const from = placeBefore(this.body, to, this.characters - ending - opening);
    this.body = Buffer.concat([this.body.subarray(0, from), middle, this.body.subarray(to)]);
    this.characters = opening + middle.toString().length + ending;
    return this.body;
  }

  /** Of the request that `bodyOf` gave last. `sameEdits` counts those that the last reply began with too. */
  editsOf(edits: readonly Edit[], body: Buffer): { sameEdits: number; edits: TextEdit[] } {
    const sorted = inOrder(edits);
    const isSame = ({ start, end, json }: Edit, at: number): boolean => {
      const old = this.edits[at];
      return old?.start === start && old.end === end && old.json === json && this.ends[at]! <= this.opening;
    };
    const first = sorted.findIndex((edit, at) => !isSame(edit, at));
    const sameEdits = first < 0 ? sorted.length : first;
    const rest = textEdits(sorted.slice(sameEdits), body, sorted[sameEdits - 1]?.end, this.ends[sameEdits - 1]);
    this.edits = sorted;
    this.ends = [...this.ends.slice(0, sameEdits), ...rest.map(([, end]) => end)];
    return { sameEdits, edits: rest };
  }
}

const [CONTINUATION, LEAD_OF_TWO, LEAD_OF_FOUR] = [0x80, 0xc0, 0xf0];

/** Long enough for a native check to pay, and short enough that most stretches are all ASCII. */
const STRIDE = 1024;

/** The byte that is so many characters before `end`. A history changes near its end, but the tools may follow it. */
function placeBefore(body: Buffer, end: number, characters: number): number {
  let at = end;
  for (let left = characters; left > 0 && at > 0; ) {
    const stop = Math.max(0, at - Math.min(left, STRIDE));
    if (isAscii(body.subarray(stop, at))) [left, at] = [left - (at - stop), stop];
    while (at > stop && left > 0) {
      const byte = body[--at]!;
      if (byte < CONTINUATION || byte >= LEAD_OF_TWO) left -= byte >= LEAD_OF_FOUR ? 2 : 1;
    }
  }
  return at;
}

/** The edits all lie past so many `bytes`, which are so many `characters`. */
export function textEdits(edits: readonly Edit[], body: Buffer, bytes = 0, characters = 0): TextEdit[] {
  const advance = (to: number): number => {
    characters += body.toString("utf8", bytes, to).length;
    bytes = to;
    return characters;
  };
  return inOrder(edits).map(({ start, end, json }) => [advance(start), advance(end), json]);
}
