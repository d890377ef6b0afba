/**
 * What a tool's name and arguments say about its result, for every host and for the proxy. Names are compared as
 * lower-case words without their MCP server, so `Read`, `read_file` and `mcp__fs__readFile` need no row each.
 */
import type { ToolExecution } from "@pith/fixture-schema";
import type { CompactOptions } from "@pith/router-policy";

/** `read` is text that the agent quotes or obeys: files, the snippets that edits echo, instructions, recoveries. */
export type ToolKind = "shell" | "read" | "search" | "other";

export interface ToolCall {
  kind: ToolKind;
  /** All but the output and the exit code, which the caller adds. */
  execution: ToolExecution;
  /** To pass to `compact`. */
  options: Pick<CompactOptions, "read">;
}

/** The first row that matches wins. */
const KINDS: readonly [ToolKind, RegExp][] = [
  ["shell", /^(?:bash|sh|zsh|power_?shell|(?:local_)?shell|terminal|exec|container_exec|run_in_terminal)$/],
  ["shell", /^(?:run|exec|execute|shell)_(?:shell_|terminal_)?(?:command|cmd|bash)$/],
  ["search", /^(?:grep|glob|ls|list|list_(?:dir|directory|files)|(?:grep|file)_search|search_(?:files|file_content))$/],
  ["read", /(?:^|_)(?:read|view|cat|edit|editor|replace|patch|skill|pith)(?:_|$)/],
  [
    "read",
    /(?:^|_)(?:get|open|show|load|fetch|download|head|tail|write|create)_(?:\w+_)?(?:files?|source|blob)(?:_|$)/,
  ],
  ["read", /(?:^|_)files?_(?:get|contents?|text)$|^(?:open|write|find_symbol)$/],
  // Answers of a person or of another agent, and a poll whose command, which may be a read, is not in the call.
  ["read", /^(?:task|agent|wait_agent|question|ask_user\w*|request_user_input|exit_plan_mode|tool_search)$/],
  ["read", /^(?:write_stdin|bash_output|task_output)$/],
];

/** Translates a tool's name and arguments. Arguments of an unexpected shape are left out, never an error. */
export function toolCall(name: string, input: unknown): ToolCall {
  const args = typeof input === "object" && input !== null && !Array.isArray(input) ? input : undefined;
  const execution: ToolExecution = { toolName: name, ...(args && { args: args as Record<string, unknown> }) };
  const { cmd, commands, workdir, cwd = workdir } = execution.args ?? {};
  const command = execution.args?.command ?? cmd ?? (isWords(commands) ? commands.join("\n") : undefined);
  const named = kindOf(name);
  // A shell under a name that is not listed still needs its command looked at, or `cat FILE` would be folded.
  const kind = named === "other" && (typeof command === "string" || isWords(command)) ? "shell" : named;
  if (kind === "shell") {
    if (typeof command === "string") execution.command = command;
    else if (isWords(command)) execution.argv = command;
    if (typeof cwd === "string") execution.cwd = cwd;
  }
  // The reducers know a search or a listing by the program that would have printed it.
  if (kind === "search") execution.argv = [/grep|content/i.test(name) ? "grep" : "find"];
  return { kind, execution, options: kind === "read" ? { read: "exact" } : {} };
}

/** A shell whose command cannot be found in its arguments may have read a file. One that takes none has a fixed job. */
export function hidesCommand({ kind, execution }: ToolCall): boolean {
  const { command, argv, args } = execution;
  return kind === "shell" && command === undefined && !argv && (!args || Object.keys(args).length > 0);
}

function kindOf(name: string): ToolKind {
  if (/^mcp_+(?:plugin_)?pith_/i.test(name)) return "read";
  const words = name
    .replace(/^mcp__.*__/, "")
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[^A-Za-z\d]+/g, "_")
    .toLowerCase();
  return KINDS.find(([, pattern]) => pattern.test(words))?.[0] ?? "other";
}

function isWords(value: unknown): value is string[] {
  return Array.isArray(value) && value.length > 0 && value.every((word) => typeof word === "string");
}
