import type { Program } from "@pith/router-policy/process";
import { HarnessError } from "../errors.js";
import { excerpt } from "./check-output.js";

/** More than any expectation is written for, and little enough that a runaway program cannot use up the memory. */
export const MAX_OUTPUT_BYTES = 64 * 2 ** 20;

export interface Outcome {
  /** The exit code, or the name of the signal that ended it. */
  exit: number | string;
  stdout: Buffer;
  stderr: Buffer;
}

export const tooMuchOutput = (): HarnessError =>
  new HarnessError("too-much-output", `printed more than ${MAX_OUTPUT_BYTES / 2 ** 20} MB`);

/** Why a program was stopped, with its standard output and standard error so far. */
export function abortedWith(signal: AbortSignal, streams: readonly Buffer[]): HarnessError {
  const { code, message } = signal.reason as HarnessError;
  const excerpts = streams.flatMap((bytes, at) =>
    bytes.length > 0 ? excerpt(`${at ? "stderr" : "stdout"} so far`, bytes.toString()) : [],
  );
  return new HarnessError(code, [message, ...excerpts].join("\n"));
}

/** Feeds a program its input and waits until its output has ended. On a rejection the caller has to end it. */
export function outcomeOf(
  { child, output: streams, ended }: Program,
  stdin: Buffer,
  signal: AbortSignal,
): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const output: [Buffer[], Buffer[]] = [[], []];
    let size = 0;
    for (const [at, stream] of streams.entries()) {
      stream.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size <= MAX_OUTPUT_BYTES) output[at]!.push(chunk);
        else reject(tooMuchOutput());
      });
    }
    const abort = (): void =>
      reject(
        abortedWith(
          signal,
          output.map((chunks) => Buffer.concat(chunks)),
        ),
      );
    signal.addEventListener("abort", abort);
    ended.catch((error) => reject(cannotStart(child.spawnfile, error)));
    child.on("close", () => {
      signal.removeEventListener("abort", abort);
      const [stdout, stderr] = [Buffer.concat(output[0]), Buffer.concat(output[1])];
      ended.then((ending) => resolve({ exit: ending.signal ?? ending.code, stdout, stderr }), reject);
    });
    // A program need not read its input.
    child.stdin?.on("error", () => {}).end(stdin);
  });
}

export function cannotStart(program: string, { code }: NodeJS.ErrnoException): HarnessError {
  const cause = code === "ENOENT" ? "not found" : code === "EACCES" ? "not executable" : code;
  const advice = code === "ENOENT" && /\s/.test(program) ? '. No shell runs it, so put its arguments in "args"' : "";
  return new HarnessError("cannot-start", `cannot start ${program}: ${cause}${advice}`);
}
