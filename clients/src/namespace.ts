import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Whether this process was started by `rerunIsolated`. */
export const isolated: boolean = process.env.PITH_CLIENTS_ISOLATED === "1";

/** Runs this script again, with the same arguments, in a new network namespace. Returns its exit code. */
export function rerunIsolated(): number {
  const script = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const { status, error } = spawnSync(
    "unshare",
    ["--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...script],
    { stdio: "inherit", env: { ...process.env, PITH_CLIENTS_ISOLATED: "1" } },
  );
  if (error) throw new Error("The clients run only on Linux, with `unshare` (util-linux) and `ip` (iproute2)");
  return status ?? 1;
}

/** Throws unless nothing but loopback can be reached. A namespace may hold idle tunnel devices, so routes decide. */
export function assertLoopbackOnly(): void {
  const rows = (file: string): string[] => readFileSync(`/proc/self/net/${file}`, "utf8").split("\n").filter(Boolean);
  if (!isolated || rows("route").length > 1) {
    throw new Error("Refusing to run a client outside a loopback-only network namespace");
  }
}
