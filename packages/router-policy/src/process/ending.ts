import type { ChildProcess } from "node:child_process";
import { constants } from "node:os";
import type { Ending } from "./program.js";

/** How a child ended, as far as Node tells. */
export function endingOf(child: ChildProcess): Promise<Ending> {
  return new Promise((resolve, reject) => {
    child.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT" || child.pid === undefined) reject(error);
    });
    child.on("exit", (code, signal) => resolve(signal ? killedBy(constants.signals[signal]) : { code: code! }));
  });
}

export function killedBy(signal: number): Ending {
  const name = Object.entries(constants.signals).find(([, number]) => number === signal)?.[0];
  return { code: 128 + signal, signal: name ?? `signal ${signal}` };
}
