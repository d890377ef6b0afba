import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "pith-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const server = ["redis-server", "valkey-server"].find((name) => !spawnSync(name, ["--version"]).error);

/** Why the Redis tests are skipped. In CI they fail instead. */
export const noRedis = server || process.env.CI ? undefined : "neither redis-server nor valkey-server is on PATH";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A server of this test's own. */
export async function startRedis({ port = 0, args = [] as string[] } = {}) {
  port ||= await freePort();
  const child = spawn(server ?? "redis-server", ["--port", `${port}`, "--bind", "127.0.0.1", "--save", "", ...args]);
  onTestFinished(() => void child.kill("SIGKILL"));
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (log) => /Ready to accept/.test(log) && resolve(undefined));
    child.on("error", reject).on("exit", () => reject(new Error("The server did not start")));
  });
  return { url: `redis://127.0.0.1:${port}`, port, child };
}
