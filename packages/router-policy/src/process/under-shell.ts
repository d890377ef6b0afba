/**
 * Lets `sh` wait for a program, because it can do three things that Node cannot. It knows of death by a real-time
 * signal, which Node reports as exit code 0. It can start a program with HUP ignored. And it makes real pipes, where
 * Node makes a socket for each stream, which loses their order and on which `echo >/dev/stderr` fails.
 *
 * The shell never reads an argument as code. On its own standard error it reports the program's pid and its status.
 */
import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import type { Env } from "../setup/paths.js";
import { endingOf, killedBy } from "./ending.js";
import type { Ending, Program, ProgramOptions } from "./program.js";
import { readPastMark } from "./read-past-mark.js";

const [SH, ENV] = ["/bin/sh", "/usr/bin/env"];
/** The program's own PATH may lack it. NixOS has only the first two in their usual places. */
const CAT = existsSync("/etc/NIXOS") ? "/run/current-system/sw/bin/cat" : "/bin/cat";
export const SHELL_NEEDS: readonly string[] = [SH, ENV, CAT];

/** A shell sets these for itself, so `env` puts them back. */
const SHELL_VARIABLES = "_ BASHOPTS IFS LINENO OLDPWD OPTIND PPID PS1 PS2 PS4 PWD SHELLOPTS SHLVL".split(" ");
/** Sent to a whole group, these must leave the shell alive to say what they did to the program. */
const OUTLIVED = "HUP INT QUIT TERM USR1 USR2";

export function startUnderShell(argv: readonly string[], options: ProgramOptions): Program {
  const { cwd, env, detached, stdio } = options;
  const isJoined = stdio === "joined";
  // dash drops a variable whose name it could not use, such as `app.port`. bash passes it on, and with these
  // flags takes no options or functions from the environment, and does not mistake a socket for a remote login.
  const needsBash = Object.keys(env).some((name) => /^\d|\W|^SHELLOPTS$/.test(name)) && existsSync("/bin/bash");
  const shell = needsBash ? ["/bin/bash", "--norc", "-p"] : [SH];
  const token = Math.random().toString(36).slice(2);

  const redirect = isJoined ? "2>&1" : "2>&3 3>&-";
  const become = `${options.ignoresHangup ? 'trap "" HUP; ' : ""}echo "pid $$" >&2; exec "$@" ${redirect}`;
  const wait = `trap : ${OUTLIVED}; ${shell.join(" ")} -c '${become}' pith "$@"; echo "exit $?" >&2`;
  // The program may have left the pipe full and non-blocking.
  const writeMark = `until printf '\\376${token}'; do sleep 1; done`;
  const relay = `{ trap "" ${OUTLIVED}; exec ${CAT} -u 2>&-; }`;
  const scripts = {
    inherit: wait,
    joined: `trap : ${OUTLIVED}; { ${wait}; ${writeMark}; } | ${relay}`,
    // Descriptor 4 carries the program's output past the pipe that its errors take.
    pipe: `trap : ${OUTLIVED}; { ${relay} 3>&- 4>&- | { ${wait}; } 3>&1 >&4 4>&- | ${relay} >&3 4>&-; } 4>&1 | ${relay} 3>&-`,
  };

  const args = [...shell.slice(1), "-c", scripts[stdio], "pith", ...restoring(env, argv)];
  const child = spawn(shell[0]!, args, { cwd, env, detached, stdio: descriptors(options) });
  const output = [child.stdout, isJoined ? null : (child.stdio[3] as Readable | null)].filter((stream) => !!stream);
  const { ended, kill } = follow(child);
  return {
    child,
    output,
    ended,
    kill,
    async read(onOutput) {
      if (isJoined) await readPastMark(child.stdout!, Buffer.from(`\xfe${token}`, "latin1"), onOutput);
      else for (const stream of output) stream.on("data", onOutput);
      await ended;
    },
  };
}

function restoring(env: Env, argv: readonly string[]): string[] {
  const unset = SHELL_VARIABLES.filter((name) => env[name] === undefined).flatMap((name) => ["-u", name]);
  const set = SHELL_VARIABLES.filter((name) => env[name] !== undefined).map((name) => `${name}=${env[name]}`);
  // `env` would take this program for one more variable.
  return [ENV, ...unset, "--", ...set, ...(argv[0]!.includes("=") ? ["nice", "-n", "0"] : []), ...argv];
}

function descriptors({ stdio, descriptors: passed = [] }: ProgramOptions): StdioOptions {
  if (stdio !== "joined") return [stdio, stdio, "pipe", stdio === "pipe" ? "pipe" : 2];
  const above = Array.from({ length: Math.max(2, ...passed) - 2 }, (_, at) => at + 3);
  return ["inherit", "pipe", "pipe", ...above.map((fd) => (passed.includes(fd) ? fd : "ignore"))];
}

/** Reads the shell's reports. Between the two, a shell says in its own words that a signal has ended the program. */
function follow(shell: ChildProcess): Pick<Program, "ended" | "kill"> {
  let said = "";
  const early: NodeJS.Signals[] = [];
  const kill = (signal: NodeJS.Signals): void => {
    const pid = /^pid (\d+)\n/m.exec(said)?.[1];
    try {
      if (!pid) early.push(signal);
      else if (!/^exit \d/m.test(said)) process.kill(Number(pid), signal);
    } catch {
      // It has just ended, or has become another user's.
    }
  };
  const ended = new Promise<Ending>((resolve, reject) => {
    const shellEnded = endingOf(shell);
    shellEnded.catch(reject);
    shell.stderr?.on("data", (chunk: Buffer) => {
      said += chunk;
      early.splice(0).forEach(kill);
      const [, complaint, status] = /(?:^pid \d+\n(.*?))?^exit (\d+)\n/ms.exec(said) ?? [];
      const code = Number(status);
      if (status) resolve(complaint && code > 128 ? killedBy(code - 128) : { code });
    });
    // Only a signal to the whole group ends the shell before it has reported.
    shell.stderr?.on("close", () => {
      shellEnded.then((ending) => resolve(ending.signal ? ending : killedBy(constants.signals.SIGKILL)), reject);
    });
  });
  return { ended, kill };
}
