/**
 * With Pith in both the user's settings and a project's, Codex runs the two hooks at once and gives the model both replies.
 * Either may be untrusted, so neither can always stand back. Each appends a line for the call to one file, and only the
 * one whose line comes first answers.
 */
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { resolvePaths } from "@pith/router-policy/setup";
import type { Env, Host } from "./host.js";

/** Lines for hundreds of calls, where only those in progress count. */
const MOST_CHARS = 32_768;

function hasTwin({ bin, hook, projectFolder, userFolder }: Host, env: Env, cwd: string): boolean {
  const hasHook = (folder: string): boolean => {
    const file = join(folder, hook!.file);
    return existsSync(file) && readFileSync(file, "utf8").includes(` hook ${bin}`);
  };
  const user = env.HOME && userFolder(env, env.HOME);
  for (let folder = cwd; user && folder !== dirname(folder); folder = dirname(folder)) {
    const project = join(folder, projectFolder);
    if (project !== user && hasHook(project)) return hasHook(user);
  }
  return false;
}

/** Whether the other hook answers this call. On a fault both do, which loses nothing. */
export function isAnsweredByTwin(host: Host, call: string, { env, cwd }: { env: Env; cwd: string }): boolean {
  try {
    if (!hasTwin(host, env, cwd)) return false;
    const { cache } = resolvePaths(env);
    const [file, own] = [join(cache, `calls-${host.bin}`), `${call} ${process.pid} ${Math.random()}`];
    mkdirSync(cache, { recursive: true, mode: 0o700 });
    appendFileSync(file, `${own}\n`, { mode: 0o600 });
    const text = readFileSync(file, "utf8");
    const place = text
      .split("\n")
      .filter((line) => line.startsWith(`${call} `))
      .indexOf(own);
    const isSecond = place % 2 === 1;
    // If the first of two emptied the file, the second would answer too. So the first does that only if no second comes.
    if (text.length > MOST_CHARS * (isSecond ? 1 : 2)) writeFileSync(file, "");
    return isSecond;
  } catch {
    return false;
  }
}
