/**
 * The ways in which the replayed upstream cuts a body into writes. A network may deliver a stream in any pieces, and
 * the proxies that break on that are those that decode or parse each piece on its own.
 */

export interface Piece {
  bytes: Buffer;
  /** Wait after this piece, so that it is not merged with the next on its way. */
  pause: boolean;
}

/** Bounds the time of a replay, however long the stream: a write takes some 20 µs and a pause 1 ms or more. */
const MOST_WRITES = 2048;
const MOST_PAUSES = 12;

export const SPLITS: Readonly<Record<string, (body: Buffer) => Piece[]>> = {
  whole: (body) => [{ bytes: body, pause: false }],

  "in tiny pieces": (body) => {
    const size = Math.ceil(body.length / MOST_WRITES);
    const cuts = Array.from({ length: Math.ceil(body.length / size) }, (_, at) => at * size);
    return cutAt(body, cuts, false);
  },

  "split inside characters and events": (body) => {
    const all = [...body.keys()];
    const inCharacter = all.filter((at) => (body[at]! & 0xc0) === 0x80);
    const inBlankLine = all.filter((at) => body[at] === 0x0a && body[at - 1] === 0x0a);
    return cutAt(body, [inCharacter, inBlankLine, all].flatMap(spread), true);
  },
};

function spread(offsets: readonly number[]): number[] {
  const step = Math.ceil(offsets.length / MOST_PAUSES);
  return offsets.filter((_, at) => at % step === step >> 1);
}

function cutAt(body: Buffer, cuts: readonly number[], pause: boolean): Piece[] {
  const starts = [...new Set([0, ...cuts])].sort((a, b) => a - b);
  return starts.map((start, at) => ({ bytes: body.subarray(start, starts[at + 1]), pause }));
}
