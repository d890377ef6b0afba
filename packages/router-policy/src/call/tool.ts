/**
 * What a tool's name and arguments say, before any shell line is parsed. Names are compared as lower-case words without
 * their MCP server, so `Read`, `read_file` and `mcp__fs__readFile` need no row each.
 */
import type { ToolExecution } from "@pith/fixture-schema";
import type { Argv } from "@pith/reducer-core";
import { resolvePath } from "./paths.js";

/** `read` is text that the agent quotes or obeys: files, the snippets that edits echo, instructions, recoveries. */
export type ToolKind = "shell" | "read" | "search" | "other";

export interface Tool {
  kind: ToolKind;
  /** The name as lower-case words, joined by `_`. */
  name: string;
  args: Readonly<Record<string, unknown>>;
  /** A line for a shell, or words. */
  command?: string | Argv | undefined;
  cwd?: string | undefined;
  /** The file that the arguments name. */
  path?: string | undefined;
}

const SHELL =
  /^(?:bash|sh|zsh|power_?shell|(?:local_)?shell(?:_call)?|terminal|exec|container_exec|run_in_terminal|(?:run|exec|execute|shell)_(?:shell_|terminal_)?(?:command|cmd|bash))$/;
const SEARCH =
  /^(?:grep|glob|ls|list|list_(?:dir|directory|files)|(?:grep|file)_search|search_(?:files|file_content))$/;
const READS_FILE =
  /(?:^|_)(?:(?:get|open|show|load|fetch|download|head|tail|write|create)_(?:\w+_)?(?:files?|source|blob)|skill|pith)(?:_|$)|(?:^|_)(?:files?_(?:get|contents?|text)|open|readfile|notebookread|multiedit)$|^(?:write|find_symbol|memory)$/;
/** Answers of a person or of another agent, and a poll whose command, which may be a read, is not in the call. */
const ANSWERS =
  /^(?:task|agent|subagent|wait_agent|question|ask_user\w*|request_user_input|exit_plan_mode|tool_search|write_stdin|bash_output|task_output)$/;
const FILE_VERB = /(?:^|_)(?:read|view|cat|edit|editor|replace|patch)(?:_|$)/;
const FETCH_VERB = /(?:^|_)(?:get|open|show|load|fetch|print|peek)(?:_|$)/;
/** What a service holds, and no edit quotes: `pull_request_read`, `read_query`, `view_issue`. */
const RECORD =
  /(?:^|_)(?:pull_request|merge_request|pr|issue|ticket|discussion|comment|review|commit|release|job|run|alert|notification|quer(?:y|ie)|row|record|table|graph|event|metric|message|channel|thread|e?mail|inbox|calendar|user|log|console|network)s?(?:_|$)/;
const FILE = /(?:^|_)(?:files?|source|blob|code)(?:_|$)/;
/** The subcommands of Anthropic's text editor and memory tools, under whatever name they are offered. */
const EDITOR_COMMAND = /^(?:view|create|str_replace|insert|undo_edit)$/;
const PATH_KEYS = "file_path filePath absolute_path notebook_path target_file relative_path path filename file".split(
  " ",
);

export function toolOf(input: ToolExecution): Tool {
  const name = wordsOf(input.toolName ?? "");
  const args = argumentsOf(input.args);
  const path = input.args === undefined ? undefined : PATH_KEYS.map((key) => args[key]).find(isString);
  const tool: Tool = { kind: "read", name, args, path, command: undefined, cwd: input.cwd };
  const isShell = name === "bash" || SHELL.test(name);
  if (!isShell && (isRead(name, args, path) || /^mcp_+(?:plugin_)?pith_/i.test(input.toolName ?? ""))) return tool;

  tool.command = commandIn(input, args);
  const cwd =
    input.args === undefined
      ? undefined
      : [args.workdir, args.cwd, args.working_directory, args.dir_path].find(isString);
  if (cwd && cwd !== input.cwd) tool.cwd = resolvePath(input.cwd, cwd);
  if (!isShell && SEARCH.test(name)) tool.kind = "search";
  // A shell under a name that is not listed still needs its command looked at, or `cat FILE` would be folded.
  else if (tool.command !== undefined) tool.kind = "shell";
  else if (!isShell) tool.kind = "other";
  // A command that cannot be found among the arguments may have read a file.
  else if (Object.keys(args).length === 0) tool.kind = "shell";
  return tool;
}

/** The command as the caller gave it, whatever the tool: a line for a shell, or words. */
export const commandOf = (input: ToolExecution): string | Argv | undefined => commandIn(input, argumentsOf(input.args));

/** Whether two names are one tool's, of which either may have an MCP server's prefix. */
export function isSameTool(one: string, other: string): boolean {
  return `_${wordsOf(one)}`.endsWith(`_${wordsOf(other)}`) || (one !== "" && other.endsWith(`__${one}`));
}

function isRead(name: string, args: Tool["args"], path: string | undefined): boolean {
  if (SEARCH.test(name)) return false;
  if (READS_FILE.test(name) || ANSWERS.test(name)) return true;
  if (FILE_VERB.test(name)) return !RECORD.test(name) || FILE.test(name) || path !== undefined;
  if (path === undefined) return false;
  return isString(args.command) ? EDITOR_COMMAND.test(args.command) : FETCH_VERB.test(name) && /\.\w+$/.test(path);
}

function wordsOf(toolName: string): string {
  if (/^[A-Z]?[a-z]*(?:_[a-z]+)*$/.test(toolName)) return toolName.toLowerCase();
  return toolName
    .replace(/^mcp__.*__/, "")
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[^A-Za-z\d]+/g, "_")
    .toLowerCase();
}

/** Arguments come as an object or as its JSON. Words are named `args`, and a tool's free text `input`. */
export function argumentsOf(given: unknown): Record<string, unknown> {
  if (Array.isArray(given)) return { args: given };
  if (isString(given)) {
    try {
      return /^\s*\{/.test(given) ? argumentsOf(JSON.parse(given)) : { input: given };
    } catch {
      return { input: given };
    }
  }
  if (!isObject(given)) return {};
  // OpenAI's own tools hold theirs one level down.
  const inner = [given.action, given.operation].find(isObject);
  return inner ? { ...given, ...inner } : given;
}

function commandIn({ command, argv }: ToolExecution, args: Tool["args"]): string | Argv | undefined {
  // Words are exact, where a line beside them may be those words joined without quotes.
  const given = [argv, command, args.command, args.cmd, args.argv].find((value) => isString(value) || isWords(value));
  if (given === undefined) return isWords(args.commands) ? args.commands.join("\n") : [args.commands].find(isString);
  const rest = [args.args, args.arguments].find(isWords);
  // A line beside a tool's own `command` has its words already.
  if (!isString(given) || !rest || (given === command && isString(args.command))) return given;
  return /\s/.test(given) ? [given, ...rest.map(quoted)].join(" ") : [given, ...rest];
}

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

export const isString = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

export function isWords(value: unknown): value is string[] {
  return Array.isArray(value) && value.length > 0 && value.every((word) => typeof word === "string");
}
