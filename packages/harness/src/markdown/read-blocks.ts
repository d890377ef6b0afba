/** Reads what a Markdown file asks to have written, copied and run. The console syntax is that of trycmd. */
import { FormatError } from "@pith/fixture-schema";
import MarkdownIt from "markdown-it";
import type { FixtureFile } from "../kind.js";

export interface Prompt {
  kind: "prompt";
  /** Counted from 0, like `outputLine`. */
  line: number;
  command: string;
  exitCode: number | "nonzero";
  outputLine: number;
  /** Without the blank lines that part it from the next command. */
  output: string[];
}

export type Action =
  | Prompt
  | { kind: "file"; line: number; path: string; content: string }
  | { kind: "copy"; line: number; folder: string }
  | { kind: "code"; line: number; argv: string[] };

/** The names that GitHub, Prism, Pygments and highlight.js have for a session at a terminal, and trycmd's. */
const CONSOLE = /^(?:console|trycmd|terminal|(?:shell|sh|bash)[-_]?session)$/;
/** In a block of these languages, or of none, a first line with a prompt is likely meant as a session too. */
const SHELL = /^(?:|sh|bash|zsh|shell|shell-?script|text|txt|plaintext)$/;
const STATUS = /^\? (\d+|failed|success)\s*$/;

/** Whether a line of output would be read as something else. */
export const isSyntax = (line: string): boolean => /^(?:\$ |> |\s*(?:```|~~~))/.test(line) || STATUS.test(line);

function prompts(content: string, firstLine: number, source: string): Prompt[] {
  const found: Prompt[] = [];
  for (const [at, text] of content.replace(/\n$/, "").split("\n").entries()) {
    const line = firstLine + at;
    const prompt = found.at(-1);
    const status = STATUS.exec(text)?.[1];
    if (text.startsWith("$ ")) {
      found.push({ kind: "prompt", line, command: text.slice(2), exitCode: 0, outputLine: line + 1, output: [] });
    } else if (!prompt) {
      if (!/^\s*(?:#|$)/.test(text))
        throw new FormatError(
          source,
          `line ${line + 1}`,
          'expected "$ " and a command; mark the block "console ignore" if it is not to run',
        );
    } else if (prompt.output.length > 0) prompt.output.push(text);
    else if (/^>(?: |$)/.test(text) || prompt.command.endsWith("\\")) {
      prompt.command += `\n${text.replace(/^>(?: |$)/, "")}`;
      prompt.outputLine++;
    } else if (status) {
      prompt.exitCode = status === "failed" ? "nonzero" : Number(status.replace("success", "0"));
      prompt.outputLine++;
    } else prompt.output.push(text);
  }
  for (const { output } of found) while (output.at(-1) === "") output.pop();
  return found;
}

/** The language in lower case, and the words after it. Pandoc's `{.console}` and `console{2}` name one too. */
function readInfo(info: string): { language: string; words: string[] } {
  const words = info.replace(/^\s*\{(.*)\}\s*$/, "$1").match(/(?:"[^"]*"|[^\s,])+/g) ?? [];
  const name = (words[0] ?? "").replace(/^\.|\{.*/g, "").toLowerCase();
  return { language: name === "bash" && words[1] === "session" ? "console" : name, words };
}

/** `unmarked` has the first line of each block that looks like a session, and is not marked as one. */
export function readBlocks(
  markdown: string,
  { source, config }: FixtureFile,
): { actions: Action[]; unmarked: number[] } {
  const runners = new Map(Object.entries(config.blocks ?? {}).map(([name, argv]) => [name.toLowerCase(), argv]));
  const actions: Action[] = [];
  const unmarked: number[] = [];
  // With `html`, a block inside a comment is no block.
  for (const { type, info, content, map } of new MarkdownIt({ html: true }).parse(markdown, {})) {
    const { language, words } = readInfo(info);
    if ((type !== "fence" && type !== "code_block") || words.some((word) => /^\.?ignore$/i.test(word))) continue;
    const line = map![0];
    const option = (name: string): string | undefined =>
      words
        .find((word) => word.toLowerCase().startsWith(`${name}=`))
        ?.slice(name.length + 1)
        .replaceAll('"', "");
    const [path, folder, runner] = [option("file"), option("copy"), runners.get(language)];
    if (folder) actions.push({ kind: "copy", line, folder });
    if (path && /^([a-z]:)?[\\/]|(^|[\\/])\.\.([\\/]|$)/i.test(path)) {
      throw new FormatError(source, `line ${line + 1}`, "file must be a relative path without ..");
    }
    if (path) actions.push({ kind: "file", line, path, content });
    else if (runner) actions.push({ kind: "code", line, argv: [...runner, content] });
    else if (CONSOLE.test(language)) actions.push(...prompts(content, line + 1, source));
    else if (SHELL.test(language) && /^\s*\$ /.test(content)) unmarked.push(line);
  }
  return { actions, unmarked };
}
