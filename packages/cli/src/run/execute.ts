import type { ChildProcess } from "node:child_process";
import { closeSync } from "node:fs";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import spawn from "cross-spawn";
import type { Io } from "../io.js";
import { openSharedPipe } from "./shared-pipe.js";

export interface Outcome {
  /** As a shell gives it: 128 and the number of a fatal signal, 127 if not found, 126 if it cannot be run. */
  exitCode: number;
  /** What a shell would have told the user. */
  notice?: string;
}

/** How long after the command's end its children may still write, as a `tee` in a process substitution does. */
const LINGER_MS = 250;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Runs a command without a shell. Both of its streams go to `onOutput`, which returns false to close them. */
export async function execute(argv: string[], io: Io, onOutput: (chunk: Buffer) => boolean): Promise<Outcome> {
  let running: ChildProcess | undefined;
  // A terminal sends its keys' signals to the command as well, and many take a second one to mean "no clean-up".
  const forward = (signal: NodeJS.Signals): void => {
    const typed = (signal === "SIGINT" || signal === "SIGQUIT") && (io.stdin.isTTY || io.stderr.isTTY);
    if (!typed) running?.kill(signal);
  };
  // Before the command starts, or an early signal would end Pith and leave the command running.
  for (const signal of SIGNALS) process.on(signal, forward);
  try {
    const { child, streams } = start(argv, io);
    running = child;
    const drained = Promise.all(
      streams.map((stream) => {
        stream.on("data", (chunk: Buffer) => onOutput(chunk) || stream.destroy()).on("error", () => {});
        return new Promise((resolve) => stream.on("close", resolve));
      }),
    );

    const outcome = await ending(child, argv[0]!);
    if (await settlesWithin(drained, LINGER_MS)) return outcome;
    streams.forEach(abandon);
    return { notice: "a process is still running in the background; its further output is not kept", ...outcome };
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
  }
}

function start(argv: string[], { cwd, env }: Io): { child: ChildProcess; streams: Readable[] } {
  const pipe = openSharedPipe();
  if (pipe) {
    try {
      const child = spawn(argv[0]!, argv.slice(1), { cwd, env, stdio: ["inherit", pipe.writer, pipe.writer] });
      return { child, streams: [pipe.reader] };
    } finally {
      closeSync(pipe.writer);
    }
  }
  // The shell only joins the streams and is replaced by the command. It never reads the arguments as code.
  const [program, ...args] = process.platform === "win32" ? argv : ["/bin/sh", "-c", 'exec "$@" 2>&1', "pith", ...argv];
  const child = spawn(program!, args, { cwd, env, stdio: ["inherit", "pipe", "pipe"] });
  return { child, streams: [child.stdout!, child.stderr!] };
}

function ending(child: ChildProcess, program: string): Promise<Outcome> {
  return new Promise((resolve) => {
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      if (code === "ENOENT") resolve({ exitCode: 127, notice: `${program}: command not found` });
      else if (child.pid === undefined) resolve({ exitCode: 126, notice: `${program}: cannot be run (${code})` });
    });
    child.on("exit", (code, signal) => {
      if (!signal) return resolve({ exitCode: code! });
      const notice = signal === "SIGPIPE" ? undefined : `${program} was ended by ${signal}`;
      resolve({ exitCode: 128 + constants.signals[signal], ...(notice && { notice }) });
    });
  });
}

function settlesWithin(promise: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    // One more turn of the loop reads what is waiting in the pipe, however late a busy machine ran the timer.
    const timer = setTimeout(() => setImmediate(resolve, false), ms);
    promise.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

/** A server left in the background would die of a closed pipe at its next write, so `cat` reads on for it. */
function abandon(stream: Readable): void {
  if (process.platform !== "win32" && !stream.destroyed) {
    spawn("cat", [], { stdio: [stream, "ignore", "ignore"], cwd: "/", detached: true })
      .on("error", () => {})
      .unref();
  }
  stream.destroy();
}
