const NEWLINE = 0x0a;

/**
 * A stream's lines, each with its own ending, in one list for each chunk. `readline` would decode them, break at U+2028
 * inside a JSON string, and wait once for every line.
 */
export async function* linesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer[]> {
  const unfinished: Buffer[] = [];
  for await (const chunk of stream) {
    const lines: Buffer[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE) + 1; end > 0; end = chunk.indexOf(NEWLINE, start) + 1) {
      const rest = chunk.subarray(start, end);
      lines.push(unfinished.length > 0 ? Buffer.concat([...unfinished.splice(0), rest]) : rest);
      start = end;
    }
    if (start < chunk.length) unfinished.push(chunk.subarray(start));
    yield lines;
  }
  if (unfinished.length > 0) yield [Buffer.concat(unfinished)];
}
