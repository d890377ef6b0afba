/** GitHub Copilot CLI runs the hooks of every file in a folder, so Pith's has a file of its own. */
import { join } from "node:path";
import { fieldsOf, stringOf } from "../json-value.js";
import { splitEnding } from "./endings.js";
import { type Host, SIGNATURE, TIMEOUT_SECONDS } from "./host.js";
import { mcpName } from "./mcp-name.js";
import { readSpill } from "./spill.js";

/** The tools whose results may be folded. An MCP tool is called `SERVER-TOOL`. */
const MATCHER = "^(bash|grep|rg|glob|web_fetch|.+-.+)$";
/** What the host sends in place of a long output. A tool could print this too, so only the host's own files count. */
const SPILL_NOTICE =
  /^Output too large to read at once \(.*?\)\. Saved to: (.*\/\d+-copilot-tool-output-[\w-]+\.txt)\n.*\n\nPreview.*:\n/;

export const copilotCli: Host = {
  title: "GitHub Copilot CLI",
  bin: "copilot",
  userFolder: (env, home) => env.COPILOT_HOME || join(home, ".copilot"),
  projectFolder: ".github",
  files(bash) {
    const hooks = { postToolUse: [{ type: "command", matcher: MATCHER, bash, timeoutSec: TIMEOUT_SECONDS }] };
    const description = `Shrinks tool results. ${SIGNATURE}.`;
    return { "hooks/pith.json": `${JSON.stringify({ version: 1, description, hooks }, null, 2)}\n` };
  },
  trust: { project: "Start `copilot` here and trust the folder: until then, the hook does not run." },
  limits: ["A hook cannot replace the result of a failed MCP call."],

  async answer({ toolName: tool, toolArgs: args, toolResult, cwd }, shrink) {
    const { resultType, textResultForLlm: delivered } = fieldsOf(toolResult);
    if (typeof tool !== "string" || !new RegExp(MATCHER).test(tool)) return undefined;
    if (resultType !== "success" || typeof delivered !== "string") return undefined;
    const { output, ending = "", exitCode } = tool === "bash" ? splitEnding(delivered) : { output: delivered };
    // Without an exit code the command is still running.
    if (tool === "bash" && exitCode === undefined) return undefined;
    const [notice, path] = SPILL_NOTICE.exec(output) ?? [];
    const whole = notice ? spillStartingWith(path, output.slice(notice.length)) : output;
    const call = { tool: mcpName(tool, "-"), args, cwd: stringOf(cwd), exitCode };
    const view = whole && (await shrink({ ...call, output: whole, delivered, frame: (view) => view + ending }));
    return view && { modifiedResult: { resultType, textResultForLlm: view } };
  },

  payloadOf: ({ command, output, exitCode }) => ({
    toolName: "bash",
    toolArgs: { command },
    toolResult: {
      resultType: "success",
      textResultForLlm: `${output}\n<shellId: 0 completed with exit code ${exitCode}>`,
    },
  }),
  viewOf: (reply) => fieldsOf(reply.modifiedResult).textResultForLlm,
};

function spillStartingWith(path: unknown, preview: string): Buffer | undefined {
  const spill = readSpill(path);
  // The preview may end inside a character.
  const start = Buffer.from(preview.slice(0, -1));
  return start.length > 0 && spill?.subarray(0, start.length).equals(start) ? spill : undefined;
}
