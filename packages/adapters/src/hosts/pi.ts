/** pi runs extensions in its own process. This answers Pith's (`plugins/pi.ts`) on a result that has just arrived. */
import { join } from "node:path";
import { fieldsOf } from "../json-value.js";
import type { Shrink } from "../shrink.js";
import { joinText, shrinkBlocks } from "./blocks.js";
import { splitEnding } from "./endings.js";
import type { Host } from "./host.js";
import { PI_TOOLS, SHOW_NAME } from "./plugins/names.js";
import { spillEndingIn } from "./spill.js";

/** pi keeps the tail of a long command's output, and both ends of a long MCP result. */
const MCP_GAP = /…\d+ \w+ truncated…/;

export const pi: Host = {
  title: "pi",
  bin: "pi",
  userFolder: (env, home) => env.PI_CODING_AGENT_DIR?.replace(/^~(?=\/|$)/, () => home) || join(home, ".pi/agent"),
  projectFolder: ".pi",
  plugin: { program: "pi", file: "extensions/pith.js" },
  // With a Claude subscription, pi gives its tools the names of Claude Code's.
  recovery: { tool: SHOW_NAME, shells: ["bash", "Bash"] },
  trust: { project: "Start `pi` here and trust the project: until then, the extension does not load." },
  limits: [
    "Repeats and retirement take a provider with Anthropic's, OpenAI's or Gemini's API. With another, such as Bedrock or Mistral, Pith folds new results only.",
  ],

  async answer({ toolName: tool, input: args, content, details, isError, parentToolCallId }, shrink) {
    // The result of a call in a script goes to the script.
    if (typeof tool !== "string" || !PI_TOOLS.test(tool) || parentToolCallId || !Array.isArray(content))
      return undefined;
    const { fullOutputPath } = fieldsOf(details);
    const whole: Shrink = (result) => {
      const delivered = String(result.output);
      if (tool !== "bash") return shrink({ ...result, delivered, output: fullest(delivered, fullOutputPath) });
      const { output, ending, exitCode = 0 } = splitEnding(delivered);
      // An error without an exit code is a timeout or an abort, which the host explains.
      if (Boolean(isError) !== (ending !== "")) return Promise.resolve(undefined);
      const frame = (view: string): string => view + ending;
      return shrink({ ...result, exitCode, frame, delivered, output: fullest(output, fullOutputPath) });
    };
    const shrunk = await shrinkBlocks(content, { tool, args }, whole);
    return shrunk && { content: shrunk };
  },

  payloadOf: ({ command, output, exitCode }) => ({
    toolName: "bash",
    input: { command },
    content: [{ type: "text", text: exitCode ? `${output}\n\nCommand exited with code ${exitCode}` : output }],
    isError: exitCode !== 0,
  }),
  viewOf: ({ content }) => Array.isArray(content) && joinText(content),
};

/** A cut output ends in a notice that names the file with all of it. */
function fullest(output: string, path: unknown): string | Buffer {
  const end = output.lastIndexOf("\n\n[");
  if (typeof path !== "string" || end < 0 || !output.includes(path, end)) return output;
  return spillEndingIn(path, output.slice(0, end).split(MCP_GAP).at(-1)!) ?? output;
}
