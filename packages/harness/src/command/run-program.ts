import type { ChildProcess } from "node:child_process";
import { HarnessError } from "../errors.js";

/** More than any expectation is written for, and little enough that a runaway program cannot use up the memory. */
const MAX_OUTPUT_MB = 64;

export interface Outcome {
  /** The exit code, or the name of the signal that ended it. */
  exit: number | string;
  stdout: Buffer;
  stderr: Buffer;
}

/** Feeds a program its input and waits until its output has ended. On a rejection the caller has to end it. */
export function outcomeOf(child: ChildProcess, stdin: Buffer, signal: AbortSignal): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    let size = 0;
    for (const name of ["stdout", "stderr"] as const) {
      child[name]?.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size <= MAX_OUTPUT_MB * 2 ** 20) output[name].push(chunk);
        else reject(new HarnessError("too-much-output", `printed more than ${MAX_OUTPUT_MB} MB`));
      });
    }
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      const cause = code === "ENOENT" ? "not found" : code === "EACCES" ? "not executable" : code;
      reject(new HarnessError("cannot-start", `cannot start ${child.spawnfile}: ${cause}`));
    });
    child.on("close", (code, signalName) => {
      signal.removeEventListener("abort", abort);
      resolve({
        exit: code ?? signalName!,
        stdout: Buffer.concat(output.stdout),
        stderr: Buffer.concat(output.stderr),
      });
    });
    // A program need not read its input.
    child.stdin?.on("error", () => {}).end(stdin);
  });
}
