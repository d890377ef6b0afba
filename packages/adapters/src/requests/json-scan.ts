/**
 * One pass over a JSON text, which checks all of it as `JSON.parse` would and notes where its values lie. It notes them
 * as numbers in one list, since an object for each value of a long history would keep the collector busy.
 */

/** Far past any tool's schema, and well within the call stack. */
const MAX_DEPTH = 1000;

/** The cells of a value's entry. The entries of the values inside it follow at once, and `NEXT` is the first after those. */
export const [START, END, NEXT, CELLS] = [0, 1, 2, 3];

export class Tape {
  cells = new Int32Array(64 * CELLS);
  /** By entry. Only a member has one. */
  readonly keys: (string | undefined)[] = [];

  open(start: number, key: string | undefined): number {
    const entry = this.keys.push(key) - 1;
    if (entry * CELLS === this.cells.length) {
      const larger = new Int32Array(this.cells.length * 4);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.cells[entry * CELLS + START] = start;
    return entry;
  }

  /** Gives `end` back. */
  close(entry: number, end: number): number {
    this.cells[entry * CELLS + END] = end;
    this.cells[entry * CELLS + NEXT] = this.keys.length;
    return end;
  }
}

/** Takes over the items of one array, which is then missing from its object. */
export interface ListReader {
  key: string;
  /** How many objects hold it. 1 is a member of the root. */
  depth: number;
  /** Gives the end of the item at `start`: from the entry that `scan` adds, or without it for bytes that are known to be a whole value. */
  item(start: number, scan: () => number): number;
}

export const [QUOTE, OPEN_ARRAY, OPEN_OBJECT] = [0x22, 0x5b, 0x7b];
const [BACKSLASH, COMMA, COLON, CLOSE_ARRAY, CLOSE_OBJECT] = [0x5c, 0x2c, 0x3a, 0x5d, 0x7d];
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

/** The words that a request has by the thousand, by their length and first letter. Decoding them would take most of a scan. */
const COMMON: (string[] | undefined)[] = [];
for (const word of `role content type text id name input user assistant system thinking signature tool_use tool_result
  tool_use_id is_error message call_id arguments output function_call function_call_output input_text output_text
  reasoning summary encrypted_content parts function tool_calls tool_call_id tool`.split(/\s+/)) {
  const slot = word.length * 128 + word.charCodeAt(0);
  COMMON[slot] = [...(COMMON[slot] ?? []), word];
}

/** The string whose JSON is these bytes. */
export function stringAt(bytes: Buffer, start: number, end: number): string {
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

/** Its methods take the place at which something begins, and give the place after it. They throw a `SyntaxError`. */
export class Scanner {
  readonly tape = new Tape();
  private readonly view: DataView;

  /** It notes the members of the root, and what is inside those whose key is in `open`. */
  constructor(
    private readonly source: Buffer,
    private readonly open: ReadonlySet<string>,
    private readonly list?: ListReader,
  ) {
    this.view = new DataView(source.buffer, source.byteOffset, source.length);
  }

  scan(): void {
    if (this.space(this.entry(this.space(0), 0, undefined, true)) < this.source.length) throw new SyntaxError();
  }

  private space(at: number): number {
    const { source } = this;
    while (at < source.length && SPACE[source[at]!] === 1) at++;
    return at;
  }

  private entry(start: number, depth: number, key: string | undefined, isOpen: boolean): number {
    const entry = this.tape.open(start, key);
    return this.tape.close(entry, this.value(start, depth, isOpen));
  }

  private value(at: number, depth: number, isOpen: boolean): number {
    const first = this.source[at];
    if (first === QUOTE) return this.string(at);
    if (depth > MAX_DEPTH) throw new SyntaxError();
    if (first === OPEN_OBJECT) return this.object(at, depth + 1, isOpen);
    return first === OPEN_ARRAY ? this.array(at, depth + 1, isOpen, undefined) : this.scalar(at);
  }

  private object(start: number, depth: number, isOpen: boolean): number {
    const { source, list } = this;
    let at = this.space(start + 1);
    if (source[at] === CLOSE_OBJECT) return at + 1;
    for (;;) {
      if (source[at] !== QUOTE) throw new SyntaxError();
      const keyEnd = this.string(at);
      const key = isOpen ? stringAt(source, at, keyEnd) : undefined;
      at = this.space(keyEnd);
      if (source[at] !== COLON) throw new SyntaxError();
      at = this.space(at + 1);
      if (key === undefined) at = this.value(at, depth, false);
      else if (source[at] === QUOTE) at = this.entry(at, depth, key, false);
      else if (key === list?.key && depth === list.depth && source[at] === OPEN_ARRAY) at = this.listed(at, depth);
      else at = this.entry(at, depth, key, this.open.has(key));
      at = this.space(at);
      if (source[at] === CLOSE_OBJECT) return at + 1;
      if (source[at] !== COMMA) throw new SyntaxError();
      at = this.space(at + 1);
    }
  }

  /** Its entry has no key, so nothing finds it. */
  private listed(start: number, depth: number): number {
    const entry = this.tape.open(start, undefined);
    return this.tape.close(entry, this.array(start, depth + 1, true, this.list));
  }

  private array(start: number, depth: number, isOpen: boolean, list: ListReader | undefined): number {
    const { source } = this;
    let at = this.space(start + 1);
    if (source[at] === CLOSE_ARRAY) return at + 1;
    for (;;) {
      if (list) at = this.item(at, depth, list);
      else at = isOpen ? this.entry(at, depth, undefined, true) : this.value(at, depth, false);
      at = this.space(at);
      if (source[at] === CLOSE_ARRAY) return at + 1;
      if (source[at] !== COMMA) throw new SyntaxError();
      at = this.space(at + 1);
    }
  }

  private item(start: number, depth: number, list: ListReader): number {
    return list.item(start, () => {
      const entry = this.tape.keys.length;
      this.entry(start, depth, undefined, true);
      return entry;
    });
  }

  private string(start: number): number {
    const { source, view } = this;
    const { length } = source;
    for (let at = start + 1; ; ) {
      while (at + 4 <= length && arePlain(view.getInt32(at, true))) at += 4;
      while (at < length && PLAIN[source[at]!] === 1) at++;
      if (source[at] === QUOTE) return at + 1;
      if (source[at] !== BACKSLASH) throw new SyntaxError();
      if (ESCAPE[source[at + 1] ?? 0]) at += 2;
      else if (source[at + 1] === 0x75 && isHex(source, at + 2)) at += 6;
      else throw new SyntaxError();
    }
  }

  private scalar(start: number): number {
    let at = start;
    while (IN_SCALAR[this.source[at] ?? 0]) at++;
    if (!SCALAR.test(this.source.toString("latin1", start, at))) throw new SyntaxError();
    return at;
  }
}
