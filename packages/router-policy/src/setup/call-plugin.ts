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
    timer = setTimeout(() => reject(new Error("The plugin was too slow")), timeoutMs);
    child.on("error", reject).on("close", (code) => {
      if (code === 0) resolve(Buffer.concat(chunks).toString());
      else reject(new Error("The plugin failed"));
    });
    child.stdout!.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) reject(new Error("The plugin's reply is too long"));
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
