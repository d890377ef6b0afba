import type { Argv, ReduceContext } from "../context.js";

/** Makes a test of whether the command ran one of these programs. An entry such as `git grep` needs that argument. */
export function ranAnyOf(...programs: readonly string[]): (context: Pick<ReduceContext, "commands">) => boolean {
  const wanted = programs.map((program) => program.split(" "));
  const isWanted = (argv: Argv): boolean =>
    wanted.some((words) => argv[0] === words[0] && argv.includes(words.at(-1)!));
  return ({ commands }) => commands.some(isWanted);
}

export const ranSearch: (context: Pick<ReduceContext, "commands">) => boolean = ranAnyOf(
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

/** Whether a word of the command fits a pattern. */
export const hasWord = ({ commands }: ReduceContext, pattern: RegExp): boolean =>
  commands.some((argv) => argv.some((word) => pattern.test(word)));

const PATTERN_OPTION = /^(?:-e|--regexp|--grep|-[SG])(?:=(.*))?$/;
const OPTION_WITH_VALUE = /^(?:-[ABCgmtTf]|--(?:glob|type|include|exclude|exclude-dir|max-count|context))$/;

/** What the command searched for, which the agent is looking for as much as anything that it says. */
export function soughtBy(commands: readonly Argv[]): string {
  const patterns = commands.flatMap((argv) => {
    if (argv[0] !== "git" && !ranSearch({ commands: [argv] })) return [];
    if (argv.some((word) => /^(?:-\w*v\w*|--invert-match)$/.test(word))) return [];
    const named = argv.flatMap((word, at) =>
      PATTERN_OPTION.test(word) ? (PATTERN_OPTION.exec(word)![1] ?? argv[at + 1] ?? []) : [],
    );
    const first = argv[0] === "git" ? argv.indexOf("grep") + 1 : 1;
    const isOperand = (word: string, at: number): boolean =>
      at >= first && word[0] !== "-" && !OPTION_WITH_VALUE.test(argv[at - 1]!);
    return named.length > 0 || first === 0 ? named : (argv.find(isOperand) ?? []);
  });
  return patterns.join(" ").replace(/\\[A-Za-z]/g, " ");
}
