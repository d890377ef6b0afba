import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startProgram } from "@pith/router-policy/process";
import { HarnessError } from "../errors.js";
import { AS_TREE, endTree } from "../process-tree.js";

export interface ProxyCommand {
  /** A shell command line. `{port}` and `{upstream}` are filled in, and given as `PORT` and `UPSTREAM` too.
   * `{scratch}` is a fresh folder for its files. */
  command: string;
  cwd?: string;
  env?: Record<string, string>;
}

export interface RunningProxy {
  url: string;
  /** The end of what it has printed. */
  output(): string;
  stop(): Promise<void>;
}

const POLL_MS = 20;
/** Enough for a stack trace. */
const OUTPUT_CHARS = 2000;

/** Starts a proxy in front of `upstream`, and waits until it listens. */
export async function startProxyCommand(
  { command, cwd, env }: ProxyCommand,
  upstream: string,
  signal?: AbortSignal,
): Promise<RunningProxy> {
  const port = await freePort();
  const scratch = await mkdtemp(join(tmpdir(), "pith-harness-"));
  const filled = (text: string): string =>
    text.replaceAll("{port}", String(port)).replaceAll("{upstream}", upstream).replaceAll("{scratch}", scratch);
  const own = Object.fromEntries(Object.entries(env ?? {}).map(([name, value]) => [name, filled(value)]));
  const program = startProgram([filled(command)], {
    shell: true,
    cwd,
    env: { ...process.env, ...own, PORT: String(port), UPSTREAM: upstream },
    stdio: "pipe",
    ...AS_TREE,
  });
  const { child } = program;
  child.stdin!.on("error", () => {}).end();
  let output = "";
  let ended: string | undefined;
  for (const stream of program.output) {
    stream.setEncoding("utf8").on("data", (chunk: string) => {
      output = (output + chunk).slice(-OUTPUT_CHARS);
    });
  }
  // The shell may have left the proxy running in the background, so only the end of its output counts.
  Promise.all([program.ended, once(child, "close")]).then(
    ([{ code, signal }]) => {
      ended = `exited with ${signal ?? code}`;
    },
    ({ message }: Error) => {
      ended = message;
    },
  );
  async function stop(): Promise<void> {
    await endTree(child);
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }

  while (!(await listens(port))) {
    if (ended || signal?.aborted) {
      await stop();
      throw new HarnessError(
        "proxy-failed",
        `the proxy ${ended ?? "was stopped"} before it listened on {port}\n${output}`.trimEnd(),
      );
    }
    await sleep(POLL_MS);
  }
  return { url: `http://127.0.0.1:${port}`, output: () => output, stop };
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function listens(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
