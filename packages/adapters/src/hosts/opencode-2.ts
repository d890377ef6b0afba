/** Answers the plugin for OpenCode 2 on a result that has just arrived. */
import { type Fields, fieldsOf, stringOf } from "../json-value.js";
import type { Shrink } from "../shrink.js";
import { toolCall } from "../tool-call.js";
import { shrinkUncut } from "./opencode-results.js";
import { spillEndingIn } from "./spill.js";

/** What ends an output of which the host has kept only the tail. */
const CUT_NOTICE = /\n\n\[showing [^\n]*; full output saved to ([^\n]+)\]$/;

export async function answerVersion2(event: Fields, shrink: Shrink): Promise<unknown> {
  const { tool, input: args } = event;
  const { content, metadata } = fieldsOf(event.result);
  if (typeof tool !== "string" || event.codemode || !Array.isArray(content)) return undefined;
  if (tool !== "shell") {
    // A sub-agent's answer is no tool output, and a script may return a file that it has read.
    const { toolCalls } = fieldsOf(metadata);
    const isExact = tool === "subagent" || (Array.isArray(toolCalls) && toolCalls.some(isRead));
    const shrunk = !isExact && (await shrinkUncut(content, { tool, args }, shrink));
    return shrunk && { content: shrunk };
  }

  const { exit: exitCode, truncated } = fieldsOf(metadata);
  // A failure's exit code is in a second block.
  const [first, ...rest] = content;
  const delivered = stringOf(fieldsOf(first).text);
  // Without an exit code the command timed out, or runs in the background.
  if (delivered === undefined || typeof exitCode !== "number") return undefined;
  const notice = truncated === true && CUT_NOTICE.exec(delivered);
  const output = (notice && spillEndingIn(notice[1], delivered.slice(0, notice.index))) || delivered;
  const text = await shrink({ tool, args, exitCode, output, delivered });
  return text && { content: [{ type: "text", text }, ...rest] };
}

/** A script's call is listed as `SERVER.TOOL`. */
const isRead = (call: unknown): boolean =>
  toolCall(String(fieldsOf(call).tool).replace(/^.*\./, ""), {}).kind === "read";
