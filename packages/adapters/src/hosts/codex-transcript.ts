import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { fieldsOf, stringOf } from "../json-value.js";

/** A command's line holds up to 64 KB of output. This covers it, escaped, and those of parallel calls after it. */
const TAIL_BYTES = 1024 * 1024;
/** Codex writes the line from another task, just before it starts the hook. On a busy machine the hook can win. */
const WAITS_MS = [10, 40, 150];

export interface FinishedCommand {
  exitCode: number;
  output: string | undefined;
}

/** Finds the end of the call `id` in a Codex transcript. Throws if there is no such file. */
export async function finishedCommand(transcript: string, id: string): Promise<FinishedCommand | undefined> {
  let found = search(tailOf(transcript), id);
  for (const wait of WAITS_MS) {
    if (found) break;
    await new Promise((resolve) => setTimeout(resolve, wait));
    found = search(tailOf(transcript), id);
  }
  return found;
}

function search(tail: Buffer, id: string): FinishedCommand | undefined {
  // Inside a string the quotes would be escaped, so no output can pose as this key.
  const key = `"id":${JSON.stringify(id)}`;
  for (let at = tail.lastIndexOf(key); at > 0; at = tail.lastIndexOf(key, at - 1)) {
    const end = tail.indexOf("\n", at);
    if (end < 0) continue;
    const { payload } = fieldsOf(JSON.parse(tail.toString("utf8", tail.lastIndexOf("\n", at) + 1, end)));
    const { exit_code: exitCode, aggregated_output: output } = fieldsOf(fieldsOf(payload).item);
    if (typeof exitCode === "number") return { exitCode, output: stringOf(output) };
  }
  return undefined;
}

function tailOf(path: string): Buffer {
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    const tail = Buffer.allocUnsafe(Math.min(size, TAIL_BYTES));
    return tail.subarray(0, readSync(file, tail, 0, tail.length, size - tail.length));
  } finally {
    closeSync(file);
  }
}
