import type { Argv, ReduceContext } from "../context.js";

/** Makes a test of whether the command ran one of these programs. An entry such as `git grep` needs that argument. */
export function ranAnyOf(...programs: readonly string[]): (context: ReduceContext) => boolean {
  const wanted = programs.map((program) => program.split(" "));
  const names = new Set(wanted.map(([name]) => name));
  const isWanted = (argv: Argv): boolean =>
    names.has(argv[0]) && wanted.some((words) => argv[0] === words[0] && argv.includes(words.at(-1)!));
  return ({ commands }) => commands.some(isWanted);
}

export const ranSearch: (context: ReduceContext) => boolean = ranAnyOf(
  "grep",
  "egrep",
  "fgrep",
  "zgrep",
  "rg",
  "ag",
  "ack",
  "ugrep",
  "findstr",
  "git grep",
);
