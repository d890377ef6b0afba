/**
 * The front end for a request that comes as bytes. No byte changes but those of the edits.
 *
 * A client sends its whole history each time, so most messages are those of a request just before. There one comparison
 * of bytes takes the place of scanning and hashing. What is kept saves time only and never changes a result.
 */
import { isUtf8 } from "node:buffer";
import { dialectOf, pathOf } from "./dialects.js";
import { type Dialect, type Message, messageOf, OPEN_KEYS } from "./items.js";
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
const NOTHING = Buffer.alloc(0);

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
      editsOf: (changes) => changes.flatMap((change) => editsOf(change, shiftOf(change.node as Span))),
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
  const { size = 0, children } = known.messages[place]?.node ?? {};
  const from = known.offsets[place]!;
  return (
    children !== undefined &&
    offset + size <= body.length &&
    body.compare(known.body, from, from + size, offset, offset + size) === 0
  );
}

function editsOf(change: Change, shift: number): Edit | Edit[] {
  const span = change.node as Span;
  const [start, end] = [span.start + shift, span.end + shift];
  if ("adds" in change) {
    const json = Buffer.from(`,${JSON.stringify(change.adds)}:${JSON.stringify(change.value)}`);
    return { start: end - 1, end: end - 1, json };
  }
  if ("value" in change) return { start, end, json: span.encode(change.value) };
  // An item goes with the comma after it, or after the last that stays, with the one before it.
  const items = span.items!;
  const lastKept = items.findLastIndex((item) => !change.without.includes(item));
  return items.flatMap((item, at) => {
    if (!change.without.includes(item)) return [];
    const [from, to] = at < lastKept ? [item.start, items[at + 1]!.start] : [items[at - 1]!.end, item.end];
    return { start: from + shift, end: to + shift, json: NOTHING };
  });
}
