import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Opens files in a private folder and removes it at once, so that even a killed process leaves nothing behind. */
export function inTemporaryFolder<T>(open: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "pith-"));
  try {
    return open(folder);
  } finally {
    try {
      rmSync(folder, { recursive: true });
    } catch {
      // Older Windows keeps the folder of an open file; the file itself goes when it is closed.
    }
  }
}
