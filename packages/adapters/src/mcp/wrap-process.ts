/** Relays lines between a client's streams and a server's process, which ends as it would have without Pith. */
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { endingOf } from "@pith/router-policy/process";
import spawn from "cross-spawn";
import type { Env } from "../hosts/host.js";
import { linesOf } from "../lines-of.js";
import { Exchange } from "./exchange.js";
import type { McpOptions } from "./options.js";

export interface WrappedServer {
  argv: readonly string[];
  env: Env;
  cwd: string;
  /** Resolves to a signal that the server must get too. */
  interrupted?: Promise<NodeJS.Signals>;
}

/** A server that owes no reply gets this long to notice the end of its input, and then this long to act on a signal. */
const GRACE_MS = { input: 2000, signal: 5000 };

/** Resolves, when the server has ended and all its output is relayed, to the side that ended it. */
export async function wrapProcess(
  { argv: [program = "", ...args], env, cwd, interrupted }: WrappedServer,
  { stdin, stdout }: { stdin: Readable; stdout: Writable },
  options: McpOptions,
): Promise<"client" | "server"> {
  const server = spawn(program, args, { env, cwd, stdio: ["pipe", "pipe", "inherit"] });
  const ended = endingOf(server);
  await Promise.race([ended, once(server, "spawn")]);
  const [input, output] = [server.stdin!.on("error", () => {}), server.stdout!];
  void ended.finally(killIfOrphaned(server.pid!)).catch(() => {});
  const exchange = new Exchange(options);

  let timer: NodeJS.Timeout | undefined;
  let isSignalled = false;
  let hasInputEnded = false;
  function stop(signal: NodeJS.Signals): void {
    isSignalled = true;
    server.kill(signal);
    // For a server behind a launcher that passes no signal on.
    input.end();
    clearTimeout(timer);
    timer = setTimeout(() => {
      server.kill("SIGKILL");
      output.destroy();
    }, GRACE_MS.signal).unref();
  }
  function stopOnceIdle(): void {
    if (!hasInputEnded || exchange.isAwaitingReply) return;
    timer ??= setTimeout(stop, GRACE_MS.input, "SIGTERM").unref();
  }
  void interrupted?.then(stop);
  stdout.on("error", () => isSignalled || stop("SIGTERM"));

  async function toServer(): Promise<void> {
    for await (const line of messagesOf(stdin)) {
      const { forward, reply } = await exchange.fromClient(line);
      if (reply) stdout.write(reply);
      if (forward) await write(input, forward);
    }
    hasInputEnded = true;
    input.end();
    stopOnceIdle();
  }
  const forwarded = toServer();
  for await (const line of messagesOf(output)) {
    await write(stdout, await exchange.fromServer(line));
    stopOnceIdle();
  }
  const { code } = await ended;
  const side = isSignalled || (hasInputEnded && code === 0) ? "client" : "server";
  clearTimeout(timer);
  stdin.destroy();
  await forwarded;
  return side;
}

/** A stream that breaks has simply ended. */
async function* messagesOf(stream: Readable): AsyncGenerator<Buffer> {
  try {
    for await (const lines of linesOf(stream)) yield* lines;
  } catch {
    // Its whole lines have been given.
  }
}

/** Resolves once the bytes are taken, or cannot be. */
function write(stream: Writable, bytes: Buffer): Promise<unknown> {
  return new Promise((resolve) => stream.write(bytes, resolve));
}

/** A client's last resort is KILL, which Pith cannot pass on. So a shell does, unless it is dismissed by the result. */
function killIfOrphaned(pid: number): () => void {
  if (process.platform === "win32") return () => {};
  const script = `trap "" HUP INT TERM; read -r _ || kill -9 ${pid}`;
  const guard = spawn("/bin/sh", ["-c", script], { stdio: ["pipe", "ignore", "ignore"], env: {} });
  guard.on("error", () => {}).stdin?.on("error", () => {});
  return () => void guard.stdin?.end("\n");
}
