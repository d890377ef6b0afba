import type { ChildProcess } from "node:child_process";
import { closeSync } from "node:fs";
import type { Readable } from "node:stream";
import spawn from "cross-spawn";
import type { Io } from "../io.js";
import { openSharedPipe } from "./shared-pipe.js";
import { notStarted, type Outcome, supervise } from "./supervise.js";

/** How long after the command's end its children may still write, as a `tee` in a process substitution does. */
const LINGER_MS = 250;

/** Runs a command without a shell. Both of its streams go to `onOutput`, which returns false to close them. */
export function execute(argv: string[], io: Io, onOutput: (chunk: Buffer) => boolean): Promise<Outcome> {
  return supervise(io, async (watch) => {
    const { child, streams } = start(argv, io);
    const drained = Promise.all(
      streams.map((stream) => {
        stream.on("data", (chunk: Buffer) => onOutput(chunk) || stream.destroy()).on("error", () => {});
        return new Promise((resolve) => stream.on("close", resolve));
      }),
    );

    const outcome = await watch(child, argv[0]!);
    if (await settlesWithin(drained, LINGER_MS)) return outcome;
    streams.forEach(abandon);
    return { notice: "a process is still running in the background; its further output is not kept", ...outcome };
  }).catch((error: NodeJS.ErrnoException) => {
    // Node emits only the commonest reasons why a program cannot start, and throws the others.
    if (error.syscall !== "spawn") throw error;
    return notStarted(argv[0]!, error.code);
  });
}

function start(argv: string[], { cwd, env }: Io): { child: ChildProcess; streams: Readable[] } {
  const pipe = openSharedPipe();
  if (pipe) {
    try {
      const child = spawn(argv[0]!, argv.slice(1), { cwd, env, stdio: ["inherit", pipe.writer, pipe.writer] });
      return { child, streams: [pipe.reader] };
    } catch (error) {
      pipe.reader.destroy();
      throw error;
    } finally {
      closeSync(pipe.writer);
    }
  }
  // The shell only joins the streams and is replaced by the command. It never reads the arguments as code.
  const [program, ...args] = process.platform === "win32" ? argv : ["/bin/sh", "-c", 'exec "$@" 2>&1', "pith", ...argv];
  const child = spawn(program!, args, { cwd, env, stdio: ["inherit", "pipe", "pipe"] });
  return { child, streams: [child.stdout!, child.stderr!] };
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
