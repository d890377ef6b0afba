/**
 * A Gemini CLI hook can replace a result outright only by turning it into an error. It can, though, ask for a tail
 * call, whose result takes the place of the first. So the view goes into a file, and the tail call reads that file.
 */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Fields, fieldsOf, stringOf } from "../json-value.js";
import { CLOSING, takeApart } from "./gemini-frame.js";
import { readFileObstacles } from "./gemini-policy.js";
import { ancestorArguments, isSubagentRunning } from "./gemini-session.js";
import { type Host, TIMEOUT_SECONDS } from "./host.js";

const SHELL = "run_shell_command";
const TOOLS = new RegExp(`^(${SHELL}|grep_search|glob|list_directory|web_fetch|google_web_search|mcp_.*)$`);
/** `read_file` cuts past these. */
const limits = { lines: 2000, lineLength: 2000 };
/** Of a longer shell or MCP result, the model gets this head and tail. */
const [HEAD_CHARS, TAIL_CHARS] = [8000, 32_000];
/** The tail call follows at once, so this is ample. */
const KEEP_VIEW_MS = 60 * 60 * 1000;

export const geminiCli: Host = {
  title: "Gemini CLI",
  bin: "gemini",
  userFolder: (env, home) => join(env.GEMINI_CLI_HOME || home, ".gemini"),
  projectFolder: ".gemini",
  hook: { file: "settings.json", event: "AfterTool", matcher: TOOLS.source, timeout: TIMEOUT_SECONDS * 1000 },
  plugin: { program: "relay", file: "pith-relay.cjs" },
  recovery: { shells: [SHELL] },
  trust: { project: "Start `gemini` here, trust the folder and accept the new hook." },
  limits: [
    "Google's terms forbid other software on Gemini CLI's Google login, so with that login Pith has only the hook, and folds new results only. With an API key it gets the history too.",
    "The hook's views reach the model through `read_file`. Where a policy denies that tool, in a subagent, and for a view with a line of over 2,000 characters, the original stands.",
  ],

  async answer(payload, shrink, env) {
    const name = stringOf(payload.tool_name) ?? "";
    const response = fieldsOf(payload.tool_response);
    const content = textOf(response.llmContent);
    // `read_file` may read in the folder that holds `chats`, and gives an error in place of any output elsewhere.
    const transcript = stringOf(payload.transcript_path) ?? "";
    const folder = /^(.+)[\\/]chats[\\/]/.exec(transcript)?.[1];
    // A tail call would turn a tool's error into a success.
    if (payload.hook_event_name !== "AfterTool" || !TOOLS.test(name) || response.error) return undefined;
    const parts = content !== undefined && takeApart(content, name === SHELL);
    if (!parts || !folder || isSubagentRunning(transcript, stringOf(payload.session_id) ?? "")) return undefined;
    const file = join(folder, "pith", `${Date.now()}-${Math.random().toString(36).slice(2)}.txt`);
    const read = { env, cwd: stringOf(payload.cwd) ?? ".", file, args: await ancestorArguments() };
    if ((await readFileObstacles(read)).length > 0) return undefined;

    const mcp = fieldsOf(payload.mcp_context);
    const isCut = (name === SHELL || name.startsWith("mcp_")) && content.length > HEAD_CHARS + TAIL_CHARS;
    const view = await shrink({
      tool: mcp.tool_name ? `mcp__${mcp.server_name}__${mcp.tool_name}` : name,
      args: payload.tool_input,
      cwd: stringOf(payload.cwd),
      ...parts,
      delivered: isCut ? content.slice(0, HEAD_CHARS) + content.slice(-TAIL_CHARS) : undefined,
      limits,
    });
    if (view === undefined) return undefined;
    writeView(file, view);
    const tailToolCallRequest = { name: "read_file", args: { file_path: file } };
    return { hookSpecificOutput: { hookEventName: "AfterTool", tailToolCallRequest } };
  },

  payloadOf: ({ command, output, exitCode, scratch }) => ({
    hook_event_name: "AfterTool",
    transcript_path: join(scratch, "chats", "session.jsonl"),
    tool_name: SHELL,
    tool_input: { command },
    tool_response: {
      llmContent: `<untrusted_context>\nOutput: ${output}${exitCode ? `\nExit Code: ${exitCode}` : ""}${CLOSING}`,
    },
  }),
  viewOf(reply: Fields) {
    const { args } = fieldsOf(fieldsOf(reply.hookSpecificOutput).tailToolCallRequest);
    return readFileSync(String(fieldsOf(args).file_path), "utf8");
  },
};

/** A file holds only text, so a result of several parts, or with an image, stays as it is. */
function textOf(content: unknown): string | undefined {
  return stringOf(Array.isArray(content) && content.length === 1 ? fieldsOf(content[0]).text : content);
}

function writeView(file: string, view: string): void {
  const folder = dirname(file);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(folder)) {
    if (Date.now() - Number.parseInt(name, 10) > KEEP_VIEW_MS) rmSync(join(folder, name), { force: true });
  }
  writeFileSync(file, view, { mode: 0o600, flag: "wx" });
}
