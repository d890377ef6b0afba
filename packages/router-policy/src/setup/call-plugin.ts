import { once } from "node:events";
import type { Readable } from "node:stream";
import { PlanError } from "@pith/reducer-core";
import { type Program, startProgram } from "../process/index.js";
import type { Env } from "./paths.js";

/** Room for a span for each of 300,000 lines. */
const MAX_REPLY_BYTES = 16 * 2 ** 20;

interface Call {
  folder: string;
  env: Env;
  timeoutMs: number;
}

/** Resolves to what the plugin prints. Rejects if it fails, is late or floods, and leaves none of its processes. */
export async function callPlugin(argv: string[], { folder, env, timeoutMs }: Call, request: string): Promise<string> {
  const hasGroup = process.platform !== "win32";
  const notStarted = (error: unknown): PlanError =>
    new PlanError(`The plugin's program ${argv[0]} could not be started: ${(error as NodeJS.ErrnoException).code}`);
  let program: Program;
  try {
    program = startProgram(argv, { cwd: folder, env, stdio: "pipe", detached: hasGroup, windowsHide: true });
  } catch (error) {
    throw notStarted(error);
  }
  const { child, output, ended } = program;
  const [stdout, stderr] = output as [Readable, Readable];
  let timer: NodeJS.Timeout;
  return new Promise<string>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    timer = setTimeout(() => reject(new PlanError(`The plugin gave no answer in ${timeoutMs} ms`)), timeoutMs);
    Promise.all([ended, once(stdout, "close")]).then(
      ([{ code, signal }]) => {
        if (code === 0) resolve(Buffer.concat(chunks).toString());
        else reject(new PlanError(`The plugin ended with ${signal ?? `exit code ${code}`}`));
      },
      (error) => reject(notStarted(error)),
    );
    stdout.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) reject(new PlanError("The plugin's reply is too long"));
    });
    stderr.resume();
    // A plugin may answer without reading all of the request.
    child.stdin!.on("error", () => {}).end(request);
  }).finally(() => {
    clearTimeout(timer);
    for (const stream of [child.stdin, ...output]) stream?.destroy();
    try {
      if (child.pid) process.kill(hasGroup ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
  });
}
