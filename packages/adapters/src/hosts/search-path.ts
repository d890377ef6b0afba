import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Env } from "./host.js";

/** The file that a shell would run for `program`. */
export function findOnPath(program: string, env: Env): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}
