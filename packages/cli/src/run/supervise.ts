import { type Program, type ProgramOptions, startProgram } from "@pith/router-policy/process";
import type { Io } from "../io.js";
import { isUnderNohup } from "./inherited.js";

export interface Outcome {
  /** As a shell gives it: 128 and the number of a fatal signal, 127 if not found, 126 if it cannot be run. */
  exitCode: number;
  /** What a shell would have told the user. */
  notice?: string;
}

export interface Supervision extends Pick<ProgramOptions, "env" | "stdio" | "descriptors"> {
  /** Runs beside the program. Signals are caught until both have ended. */
  beside?(program: Program): Promise<void>;
  onSignal?(): void;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Runs a program to its end, and passes Pith's signals on to it. */
export async function supervise(argv: readonly string[], io: Io, options: Supervision): Promise<Outcome> {
  const { beside, onSignal, ...start } = options;
  let program: Program | undefined;
  let wasInterrupted = false;
  // A terminal sends its keys' signals to the command as well, and many take a second one to mean "no clean-up".
  const forward = (signal: NodeJS.Signals): void => {
    const typed = (signal === "SIGINT" || signal === "SIGQUIT") && (io.stdin.isTTY || io.stderr.isTTY);
    if (!typed) program?.kill(signal);
    wasInterrupted ||= signal === "SIGINT";
    onSignal?.();
  };
  // Before the command starts, or an early signal would end Pith and leave the command running.
  for (const signal of SIGNALS) process.on(signal, forward);
  try {
    program = startProgram(argv, { ...start, cwd: io.cwd, ignoresHangup: isUnderNohup(io) });
    const [ending] = await Promise.all([program.ended, beside?.(program)]);
    const signal = ending.signal ?? (wasInterrupted && ending.code === 130 ? "SIGINT" : undefined);
    const isNews = signal !== undefined && signal !== "SIGPIPE";
    return { exitCode: ending.code, ...(isNews && { notice: `${argv[0]} was ended by ${signal}` }) };
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall?.startsWith("spawn")) throw error;
    return code === "ENOENT"
      ? { exitCode: 127, notice: `${argv[0]}: command not found` }
      : { exitCode: 126, notice: `${argv[0]}: cannot be run (${code})` };
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
    // The shell stays for as long as a process in the background keeps the output open.
    program?.child.stderr?.destroy();
    program?.child.unref();
  }
}
