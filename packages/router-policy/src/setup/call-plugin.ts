import { PlanError } from "@pith/reducer-core";
import spawn from "cross-spawn";
import type { Env } from "./paths.js";

/** Room for a span for each of 300,000 lines. */
const MAX_REPLY_BYTES = 16 * 2 ** 20;

interface Call {
  folder: string;
  env: Env;
  timeoutMs: number;
}

/** Resolves to what the plugin prints. Rejects if it fails, is late or floods, and leaves none of its processes. */
export function callPlugin(
  [program, ...args]: string[],
  { folder, env, timeoutMs }: Call,
  request: string,
): Promise<string> {
  const hasGroup = process.platform !== "win32";
  const child = spawn(program!, args, {
    cwd: folder,
    env,
    stdio: ["pipe", "pipe", "ignore"],
    detached: hasGroup,
    windowsHide: true,
  });
  let timer: NodeJS.Timeout;
  return new Promise<string>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    timer = setTimeout(() => reject(new PlanError(`The plugin gave no answer in ${timeoutMs} ms`)), timeoutMs);
    child.on("error", () => reject(new PlanError("The plugin could not be started")));
    child.on("close", (code, signal) => {
      if (code === 0) resolve(Buffer.concat(chunks).toString());
      else reject(new PlanError(`The plugin ended with ${signal ?? `exit code ${code}`}`));
    });
    child.stdout!.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) reject(new PlanError("The plugin's reply is too long"));
    });
    // A plugin may answer without reading all of the request.
    child.stdin!.on("error", () => {}).end(request);
  }).finally(() => {
    clearTimeout(timer);
    child.stdin?.destroy();
    child.stdout?.destroy();
    try {
      if (child.pid) process.kill(hasGroup ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
  });
}
