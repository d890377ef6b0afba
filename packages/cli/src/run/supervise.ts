import type { ChildProcess } from "node:child_process";
import { constants } from "node:os";
import type { Io } from "../io.js";

export interface Outcome {
  /** As a shell gives it: 128 and the number of a fatal signal, 127 if not found, 126 if it cannot be run. */
  exitCode: number;
  /** What a shell would have told the user. */
  notice?: string;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Passes Pith's signals on to the child that `work` hands to `watch`, for as long as `work` takes. */
export async function supervise<T>(
  io: Io,
  work: (watch: (child: ChildProcess, program: string) => Promise<Outcome>) => Promise<T>,
): Promise<T> {
  let running: ChildProcess | undefined;
  // A terminal sends its keys' signals to the command as well, and many take a second one to mean "no clean-up".
  const forward = (signal: NodeJS.Signals): void => {
    const typed = (signal === "SIGINT" || signal === "SIGQUIT") && (io.stdin.isTTY || io.stderr.isTTY);
    if (!typed) running?.kill(signal);
  };
  // Before the command starts, or an early signal would end Pith and leave the command running.
  for (const signal of SIGNALS) process.on(signal, forward);
  try {
    return await work((child, program) => {
      running = child;
      return ending(child, program);
    });
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
  }
}

export function notStarted(program: string, code: string | undefined): Outcome {
  return code === "ENOENT"
    ? { exitCode: 127, notice: `${program}: command not found` }
    : { exitCode: 126, notice: `${program}: cannot be run (${code})` };
}

function ending(child: ChildProcess, program: string): Promise<Outcome> {
  return new Promise((resolve) => {
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      if (code === "ENOENT" || child.pid === undefined) resolve(notStarted(program, code));
    });
    child.on("exit", (code, signal) => {
      if (!signal) return resolve({ exitCode: code! });
      const notice = signal === "SIGPIPE" ? undefined : `${program} was ended by ${signal}`;
      resolve({ exitCode: 128 + constants.signals[signal], ...(notice && { notice }) });
    });
  });
}
