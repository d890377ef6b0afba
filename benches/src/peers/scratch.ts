import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Scratch {
  folder: string;
  /** Start a process with these, and it has the folder for a home and none of the user's settings or keys. */
  options: { cwd: string; env: NodeJS.ProcessEnv; encoding: "utf8"; maxBuffer: number };
}

/** A folder that is removed when this process ends. */
export function makeScratch(): Scratch {
  const folder = mkdtempSync(join(tmpdir(), "pith-peers-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, HOME: folder, PITH_HOME: folder };
  return { folder, options: { cwd: folder, env, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY } };
}
