/**
 * Each program starts as the leader of a process group, so one signal reaches its children even after it has gone.
 * A child that made a group of its own is found through its parents instead.
 */
import { type ChildProcess, spawnSync } from "node:child_process";
import pidtree from "pidtree";

const WINDOWS = process.platform === "win32";

/** The options that make a program one that `endTree` can end. */
export const AS_TREE = { detached: !WINDOWS, windowsHide: true };

/** Whether there was such a process or group. */
function kill(pid: number, signal: "SIGKILL" | 0 = "SIGKILL"): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

export async function endTree(child: ChildProcess): Promise<void> {
  await killTree(child);
  // A daemon that got away may hold the other ends, which would keep this process from exiting.
  for (const stream of child.stdio ?? []) stream?.destroy();
}

async function killTree({ pid, exitCode, signalCode }: ChildProcess): Promise<void> {
  if (pid === undefined) return;
  const running = exitCode === null && signalCode === null;
  if (WINDOWS) {
    if (running) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    return;
  }
  // An id is given out again only once its group is empty, so a process that has it now is someone else's.
  if (!running && kill(pid, 0)) return;
  const descendants = running ? await pidtree(pid).catch(() => []) : [];
  // The compactor of a report leads no group, so that Ctrl-C reaches it.
  if (!kill(-pid) && running) kill(pid);
  for (const descendant of descendants) {
    kill(-descendant);
    kill(descendant);
  }
}
