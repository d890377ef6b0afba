/**
 * Gives the values of a JSON text by where they lie, so that a few can be replaced while every other byte stays. Parsing
 * and serialising again would round big integers, reorder numeric keys and respell escapes, and so miss the prompt cache.
 */
import {
  CELLS,
  END,
  type ListReader,
  NEXT,
  OPEN_ARRAY,
  QUOTE,
  Scanner,
  START,
  stringAt,
  type Tape,
} from "./json-scan.js";
import { hashOf, type Node } from "./node.js";

/** The bytes that some spans lie in. Those of a message move on to each request that repeats it. */
export class Source {
  /** What to add to a span's places to find it in `bytes`. */
  shift = 0;

  constructor(
    public bytes: Buffer,
    readonly tape: Tape,
    /** Of a message: its place in the list. */
    readonly place = -1,
  ) {}

  moveTo(bytes: Buffer, shift: number): void {
    this.bytes = bytes;
    this.shift = shift;
  }
}

/** Each look into a value makes new spans, so two of them are the same value if they have the same `start`. */
export class Span implements Node {
  readonly start: number;
  readonly end: number;
  private encoded: { value: unknown; json: string } | undefined;

  constructor(
    readonly source: Source,
    private readonly entry: number,
  ) {
    this.start = source.tape.cells[entry * CELLS + START]!;
    this.end = source.tape.cells[entry * CELLS + END]!;
  }

  /** Of a member. */
  get key(): string | undefined {
    return this.source.tape.keys[this.entry];
  }

  /** An array's items or an object's members. It seems to have none unless it was opened. */
  get children(): Span[] {
    const { source, entry } = this;
    const { cells } = source.tape;
    const children: Span[] = [];
    for (let at = entry + 1; at < cells[entry * CELLS + NEXT]!; at = cells[at * CELLS + NEXT]!)
      children.push(new Span(source, at));
    return children;
  }

  get items(): Span[] | undefined {
    return this.first === OPEN_ARRAY ? this.children : undefined;
  }

  get isString(): boolean {
    return this.first === QUOTE;
  }

  get size(): number {
    return this.end - this.start;
  }

  get bytes(): Buffer {
    const { bytes, shift } = this.source;
    return bytes.subarray(this.start + shift, this.end + shift);
  }

  json(): string {
    const { bytes, shift } = this.source;
    return bytes.toString("utf8", this.start + shift, this.end + shift);
  }

  value(): unknown {
    return JSON.parse(this.json());
  }

  hash(): string {
    return hashOf(this.bytes);
  }

  get(key: string): Span | undefined {
    const entry = this.entryOf(key);
    return entry < 0 ? undefined : new Span(this.source, entry);
  }

  text(key: string): string | undefined {
    const { bytes, tape, shift } = this.source;
    const entry = this.entryOf(key);
    if (entry < 0) return undefined;
    const start = tape.cells[entry * CELLS + START]! + shift;
    return bytes[start] === QUOTE ? stringAt(bytes, start, tape.cells[entry * CELLS + END]! + shift) : undefined;
  }

  /** The JSON of a value that takes its place. Request after request, that is the same value. */
  encode(value: unknown): string {
    if (!this.encoded || this.encoded.value !== value) this.encoded = { value, json: JSON.stringify(value) };
    return this.encoded.json;
  }

  private get first(): number | undefined {
    return this.source.bytes[this.start + this.source.shift];
  }

  /** Of two members with one key the last counts, as in `JSON.parse`. */
  private entryOf(key: string): number {
    const { cells, keys } = this.source.tape;
    const end = cells[this.entry * CELLS + NEXT]!;
    let found = -1;
    for (let at = this.entry + 1; at < end; at = cells[at * CELLS + NEXT]!) if (keys[at] === key) found = at;
    return found;
  }
}

/** A new JSON text for the bytes from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  json: string;
}

export const inOrder = (edits: readonly Edit[]): Edit[] => edits.toSorted((a, b) => a.start - b.start);

/** The source with its edits made. They must not overlap. */
export function splice(source: Buffer, edits: readonly Edit[]): Buffer {
  if (edits.length === 0) return source;
  let size = source.length;
  for (const { start, end, json } of edits) size += Buffer.byteLength(json) - (end - start);
  const spliced = Buffer.allocUnsafe(size);
  let [from, to] = [0, 0];
  for (const { start, end, json } of inOrder(edits)) {
    to += source.copy(spliced, to, from, start);
    to += spliced.write(json, to);
    from = end;
  }
  source.copy(spliced, to, from);
  return spliced;
}

/** Takes over the items of one array. `scan` gives an item's span, which lies in a source of its own. */
export interface List extends Omit<ListReader, "item"> {
  item(start: number, scan: (place: number) => Span): number;
}

/** The root of a JSON text, opened along the keys in `open`. Nothing if the text is not JSON or nests too deep. */
export function scanJson(bytes: Buffer, open: ReadonlySet<string>, list?: List): Span | undefined {
  const item: ListReader["item"] = (start, scan) =>
    list!.item(start, (place) => new Span(new Source(bytes, scanner.tape, place), scan()));
  const scanner: Scanner = new Scanner(bytes, open, list && { ...list, item });
  try {
    scanner.scan();
    return new Span(new Source(bytes, scanner.tape), 0);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
