import type { Readable } from "node:stream";

/**
 * Gives `onOutput` all of a stream but for one `mark`, and resolves once that has come or the stream has closed. The
 * end of a pipe cannot say that a program's output is complete, since a child of the program may keep it open.
 */
export function readPastMark(stream: Readable, mark: Buffer, onOutput: (chunk: Buffer) => void): Promise<void> {
  return new Promise((resolve) => {
    let undecided: Buffer = Buffer.alloc(0);
    const give = (bytes: Buffer): void => void (bytes.length > 0 && onOutput(bytes));
    const search = (chunk: Buffer): void => {
      const bytes = undecided.length > 0 ? Buffer.concat([undecided, chunk]) : chunk;
      const found = bytes.indexOf(mark);
      if (found < 0) {
        // The mark's first byte occurs nowhere else in it, and in no UTF-8.
        const tail = bytes.subarray(-mark.length);
        const start = tail.lastIndexOf(mark[0]!);
        undecided = start >= 0 && mark.indexOf(tail.subarray(start)) === 0 ? tail.subarray(start) : Buffer.alloc(0);
        give(bytes.subarray(0, bytes.length - undecided.length));
        return;
      }
      undecided = Buffer.alloc(0);
      stream.off("data", search).on("data", onOutput);
      give(bytes.subarray(0, found));
      give(bytes.subarray(found + mark.length));
      resolve();
    };
    stream.on("data", search).on("close", () => resolve(give(undecided)));
  });
}
