/** Searches the PATH as `execvp` does. A hook and `pith run` wait for it, and `which` cannot tell why it found nothing. */
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { Env } from "../setup/paths.js";

/** The file that would run, or the system's code for why none would. */
export function findProgram(program: string, env: Env, cwd = "."): { file?: string; code?: string } {
  const folders = program.includes("/") ? [""] : (env.PATH ?? "/usr/bin:/bin").split(delimiter);
  let code = "ENOENT";
  for (const folder of folders) {
    try {
      const file = resolve(cwd, folder, program);
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats) code = "EACCES";
      if (!stats?.isFile()) continue;
      accessSync(file, constants.X_OK);
      return { file };
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code!;
      if (cause === "EACCES" || folders.length === 1) code = cause;
    }
  }
  return { code };
}
