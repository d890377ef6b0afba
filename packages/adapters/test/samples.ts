import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that is removed when the test ends. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pith-adapters-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const ERROR = "2026-03-01T10:00:00Z ERROR worker lost its database connection";

/** A log of routine lines around one error. */
export const log = (lines = 120) =>
  Array.from({ length: lines }, (_, at) =>
    at === 60 ? ERROR : `2026-03-01T10:00:00Z INFO worker finished job ${at} in ${at % 9} ms`,
  ).join("\n");

export const idIn = (view: string) => /\[to expand: .*\b(p\d{15})\b.*\]/.exec(view)?.[1];
