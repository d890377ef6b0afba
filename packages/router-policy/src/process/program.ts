import type { ChildProcess } from "node:child_process";
import type { Readable } from "node:stream";
import type { Env } from "../setup/paths.js";

export interface ProgramOptions {
  cwd?: string | undefined;
  env: Env;
  /** `joined` inherits standard input, and sends both output streams to `output` in the order that they were written. */
  stdio: "inherit" | "pipe" | "joined";
  /** The one argument is a line for the system's shell. */
  shell?: boolean;
  /** Descriptors above 2 that the program gets under their own numbers. Only with `joined`. */
  descriptors?: readonly number[];
  /** Start it as `nohup` does. */
  ignoresHangup?: boolean;
  /** Make `child` the leader of a process group. */
  detached?: boolean;
  windowsHide?: boolean;
}

export interface Ending {
  /** As a shell gives it: the exit code, or 128 and the number of a fatal signal. */
  code: number;
  /** Such as `SIGKILL` or `signal 34`. A shell does not tell INT and PIPE from the exit codes 130 and 141. */
  signal?: string;
}

export interface Program {
  /** The program itself, or the shell that waits for it. */
  child: ChildProcess;
  /** The joined stream, or standard output and standard error. */
  output: Readable[];
  /** Rejects with the system's error if the program cannot be started. */
  ended: Promise<Ending>;
  /** Takes `output` until the program has ended and all that it wrote has come. Its children may write on. */
  read(onOutput: (chunk: Buffer) => void): Promise<void>;
  kill(signal: NodeJS.Signals): void;
}
