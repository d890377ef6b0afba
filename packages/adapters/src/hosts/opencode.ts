/** opencode runs plugins in its own process. This answers Pith's (`plugins/opencode.ts`) on a result that has just arrived. */
import { join } from "node:path";
import { type Fields, fieldsOf, stringOf } from "../json-value.js";
import type { Result } from "../shrink.js";
import type { Host } from "./host.js";
import { answerVersion2 } from "./opencode-2.js";
import { shrinkUncut } from "./opencode-results.js";
import { OPENCODE_TOOLS, SHOW_NAME } from "./plugins/names.js";
import { readSpill, spillEndingIn } from "./spill.js";

export const opencode: Host = {
  title: "opencode",
  bin: "opencode",
  userFolder: (env, home) => join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode"),
  projectFolder: ".opencode",
  plugin: { program: "opencode", file: "plugins/pith.js" },
  recovery: { tool: SHOW_NAME, shells: ["bash", "shell"] },
  trust: {},
  limits: [
    "In OpenCode 2, repeats and retirement take a provider that is called over HTTP, in Anthropic's, OpenAI's or Gemini's form. With another, or over a WebSocket, Pith folds new results only.",
  ],

  async answer(payload, shrink) {
    if ("status" in payload) return answerVersion2(payload, shrink);
    const { tool, args } = fieldsOf(payload.input);
    const { output, content, metadata } = fieldsOf(payload.output);
    if (typeof tool !== "string") return undefined;
    if (Array.isArray(content)) {
      const shrunk = await shrinkUncut(content, { tool, args }, shrink);
      return shrunk && { content: shrunk };
    }
    if (typeof output !== "string" || !OPENCODE_TOOLS.includes(tool)) return undefined;
    const { exit } = fieldsOf(metadata);
    // Without an exit code the command timed out or was aborted, which the host explains in the output.
    if (tool === "bash" && typeof exit !== "number") return undefined;
    const exitCode = typeof exit === "number" ? exit : undefined;
    const frame = (view: string): string => (exitCode ? `Exit code ${exitCode}\n${view}` : view);
    const view = await shrink({
      tool,
      args,
      exitCode,
      frame,
      delivered: output,
      output: fullest(output, fieldsOf(metadata)),
    });
    return view && { output: view };
  },

  payloadOf: ({ command, output, exitCode }) => ({
    input: { tool: "bash", args: { command } },
    output: { output, metadata: { exit: exitCode } },
  }),
  viewOf: (reply) => reply.output,
};

function fullest(output: string, { outputPath, exit }: Fields): Result["output"] {
  const notice = `${stringOf(outputPath)}\n\n`;
  // Of a command's output the tail is kept, after the notice.
  const tail = output.slice(output.indexOf(notice) + notice.length);
  return (exit === undefined ? readSpill(outputPath) : spillEndingIn(outputPath, tail)) ?? output;
}
