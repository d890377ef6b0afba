/**
 * The front end for a request that comes as bytes. No byte changes but those of the edits.
 *
 * A client sends its whole history each time, so most messages are those of a request just before. There one comparison
 * of bytes takes the place of scanning and hashing. What is kept saves time only and never changes a result.
 */
import { isUtf8 } from "node:buffer";
import { dialectOf, pathOf } from "./dialects.js";
import { type Dialect, type Message, messageOf, OPEN_KEYS } from "./items.js";
import { OPEN_OBJECT } from "./json-scan.js";
import { type Edit, type Span, scanJson } from "./json-spans.js";
import type { Change } from "./node.js";
import { type ModelRequest, requestOf } from "./request.js";

export interface ReadRequest {
  request: ModelRequest;
  /** The edits of its bytes that make these changes. */
  editsOf(changes: readonly Change[]): Edit[];
}

/** A request that was read before. */
interface Known {
  dialect: Dialect;
  body: Buffer;
  messages: (Message & { node: Span })[];
  /** Where each message begins in the body. */
  offsets: number[];
}

/** The latest requests of some 60 full contexts of 200,000 tokens. The very latest is kept whatever its size. */
const KEPT = { bytes: 64 << 20, requests: 256 };
/** Conversations may open alike, so a few of their messages are compared to find the one that a request continues. */
const OPENING_MESSAGES = 8;
const COUNTS_ONLY = /(?:count_?tokens|input_tokens)\/?$/i;

export class BytesReader {
  /** Oldest first. */
  private known: Known[] = [];

  /** Nothing if it is not a request to a model, or not JSON in UTF-8. */
  read(body: Buffer, url: string): ReadRequest | undefined {
    const dialect = dialectOf(url);
    if (!dialect || !isUtf8(body)) return undefined;
    const { messages, offsets }: Pick<Known, "messages" | "offsets"> = { messages: [], offsets: [] };
    let alike = this.known.filter((known) => known.dialect === dialect).reverse();
    let reused = 0;
    const item = (offset: number, scan: (place: number) => Span): number => {
      const place = offsets.push(offset) - 1;
      const holds = (known: Known): boolean => holdsMessage(body, offset, known, place);
      const same = place < OPENING_MESSAGES && alike.length > 1 ? alike.filter(holds) : alike.slice(0, 1).filter(holds);
      if (same.length > 0) [alike, reused] = [same, reused + 1];
      const message = same[0]?.messages[place] ?? (messageOf(scan(place), dialect) as Known["messages"][number]);
      // It need not keep the body that it first came in.
      message.node.source.moveTo(body, offset - message.node.start);
      messages.push(message);
      return offset + message.node.size;
    };
    const root = scanJson(body, OPEN_KEYS, { ...dialect.list, item });
    if (!root) return undefined;
    this.keep(
      { dialect, body, messages, offsets },
      alike[0] && reused > alike[0].messages.length / 2 ? alike[0] : undefined,
    );

    const request = requestOf(root, messages, dialect);
    request.model ??= /\/models\/([^/:]+):/.exec(url)?.[1];
    request.isCount = COUNTS_ONLY.test(pathOf(url));
    const shiftOf = ({ source: { place } }: Span): number => offsets[place]! - messages[place]!.node.start;
    return {
      request,
      editsOf(changes) {
        const edits: Edit[] = [];
        for (const change of changes) addEdits(edits, change, shiftOf(change.node as Span));
        return edits;
      },
    };
  }

  private keep(latest: Known, outdated: Known | undefined): void {
    let bytes = 0;
    const newestFirst = [latest, ...this.known.filter((known) => known !== outdated).reverse()];
    this.known = newestFirst
      .filter(({ body }, at) => {
        bytes += body.length;
        return at === 0 || (bytes <= KEPT.bytes && at < KEPT.requests);
      })
      .reverse();
  }
}

/** Only an object is sure to end where its bytes do: `1` is also how `12` begins. */
function holdsMessage(body: Buffer, offset: number, known: Known, place: number): boolean {
  const size = known.messages[place]?.node.size ?? 0;
  const from = known.offsets[place]!;
  return (
    size > 0 &&
    body[offset] === OPEN_OBJECT &&
    offset + size <= body.length &&
    body.compare(known.body, from, from + size, offset, offset + size) === 0
  );
}

function addEdits(edits: Edit[], change: Change, shift: number): void {
  const span = change.node as Span;
  const add = (start: number, end: number, json: string): unknown =>
    edits.push({ start: start + shift, end: end + shift, json });
  if ("adds" in change)
    add(span.end - 1, span.end - 1, `,${JSON.stringify(change.adds)}:${JSON.stringify(change.value)}`);
  else if ("value" in change) add(span.start, span.end, span.encode(change.value));
  else {
    // An item goes with the comma after it, or after the last that stays, with the one before it.
    const items = span.children;
    const goes = ({ start }: Span): boolean => change.without.some((gone) => (gone as Span).start === start);
    const lastKept = items.findLastIndex((item) => !goes(item));
    for (let at = 0; at < items.length; at++) {
      if (!goes(items[at]!)) continue;
      if (at < lastKept) add(items[at]!.start, items[at + 1]!.start, "");
      else add(items[at - 1]!.end, items[at]!.end, "");
    }
  }
}
