/** Whether a connection on loopback comes from this process's own user. Any doubt counts as a no. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Socket } from "node:net";
import { userInfo } from "node:os";

/** The two ends of a connection, from the other program's side. */
interface Ports {
  from: number;
  to: number;
}

const known = new WeakMap<Socket, boolean>();

export function isOwnUser(socket: Socket, platform: NodeJS.Platform = process.platform): boolean {
  const ask = platform === "linux" ? inProc : platform === "win32" ? byNetstat : byLsof;
  if (!known.has(socket)) {
    const { remoteAddress, remotePort: from, localPort: to } = socket;
    known.set(socket, remoteAddress === "127.0.0.1" && from !== undefined && to !== undefined && ask({ from, to }));
  }
  return known.get(socket)!;
}

function inProc({ from, to }: Ports): boolean {
  const end = (port: number): string => `\\w*0100007F:${port.toString(16).padStart(4, "0")}`;
  // A socket that its program has closed reads as root's, so it must still be established (01).
  const row = new RegExp(` ${end(from)} ${end(to)} 01 \\S+ \\S+ \\S+ +${process.geteuid!()} `, "i");
  return ["tcp", "tcp6"].some((table) => {
    try {
      return row.test(readFileSync(`/proc/self/net/${table}`, "latin1"));
    } catch {
      return false;
    }
  });
}

const outputOf = (program: string, ...args: string[]): string =>
  spawnSync(program, args, { encoding: "utf8", windowsHide: true }).stdout ?? "";

function byLsof({ from, to }: Ports): boolean {
  const own = outputOf("lsof", "-nP", "-Fn", "-a", `-u${process.geteuid!()}`, `-iTCP:${from}`);
  return own.split("\n").includes(`n127.0.0.1:${from}->127.0.0.1:${to}`);
}

function byNetstat({ from, to }: Ports): boolean {
  const row = new RegExp(` 127\\.0\\.0\\.1:${from} +127\\.0\\.0\\.1:${to} .* (\\d+)\\s*$`, "m");
  const pid = row.exec(outputOf("netstat", "-ano", "-p", "TCP"))?.[1];
  const filters = ["/FI", `PID eq ${pid}`, "/FI", `USERNAME eq ${userInfo().username}`];
  return pid !== undefined && outputOf("tasklist", "/NH", "/FO", "CSV", ...filters).includes(`,"${pid}",`);
}
