import type { Rule } from "@pith/fixture-schema";
import type { Argv } from "../context.js";

export type Match = NonNullable<Rule["match"]>;

/** What a rule's `match` is checked against. */
export interface Invocation {
  commands: readonly Argv[];
  commandLine: string;
  toolName: string;
}

/** Hosts name their shell tool differently, so a rule that asks for one of these is met by any command. */
const SHELL_TOOL = /^(?:exec|exec_command|bash|shell|run_shell_command|terminal)$/i;
const GIT_OPTION_WITH_VALUE = /^(?:-[Cc]|--git-dir|--work-tree|--namespace)$/;

export function matchesCommand(match: Match, { commands, commandLine, toolName }: Invocation): boolean {
  const isTool = (name: string): boolean => name === toolName || (commandLine !== "" && SHELL_TOOL.test(name));
  const inLine = (part: string): boolean => includesWords(commandLine, part);
  if (match.toolNames && !match.toolNames.some(isTool)) return false;
  if (match.commandIncludes && !match.commandIncludes.every(inLine)) return false;
  if (match.commandIncludesAny && !match.commandIncludesAny.some(inLine)) return false;
  if (!(match.argv0 || match.gitSubcommands || match.argvIncludes || match.argvIncludesAny)) return true;
  return commands.some((argv) => {
    const hasAll = (words: string[]): boolean => words.every((word) => argv.includes(word));
    return (
      (match.argv0?.includes(argv[0] ?? "") ?? true) &&
      (match.gitSubcommands?.includes(gitSubcommand(argv)) ?? true) &&
      (match.argvIncludes?.every(hasAll) ?? true) &&
      (match.argvIncludesAny?.some(hasAll) ?? true)
    );
  });
}

/** `tsc` is in `npx tsc -b`, and not in `tsconfig.json`. */
function includesWords(line: string, part: string): boolean {
  const splitsWord = (at: number): boolean => at > 0 && /^\w\w/.test(line.slice(at - 1, at + 1));
  for (let at = line.indexOf(part); at >= 0 && at < line.length; at = line.indexOf(part, at + 1)) {
    if (!splitsWord(at) && !splitsWord(at + part.length)) return true;
  }
  return false;
}

/** How many conditions a match sets. Of two rules of equal priority, the more specific goes first. */
export function specificity(match: Match = {}): number {
  const words = (match.argvIncludes ?? []).flat().length + (match.commandIncludes?.length ?? 0);
  return Object.keys(match).length + words;
}

function gitSubcommand(argv: Argv): string {
  if (argv[0] !== "git") return "";
  return argv.find((word, at) => at > 0 && !word.startsWith("-") && !GIT_OPTION_WITH_VALUE.test(argv[at - 1]!)) ?? "";
}
