import { closeSync, fstatSync, openSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "./errors.js";
import type { Io } from "./io.js";
import { readToEnd } from "./process-io.js";

/** The one file that was named, or standard input for none or `-`. */
export function* readInput([file = "-", ...extra]: readonly string[], io: Io): Generator<Buffer> {
  if (extra.length > 0) throw new UsageError("expected one file at most");
  if (file === "-") {
    if (io.stdin.isTTY) throw new UsageError("name a file, or pipe the input in");
    return yield* io.stdin.chunks();
  }
  const fd = openSync(resolve(io.cwd, file), "r");
  try {
    if (fstatSync(fd).isDirectory()) throw new UsageError(`${file} is a folder`);
    yield* readToEnd(fd);
  } finally {
    closeSync(fd);
  }
}
