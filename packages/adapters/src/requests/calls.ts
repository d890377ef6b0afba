/** Works out what a result answers: the call with its id, or the command behind a poll or a script. */
import { fieldsOf } from "../json-value.js";
import { type ToolCall, toolCall } from "../tool-call.js";
import type { CallItem, ToolUse } from "./items.js";
import { scriptCalls } from "./script-calls.js";

/** Codex's tools that poll a running command or script, each with the argument that names it. */
const POLLS: ReadonlyMap<string, string> = new Map([
  ["write_stdin", "session_id"],
  ["wait", "cell_id"],
]);

/** Gives the call whose output goes on under a handle, such as `session_id 7`. */
export type FindRunning = (handle: string) => ToolCall | undefined;

export interface KnownCall extends ToolCall {
  /** The handles that it polls. */
  polls?: readonly string[];
}

export function useOf({ name, args, isJson }: CallItem): ToolUse {
  const input = args?.value();
  try {
    return { name, input: isJson ? JSON.parse(String(input)) : input };
  } catch {
    // The call's command is then unknown.
    return { name, input: null };
  }
}

export function translate({ name, input }: ToolUse, findRunning: FindRunning): KnownCall {
  // Code mode: Codex's script is free text, pi's an argument or free text, and OpenCode 2's an argument.
  const { code } = fieldsOf(input);
  const takesCode = name === "codemode" || (name === "execute" && /\btools[.[]/.test(String(code)));
  const script = takesCode ? (code ?? input) : name === "exec" && input;
  if (typeof script === "string") return sequenceOf(scriptCalls(script)?.map((use) => translate(use, findRunning)));
  const call = toolCall(name, input);
  const argument = POLLS.get(name);
  if (!argument) return call;
  const { args = {} } = call.execution;
  const handle = `${argument} ${String(args[argument])}`;
  // What is typed into a running program may be any command, and its output may come with a later poll.
  return { ...((!args.chars && findRunning(handle)) || unknownCall(name)), polls: [handle] };
}

/** Which print belongs to which call cannot be told, so several commands count as one sequence. */
function sequenceOf(calls: readonly KnownCall[] | undefined): KnownCall {
  if (calls?.length === 1) return calls[0]!;
  const polls = calls?.flatMap((call) => call.polls ?? []);
  const commands = calls?.map(({ execution: { toolName, command, args } }) =>
    toolName === "apply_patch" && typeof args?.input === "string"
      ? `apply_patch <<'PATCH'\n${args.input}\nPATCH`
      : command,
  );
  const isKnown = commands && !commands.includes(undefined);
  return {
    ...(isKnown ? toolCall("exec_command", { cmd: commands.join("\n") }) : unknownCall("exec")),
    ...(polls && { polls }),
  };
}

/** A call that cannot be seen may have been a read. */
export function unknownCall(toolName: string): ToolCall {
  return { kind: "read", execution: { toolName }, options: { read: "exact" } };
}
