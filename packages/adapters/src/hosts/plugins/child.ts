/** `pith serve` as a child process, for the hosts that give a plugin Node's API. */
import { type ChildProcessByStdio, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { Exchange, type Pith, type System, TIMEOUT_MS } from "./exchange.js";
import { installed } from "./installed.js";

interface Child {
  child: ChildProcessByStdio<Writable, Readable, null>;
  replies: AsyncIterator<string, undefined>;
}

export interface Connection extends Pith {
  close(): Promise<void>;
}

export function connect(cwd: string | undefined): Connection {
  const system: System<Child> = {
    async open() {
      const child = spawn("sh", ["-c", installed().serve], { cwd, stdio: ["pipe", "pipe", "ignore"] });
      child.on("error", () => {}).stdin.on("error", () => {});
      // It ends when its input does, and must not keep the agent running.
      for (const handle of [child, child.stdin, child.stdout]) (handle as { unref?(): void }).unref?.();
      return { child, replies: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
    },
    write: async ({ child }, line) => void child.stdin.write(line),
    async read({ replies }) {
      const { done, value } = await replies.next();
      if (done) throw new Error("Pith has ended");
      return value;
    },
    kill: async ({ child }) => void child.kill("SIGKILL"),
    deadline(ms, giveUp) {
      const timer = setTimeout(giveUp, ms);
      return () => clearTimeout(timer);
    },
  };

  async function end(server: Child): Promise<void> {
    server.child.stdin.end();
    // Its output ends once it has written all its files.
    await server.replies.next().finally(system.deadline(TIMEOUT_MS, () => system.kill(server)));
  }

  const exchange = new Exchange<Child>();
  return { ...exchange.over(system), close: () => exchange.close(end) };
}
