import type { ReduceContext } from "../reducer.js";

/** Whether the command ran one of these programs. An entry such as `git grep` also needs that argument. */
export function ran({ commands }: ReduceContext, programs: readonly string[]): boolean {
  return commands.some(([name, ...args]) =>
    programs.some(
      (program) => program === name || (program.startsWith(`${name} `) && args.includes(program.split(" ")[1]!)),
    ),
  );
}

/**
 * Where to look again after a guess that the command did not back. The step grows with the distance from the start, so
 * a long log costs a few hundred tries, and a long stretch in it is still found, less its first lines.
 */
export function nextGuess(line: number): number {
  return line + 1 + (line >> 6);
}
