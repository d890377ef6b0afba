/**
 * Finds where the values of a JSON text lie, so that a few can be replaced while every other byte stays. Parsing and
 * serialising again would round big integers, reorder numeric keys and respell escapes, and so miss the prompt cache.
 * One pass checks the whole text as `JSON.parse` would, and builds nodes only under the keys that the caller names.
 */

import { hashOf, type Node } from "./node.js";

/** The bytes that some spans lie in. Those of a message move on to each request that repeats it. */
export class Source {
  /** What to add to a span's places to find it in `bytes`. */
  shift = 0;

  constructor(
    public bytes: Buffer,
    /** Of a message: its place in the list. */
    readonly place = -1,
  ) {}

  moveTo(bytes: Buffer, shift: number): void {
    this.bytes = bytes;
    this.shift = shift;
  }
}

export class Span implements Node {
  end = 0;
  /** An array's items or an object's members, if it was opened. */
  children: Span[] | undefined;
  /** Of a member. */
  key: string | undefined;
  private encoded: { value: unknown; json: Buffer } | undefined;

  constructor(
    readonly source: Source,
    readonly start: number,
  ) {}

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

  /** Of two members with one key the last counts, as in `JSON.parse`. */
  get(key: string): Span | undefined {
    const { children } = this;
    for (let at = (children?.length ?? 0) - 1; at >= 0; at--) if (children![at]!.key === key) return children![at];
    return undefined;
  }

  text(key: string): string | undefined {
    const member = this.get(key);
    return member?.isString
      ? stringAt(this.source.bytes, member.start + this.source.shift, member.end + this.source.shift)
      : undefined;
  }

  /** The JSON of a value that takes its place. Request after request, that is the same value, and gets the same bytes. */
  encode(value: unknown): Buffer {
    if (!this.encoded || this.encoded.value !== value)
      this.encoded = { value, json: Buffer.from(JSON.stringify(value)) };
    return this.encoded.json;
  }

  private get first(): number | undefined {
    return this.source.bytes[this.start + this.source.shift];
  }
}

/** The words that a request has by the thousand, by their length and first letter. Decoding them would take most of a scan. */
const COMMON: (string[] | undefined)[] = [];
for (const word of `role content type text id name input user assistant system thinking signature tool_use tool_result
  tool_use_id is_error message call_id arguments output function_call function_call_output input_text output_text
  reasoning summary encrypted_content parts function tool_calls tool_call_id tool`.split(/\s+/)) {
  const slot = word.length * 128 + word.charCodeAt(0);
  COMMON[slot] = [...(COMMON[slot] ?? []), word];
}

/** The string whose JSON is these bytes. */
function stringAt(bytes: Buffer, start: number, end: number): string {
  const length = end - start - 2;
  const words = COMMON[length * 128 + bytes[start + 1]!];
  for (let which = 0; words && which < words.length; which++) {
    const word = words[which]!;
    let at = 0;
    while (at < length && word.charCodeAt(at) === bytes[start + 1 + at]) at++;
    if (at === length) return word;
  }
  const raw = bytes.toString("utf8", start + 1, end - 1);
  return raw.includes("\\") ? JSON.parse(`"${raw}"`) : raw;
}

/** A new JSON text for the bytes from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  json: Buffer;
}

/** The source with its edits made. They must not overlap. */
export function splice(source: Buffer, edits: readonly Edit[]): Buffer {
  if (edits.length === 0) return source;
  const pieces: Buffer[] = [];
  let at = 0;
  for (const { start, end, json } of edits.toSorted((a, b) => a.start - b.start)) {
    pieces.push(source.subarray(at, start), json);
    at = end;
  }
  return Buffer.concat([...pieces, source.subarray(at)]);
}

/** Far past any tool's schema, and well within the call stack. */
const MAX_DEPTH = 1000;

/** Takes over the items of one array, which is then missing from its object. */
export interface ListReader {
  key: string;
  /** How many objects hold it. 1 is a member of the root. */
  depth: number;
  /** Gives the end of the item at `start`: from `scan`, or without it for bytes that are known to be a whole value. */
  item(start: number, scan: (place: number) => Span): number;
}

/** The root of a JSON text, opened along the keys in `open`. Nothing if the text is not JSON or nests too deep. */
export function scanJson(source: Buffer, open: ReadonlySet<string>, list?: ListReader): Span | undefined {
  const scanner = new Scanner(source, open, list);
  try {
    const root = scanner.node(0, true);
    return scanner.peek() === undefined ? root : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

const [QUOTE, BACKSLASH, COMMA, COLON] = [0x22, 0x5c, 0x2c, 0x3a];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const SCALAR = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;

const tableOf = (pattern: RegExp): Uint8Array =>
  Uint8Array.from({ length: 256 }, (_, byte) => Number(pattern.test(String.fromCharCode(byte))));
const SPACE = tableOf(/[ \t\r\n]/);
const IN_SCALAR = tableOf(/[\w+.-]/);
const PLAIN = tableOf(/[^"\\\x00-\x1f]/);
const ESCAPE = tableOf(/["\\/bfnrt]/);
const HEX = tableOf(/[\da-f]/i);

function isHex(source: Buffer, start: number): boolean {
  for (let at = start; at < start + 4; at++) if (!HEX[source[at] ?? 0]) return false;
  return true;
}

/** Whether none of four bytes is a control character, a quote or a backslash. Only such a byte makes a subtraction borrow. */
const arePlain = (four: number): boolean =>
  (((four - 0x20202020) | ((four ^ 0x22222222) - 0x01010101) | ((four ^ 0x5c5c5c5c) - 0x01010101)) &
    ~four &
    0x80808080) ===
  0;

class Scanner {
  private at = 0;
  private readonly view: DataView;
  private within: Source;

  constructor(
    private readonly source: Buffer,
    private readonly open: ReadonlySet<string>,
    private readonly list?: ListReader,
  ) {
    this.within = new Source(source);
    this.view = new DataView(source.buffer, source.byteOffset, source.length);
  }

  /** Skips white space and gives the next byte. */
  peek(): number | undefined {
    while (SPACE[this.source[this.at] ?? 0]) this.at++;
    return this.source[this.at];
  }

  node(depth: number, opened: boolean): Span {
    this.peek();
    const span = new Span(this.within, this.at);
    this.value(depth, opened ? span : undefined);
    span.end = this.at;
    return span;
  }

  private value(depth: number, into?: Span): void {
    if (depth > MAX_DEPTH) throw new SyntaxError();
    const first = this.peek();
    if (first === QUOTE) this.string();
    else if (first === OPEN_OBJECT) this.object(depth + 1, into);
    else if (first === OPEN_ARRAY) this.array(depth + 1, into);
    else this.scalar();
  }

  private object(depth: number, into?: Span): void {
    if (into) into.children = [];
    this.at++;
    if (this.take(CLOSE_OBJECT)) return;
    do {
      if (this.peek() !== QUOTE) throw new SyntaxError();
      const start = this.at;
      this.string();
      const key = into && stringAt(this.source, start, this.at);
      if (!this.take(COLON)) throw new SyntaxError();
      if (key === undefined) this.value(depth);
      else if (key === this.list?.key && depth === this.list.depth && this.peek() === OPEN_ARRAY)
        this.array(depth + 1, undefined, this.list);
      else {
        const member = this.node(depth, this.open.has(key));
        member.key = key;
        into!.children!.push(member);
      }
    } while (this.take(COMMA));
    if (!this.take(CLOSE_OBJECT)) throw new SyntaxError();
  }

  private array(depth: number, into?: Span, list?: ListReader): void {
    if (into) into.children = [];
    this.at++;
    if (this.take(CLOSE_ARRAY)) return;
    const scan = list && ((place: number) => this.listed(depth, place));
    do {
      this.peek();
      if (scan) this.at = list!.item(this.at, scan);
      else if (into) into.children!.push(this.node(depth, true));
      else this.value(depth);
    } while (this.take(COMMA));
    if (!this.take(CLOSE_ARRAY)) throw new SyntaxError();
  }

  private listed(depth: number, place: number): Span {
    const outer = this.within;
    this.within = new Source(this.source, place);
    const span = this.node(depth, true);
    this.within = outer;
    return span;
  }

  private string(): void {
    const { source, view } = this;
    const { length } = source;
    let at = this.at + 1;
    for (;;) {
      while (at + 4 <= length && arePlain(view.getInt32(at, true))) at += 4;
      while (at < length && PLAIN[source[at]!] === 1) at++;
      if (source[at] === QUOTE) break;
      if (source[at] !== BACKSLASH) throw new SyntaxError();
      if (ESCAPE[source[at + 1] ?? 0]) at += 2;
      else if (source[at + 1] === 0x75 && isHex(source, at + 2)) at += 6;
      else throw new SyntaxError();
    }
    this.at = at + 1;
  }

  private scalar(): void {
    const start = this.at;
    while (IN_SCALAR[this.source[this.at] ?? 0]) this.at++;
    if (!SCALAR.test(this.source.toString("latin1", start, this.at))) throw new SyntaxError();
  }

  private take(byte: number): boolean {
    const found = this.peek() === byte;
    if (found) this.at++;
    return found;
  }
}
