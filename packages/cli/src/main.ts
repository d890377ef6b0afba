import { printable } from "@pith/router-policy/print";
import manifest from "../package.json" with { type: "json" };
import { codeOf, UsageError } from "./errors.js";
import type { Command, Io } from "./io.js";
import { warn } from "./warn.js";

/** Gives the subcommand with this name. */
export type Load = (name: CommandName) => Command | Promise<Command>;

export type CommandName = keyof typeof SUMMARIES;

const SUMMARIES = {
  run: "Run a command and print a short view of its output",
  reduce: "Print the view of a file or standard input",
  "reduce-json": "The same for programs: a tool execution in, JSON out",
  show: "Print a stored original, or part of it",
  ls: "List the stored originals",
  purge: "Remove stored originals",
  trust: "Accept the rules of this project",
  outline: "Print the outline of a source file",
  verify: "Check rules against their fixtures",
  install: "Set Pith up in an agent",
  uninstall: "Take Pith out of an agent",
  doctor: "Check that an agent's set-up works",
  hook: "Answer an agent's hook",
  serve: "Answer an agent's plugin, for as long as the agent runs",
  mcp: "Serve Pith's tools over MCP",
  stats: "Report what Pith has saved",
  inspect: "List conversations, or show one as its model got it",
  proxy: "Compact tool results between an agent and its model",
  replay: "Price past conversations with and without Pith",
  expr: "Evaluate an expression",
};

const ALIASES: Record<string, string> = { wrap: "run" };

const HELP = `Pith shrinks what a coding agent reads from its tools, and gives back any part of the original.

Usage: pith COMMAND [ARGUMENTS]

${Object.entries(SUMMARIES)
  .map(([name, summary]) => `  ${name.padEnd(13)}${summary}`)
  .join("\n")}

pith COMMAND --help describes one command. pith --version prints the version.
`;

/** Runs `pith` with these arguments and resolves to its exit code. It never rejects. */
export async function main(argv: readonly string[], io: Io, load: Load): Promise<number> {
  try {
    return await dispatch(argv, io, load);
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) {
      io.stderr.write(`pith: this is a bug in Pith\n${printable((error as Error)?.stack ?? String(error))}\n`);
      return 70;
    }
    warn(io, (error as Error).message);
    return code === "usage" ? 2 : 1;
  }
}

async function dispatch([first, ...args]: readonly string[], io: Io, load: Load): Promise<number> {
  if (first === "help" && args[0]) return dispatch([args[0], "--help"], io, load);
  if (first === undefined) {
    io.stderr.write(HELP);
    return 2;
  }
  if (first === "help" || isHelp(first)) return print(HELP, io);
  if (first === "--version" || first === "-v") return print(manifest.version, io);

  const name = Object.hasOwn(ALIASES, first) ? ALIASES[first]! : first;
  if (!Object.hasOwn(SUMMARIES, name)) throw new UsageError(`unknown command "${name}"; see pith --help`);
  const command = await load(name as CommandName);
  // What follows `--`, or the program's name in `run`, belongs to another program.
  const end = name === "run" ? 1 : args.includes("--") ? args.indexOf("--") : args.length;
  return args.slice(0, end).some(isHelp) ? print(command.help, io) : command.run(args, io);
}

function isHelp(arg: string): boolean {
  return arg === "--help" || arg === "-h";
}

function print(text: string, io: Io): number {
  io.stdout.write(`${text.trimEnd()}\n`);
  return 0;
}
