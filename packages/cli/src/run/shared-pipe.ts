import { spawnSync } from "node:child_process";
import { constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { inTemporaryFolder } from "../temporary-folder.js";

export interface SharedPipe {
  reader: Socket;
  /** A descriptor to give the command as both of its output streams. */
  writer: number;
}

/**
 * A real pipe, which Node cannot make by itself. Its own "pipes" are sockets, one for each stream: they lose the order
 * of the two, and `echo >/dev/stderr` fails on them. A shared file would be truncated by that same command.
 * Gives nothing on Windows, or in a sandbox with nowhere to write.
 */
export function openSharedPipe(): SharedPipe | undefined {
  if (process.platform === "win32") return undefined;
  try {
    return inTemporaryFolder((folder) => {
      const path = join(folder, "output");
      spawnSync("mkfifo", [path], { stdio: "ignore", env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` } });
      const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      return {
        writer: openSync(path, constants.O_WRONLY),
        reader: new Socket({ fd, readable: true, writable: false }),
      };
    });
  } catch {
    return undefined;
  }
}
