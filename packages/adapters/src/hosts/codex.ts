/**
 * Codex replaces a whole result, exit code included, with a hook's `stopReason`, yet does not tell the hook that code.
 * It comes from the session's transcript. Where it cannot be found the result is left alone, since a failure without
 * its exit code can read as a success.
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Fields, fieldsOf, stringOf } from "../json-value.js";
import type { Call, Shrink } from "../shrink.js";
import { joinText } from "./blocks.js";
import { finishedCommand } from "./codex-transcript.js";
import { type Host, TIMEOUT_SECONDS } from "./host.js";

/** Codex cuts the middle out of a longer `stopReason`. */
const limits = { bytes: 10_000 };
/** Of a long MCP result the model gets this much from each end. */
const MCP_END_CHARS = 24_000;
const CUT_BY_HOST = "Warning: truncated output";
const CUT_IN_TRANSCRIPT = "\n... command output truncated for persistence ...\n";

export const codex: Host = {
  title: "Codex",
  bin: "codex",
  userFolder: (env, home) => env.CODEX_HOME || join(home, ".codex"),
  projectFolder: ".codex",
  hook: { file: "hooks.json", event: "PostToolUse", matcher: "^(Bash|mcp__.*)$", timeout: TIMEOUT_SECONDS },
  twinKeyOf: ({ session_id, tool_use_id }) => (session_id ? `${session_id}/${tool_use_id}` : undefined),
  // These two run a script in code mode.
  hookReplaces: ({ name }) => name !== "exec" && name !== "wait",
  plugin: { program: "relay", file: "pith-relay.cjs" },
  recovery: {},
  trust: {
    user: "Start `codex` and trust the hook in `/hooks`. It gets the whole of an output that Codex cuts, and keeps Pith in place after an update of Codex.",
    project:
      "Start `codex` here, trust the project, then the hook in `/hooks`: until then Codex skips it without a word.",
    record: (settings, group, index) => ({ file: "config.toml", key: `${settings}:post_tool_use:${group}:${index}` }),
  },
  loginShell: true,
  limits: [
    "An editor or the app starts its own Codex, where Pith has only the hook, which can replace no result in the code mode of the default models.",
    "Past 64 KB, Codex cuts the middle out of an output before Pith sees it. `pith run -- CMD` sees all of it.",
  ],

  async answer(payload, shrink) {
    const tool = stringOf(payload.tool_name);
    const id = stringOf(payload.tool_use_id);
    // `exec-` marks a call from a script in code mode.
    if (payload.hook_event_name !== "PostToolUse" || !tool || !id || id.startsWith("exec-")) return undefined;
    const call = { tool, args: payload.tool_input, cwd: stringOf(payload.cwd) };
    const stopReason = await (tool === "Bash"
      ? shrinkShell(call, id, payload, shrink)
      : shrinkMcp(call, fieldsOf(payload.tool_response), shrink));
    return stopReason && { continue: false, stopReason };
  },

  payloadOf({ command, output, exitCode, scratch }) {
    const transcript = join(scratch, "rollout.jsonl");
    const item = { type: "CommandExecution", id: "call_1", aggregated_output: output, exit_code: exitCode };
    writeFileSync(transcript, `${JSON.stringify({ type: "event_msg", payload: { type: "item_completed", item } })}\n`);
    return {
      hook_event_name: "PostToolUse",
      transcript_path: transcript,
      tool_name: "Bash",
      tool_input: { command },
      tool_response: output,
      tool_use_id: item.id,
    };
  },
  viewOf: (reply) => reply.stopReason,
};

async function shrinkShell(call: Call, id: string, payload: Fields, shrink: Shrink): Promise<string | undefined> {
  const response = stringOf(payload.tool_response);
  const transcript = stringOf(payload.transcript_path);
  const finished = response && transcript && (await finishedCommand(transcript, id));
  if (!finished) return undefined;
  const { exitCode, output } = finished;
  const frame = (view: string): string => `Process exited with code ${exitCode}\nOutput:\n${view}`;
  const fuller = response.startsWith(CUT_BY_HOST) && output !== undefined && !output.includes(CUT_IN_TRANSCRIPT);
  const source = fuller ? { output, delivered: frame(response) } : { output: response };
  return shrink({ ...call, exitCode, ...source, frame, limits });
}

/** The replacement is one string, so a result that holds anything but text stays as it is. */
async function shrinkMcp(call: Call, response: Fields, shrink: Shrink): Promise<string | undefined> {
  const { content, structuredContent, isError } = response;
  if (!call.tool.startsWith("mcp__") || !Array.isArray(content) || structuredContent || isError) return undefined;
  const output = joinText(content);
  const isCut = output !== undefined && output.length > 2 * MCP_END_CHARS;
  const delivered = isCut ? output.slice(0, MCP_END_CHARS) + output.slice(-MCP_END_CHARS) : undefined;
  return output && shrink({ ...call, output, delivered, limits });
}
