/**
 * Reads JSON into a flat tape of offsets. No value is ever converted, so big integers, number formats, escapes,
 * duplicate keys and key order all survive, and a node's place in the text is known for its cut.
 */

import { lengthened } from "../../group-by.js";
import { Code, isDigit } from "../../text/code.js";
import type { Lines } from "../../text/lines.js";
import { endOfMatch } from "../../text/match-at.js";
import { PRIME } from "../../text/template.js";

/** Deeper documents are declined. Real ones stay far below it, and the writers may then recurse. */
export const MOST_DEPTH = 256;
/** A node is this many integers: start, end, the node after its subtree, and its key's start, end and hash. */
export const NODE = 6;
/** Added to a node, it makes its key a cell. */
export const KEY = 3;

const EMPTY_KEY_HASH = 0x811c9dc5 | 0;
/** Python writes the last three. */
const LITERAL = /true|false|null|NaN|-?Infinity/y;

export class Tape {
  bounds: Int32Array = new Int32Array(NODE * 64);
  /** The node that the next value will be. */
  length = 0;
  /** Where the last `read` stopped. */
  stoppedAt = 0;
  /** The containers that the last `read` left open, outermost first. */
  open: number[] = [];
  /** The weight of all before each node, once reading is over. */
  private weights: Int32Array | undefined;

  readonly text: string;
  readonly codes: Uint16Array;

  constructor(lines: Lines) {
    this.text = lines.text;
    this.codes = lines.codes;
  }

  start(node: number): number {
    return this.bounds[node]!;
  }

  end(node: number): number {
    return this.bounds[node + 1]!;
  }

  size(node: number): number {
    return this.end(node) - this.start(node);
  }

  /** About the characters of the node and its key without indentation. */
  weight(node: number): number {
    if (!this.weights) {
      this.weights = new Int32Array(this.length / NODE + 1);
      for (let at = 0; at < this.length; at += NODE) {
        const own = this.keyEnd(at) - this.keyStart(at) + (this.isLeaf(at) ? this.size(at) + 1 : 3);
        this.weights[at / NODE + 1] = this.weights[at / NODE]! + own;
      }
    }
    return this.weights[this.after(node) / NODE]! - this.weights[node / NODE]!;
  }

  after(node: number): number {
    return this.bounds[node + 2]!;
  }

  /** Where the node's key starts or, if it has none, the node. */
  keyStart(node: number): number {
    return this.bounds[node + 3]!;
  }

  keyEnd(node: number): number {
    return this.bounds[node + 4]!;
  }

  keyHash(node: number): number {
    return this.bounds[node + 5]!;
  }

  /** The key as written, with its quotes. */
  key(node: number): string {
    return this.text.slice(this.keyStart(node), this.keyEnd(node));
  }

  /** A leaf that is no string, without the space that an empty container may have in it. */
  bareText(node: number): string {
    const text = this.text.slice(this.start(node), this.end(node));
    return text[0] === "{" || text[0] === "[" ? text[0] + text.at(-1) : text;
  }

  /** A scalar or an empty container. */
  isLeaf(node: number): boolean {
    return this.after(node) === node + NODE;
  }

  isObject(node: number): boolean {
    return this.codes[this.start(node)]! === Code.openBrace;
  }

  isRecord(node: number): boolean {
    return this.isObject(node) && !this.isLeaf(node);
  }

  isString(node: number): boolean {
    return this.codes[this.start(node)]! === Code.quote;
  }

  hasAtMost(node: number, children: number): boolean {
    let child = node + NODE;
    if (this.after(node) - child <= children * NODE) return true;
    for (let count = 0; count < children && child < this.after(node); count++) child = this.after(child);
    return child === this.after(node);
  }

  children(node: number): number[] {
    const children: number[] = [];
    for (let child = node + NODE; child < this.after(node); child = this.after(child)) children.push(child);
    return children;
  }

  /**
   * Appends the value at an offset and returns its node, or -1 if it is not JSON. With `leastItems`, a document that
   * breaks off in so long a list is read up to the list's last whole item.
   */
  read(offset: number, leastItems?: number): number {
    const root = this.length;
    if (this.scan(offset)) return root;
    const read = this.length;
    this.length = root;
    for (const [depth, node] of leastItems === undefined ? [] : this.open.entries()) {
      let [items, last] = [0, node];
      for (let item = node + NODE; item < (this.open[depth + 1] ?? read - NODE); item = this.after(item), items++)
        last = item;
      if (this.isObject(node) || items < leastItems!) continue;
      this.open.length = depth + 1;
      this.length = this.after(last);
      for (const container of this.open) this.bounds.set([this.end(last), this.length], container + 1);
      return root;
    }
    return -1;
  }

  /** Each turn reads a value with its key, and what closes after it. `code` is always the character at `at`. */
  private scan(offset: number): boolean {
    const { text, codes } = this;
    const { length } = text;
    const open: number[] = [];
    this.open = open;
    let closer = 0;
    let at = offset;
    for (;;) {
      let code = codes[at]!;
      while (isSpace(code)) code = codes[++at]!;
      this.stoppedAt = at;
      const keyStart = at;
      let keyEnd = at;
      let hash = EMPTY_KEY_HASH;
      if (closer === Code.closeBrace) {
        if (code !== Code.quote) return false;
        for (code = codes[++at]!; code !== Code.quote; code = codes[++at]!) {
          const isEscape = code === Code.backslash;
          if (isEscape) code = codes[++at]!;
          if (code === Code.newline || at >= length) return false;
          hash = Math.imul(hash ^ (isEscape ? ~code : code), PRIME);
        }
        keyEnd = at + 1;
        do code = codes[++at]!;
        while (isSpace(code));
        if (code !== Code.colon) return false;
        do code = codes[++at]!;
        while (isSpace(code));
      }
      const node = this.append(at, keyStart, keyEnd, hash);
      const opens = code === Code.openBrace || code === Code.openBracket;
      if (opens) {
        if (open.push(node) > MOST_DEPTH) return false;
        // Each closing bracket is two code points after its opening one.
        closer = code + 2;
        at++;
      } else {
        at = code === Code.quote ? endOfString(codes, at, length) : endOfBareValue(text, codes, at);
        if (at < 0 || open.length === 0) return false;
        this.bounds[node + 1] = at;
      }
      for (code = codes[at]!; code === closer || isSpace(code); code = codes[++at]!) {
        if (code !== closer) continue;
        const closed = open.pop()!;
        this.bounds[closed + 1] = this.stoppedAt = at + 1;
        this.bounds[closed + 2] = this.length;
        if (open.length === 0) return true;
        closer = codes[this.bounds[open[open.length - 1]!]!]! + 2;
      }
      if (opens && open[open.length - 1] === node) continue;
      if (code !== Code.comma) return false;
      at++;
    }
  }

  private append(start: number, keyStart: number, keyEnd: number, keyHash: number): number {
    const node = this.length;
    if (node === this.bounds.length) this.bounds = lengthened(this.bounds, node * 8);
    const { bounds } = this;
    bounds[node] = start;
    bounds[node + 2] = this.length = node + NODE;
    bounds[node + 3] = keyStart;
    bounds[node + 4] = keyEnd;
    bounds[node + 5] = keyHash;
    return node;
  }
}

const isSpace = (code: number): boolean =>
  code <= Code.space && (code === Code.space || code === Code.newline || code === Code.tab);

function endOfString(codes: Uint16Array, quote: number, end: number): number {
  for (let at = quote + 1; at < end; at++) {
    const code = codes[at]!;
    if (code === Code.quote) return at + 1;
    if (code === Code.newline || (code === Code.backslash && codes[++at]! === Code.newline)) break;
  }
  return -1;
}

/** Numbers are only delimited, not checked: they are copied as they are. */
function endOfBareValue(text: string, codes: Uint16Array, start: number): number {
  let at = start;
  let endsInDigit = false;
  for (; ; at++) {
    const code = codes[at]!;
    if (
      !isDigit(code) &&
      code !== Code.stop &&
      code !== Code.minus &&
      code !== Code.plus &&
      (code | Code.space) !== Code.e
    )
      break;
    endsInDigit = isDigit(code);
  }
  return endsInDigit ? at : endOfMatch(LITERAL, text, start);
}
