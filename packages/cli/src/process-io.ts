/** The real process as an `Io`. It uses the descriptors, because making Node's streams costs a hook milliseconds. */
import { fstatSync, readSync, writeSync } from "node:fs";
import type { Input, Io, Output } from "./io.js";

/** What a pipe holds on Linux. */
const READ_BYTES = 65_536;

export function processIo(): Io {
  return {
    env: process.env,
    // It throws in a folder that has been removed, and that belongs inside the catch at the top.
    get cwd() {
      return process.cwd();
    },
    stdin: input(),
    stdout: output(1, () => process.stdout),
    stderr: output(2, () => process.stderr),
  };
}

/** Reads a file, pipe or terminal to its end. */
export function* readToEnd(fd: number): Generator<Buffer> {
  for (;;) {
    const chunk = Buffer.allocUnsafe(READ_BYTES);
    const count = patiently(() => readSync(fd, chunk));
    if (!count) return;
    // A short read would otherwise hold on to the whole buffer.
    yield count === READ_BYTES ? chunk : Buffer.from(chunk.subarray(0, count));
  }
}

function input(): Input {
  return {
    chunks: () => readToEnd(0),
    stream: () => process.stdin,
    get isTTY() {
      return fstatSync(0).isCharacterDevice() && process.stdin.isTTY === true;
    },
  };
}

function output(fd: number, stream: () => NodeJS.WriteStream): Output {
  return {
    closed: false,
    stream,
    get isTTY() {
      return fstatSync(fd).isCharacterDevice() && stream().isTTY === true;
    },
    write(this: { closed: boolean; isTTY: boolean }, data) {
      // A Windows console takes text in its own code page, which only the stream converts to.
      if (process.platform === "win32" && this.isTTY) return void stream().write(data);
      const bytes = typeof data === "string" ? Buffer.from(data) : data;
      for (let done = 0; done < bytes.length && !this.closed; ) {
        const count = patiently(() => writeSync(fd, bytes, done));
        if (count === undefined) this.closed = true;
        else done += count;
      }
    },
  };
}

/** Waits where a parent left the descriptor non-blocking. Gives nothing when the other end has gone. */
function patiently(transfer: () => number): number | undefined {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE" || code === "EOF" || code === "ECONNRESET") return undefined;
      if (code !== "EAGAIN" && code !== "EINTR") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
