/** What `doctor` knows of a client beyond its hook's format. None of it is on a hook's path. */
import { spawnSync } from "node:child_process";
import type { Env } from "../../hosts/host.js";
import type { Obstacle } from "../../hosts/obstacle.js";

export interface Place {
  env: Env;
  /** The project's folder. */
  cwd: string;
  userFolder: string;
  /** The client's executable, if it is on the PATH. */
  program: string | undefined;
}

export interface Client {
  /** What in its version, login and settings stands in Pith's way. */
  obstacles(place: Place): Obstacle[] | Promise<Obstacle[]>;
  /** Where in the user folder it keeps a file for each conversation, and what in one shows that a command was run. */
  transcripts?: { folder: string; path: RegExp; command: RegExp };
  /** What to do after a conversation in which the plugin did not run. */
  ifBypassed?: string;
}

const TIMEOUT_MS = 10_000;

/** What the client prints for these arguments. */
export function outputOf({ program, env, cwd }: Place, ...args: string[]): string {
  return (program && spawnSync(program, args, { env, cwd, encoding: "utf8", timeout: TIMEOUT_MS }).stdout) || "";
}

/** A client's own JSON, which is empty if it cannot be read. */
export function jsonOf(text: string | undefined): unknown {
  try {
    return JSON.parse(text?.replace(/^\uFEFF/, "") ?? "");
  } catch {
    return {};
  }
}
