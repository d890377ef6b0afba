import type { Readable, Writable } from "node:stream";

/** All that a subcommand knows of the process, so that tests can run it in theirs. */
export interface Io {
  env: Record<string, string | undefined>;
  cwd: string;
  stdin: Input;
  stdout: Output;
  stderr: Output;
}

export interface Input {
  /** Blocks while it waits, and starts faster than a stream. */
  chunks(): Iterable<Buffer>;
  /** For a server, which must not block. */
  stream(): Readable;
  readonly isTTY: boolean;
}

export interface Output {
  /** Returns once it is written. Does nothing after the reader has gone. */
  write(data: string | Uint8Array): void;
  /** For a server, which must not block. */
  stream(): Writable;
  /** The reader has gone, as `head` does. */
  readonly closed: boolean;
  readonly isTTY: boolean;
}

/** What each file in `commands/` exports. */
export interface Command {
  help: string;
  /** Resolves to the exit code. An error with a `code` is printed as one line; any other is a bug. */
  run(args: string[], io: Io): Promise<number>;
}
