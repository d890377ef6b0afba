import type { StdioOptions } from "node:child_process";
import { existsSync } from "node:fs";
import spawn from "cross-spawn";
import { endingOf } from "./ending.js";
import { findProgram } from "./find-program.js";
import type { Program, ProgramOptions } from "./program.js";
import { SHELL_NEEDS, startUnderShell } from "./under-shell.js";

/** Starts a program with these very arguments. Throws the system's error for one that is missing or cannot be run. */
export function startProgram(argv: readonly string[], options: ProgramOptions): Program {
  if (process.platform === "win32" || !SHELL_NEEDS.every(existsSync)) return startDirectly(argv, options);
  if (options.shell) return startUnderShell(["/bin/sh", "-c", argv[0]!], options);
  // The shell would report a miss as the program's own output.
  const { code } = findProgram(argv[0]!, options.env, options.cwd);
  if (code) throw Object.assign(new Error(`spawn ${code}`), { code, syscall: "spawn" });
  return startUnderShell(argv, options);
}

/** For Windows, and for a container that has no shell. Joined streams are two here, merged as they arrive. */
function startDirectly([program, ...args]: readonly string[], options: ProgramOptions): Program {
  const stdio: StdioOptions = options.stdio === "joined" ? ["inherit", "pipe", "pipe"] : options.stdio;
  const child = spawn(program!, args, { ...options, stdio });
  const output = [child.stdout, child.stderr].filter((stream) => stream !== null);
  const ended = endingOf(child);
  return {
    child,
    output,
    ended,
    async read(onOutput) {
      for (const stream of output) stream.on("data", onOutput);
      await ended;
    },
    kill: (signal) => void child.kill(signal),
  };
}
