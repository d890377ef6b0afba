import type { ReduceContext } from "../context.js";

/** Makes a test of whether the command ran one of these programs. An entry such as `git grep` needs that argument. */
export function ranAnyOf(...programs: readonly string[]): (context: ReduceContext) => boolean {
  const wanted = programs.map((program) => program.split(" "));
  return ({ commands }) =>
    commands.some((argv) => wanted.some((words) => argv[0] === words[0] && argv.includes(words.at(-1)!)));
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
