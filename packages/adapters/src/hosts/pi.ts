/** pi runs extensions in its own process, and shows them each request to the provider and each result. */

import { join } from "node:path";
import { fieldsOf } from "../json-value.js";
import { RECOVERY } from "../recovery-tool.js";
import type { Shrink } from "../shrink.js";
import { joinText, shrinkBlocks } from "./blocks.js";
import { splitEnding } from "./endings.js";
import type { Host } from "./host.js";
import { SHOW_NAME, serveClient } from "./serve-client.js";
import { spillEndingIn } from "./spill.js";

/** The tools whose results may be folded as they arrive. */
const TOOLS = /^(?:bash|grep|find|ls|mcp__.*)$/;
/** pi keeps the tail of a long command's output, and both ends of a long MCP result. */
const MCP_GAP = /…\d+ \w+ truncated…/;

/** For each API of pi's whose requests Pith can read: the address that stands for it, and where its history is. */
const APIS = {
  "anthropic-messages": ["/messages", "messages"],
  "openai-completions": ["/chat/completions", "messages"],
  "openai-responses": ["/responses", "input"],
  "openai-codex-responses": ["/responses", "input"],
  "azure-openai-responses": ["/responses", "input"],
  "google-generative-ai": ["/models/model:generateContent", "contents"],
  "google-vertex": ["/models/model:generateContent", "contents"],
};

const EXTENSION = `
const APIS = ${JSON.stringify(APIS)};

export default function (pi) {
  // The user's folder and the project's may each hold this file, and pi does not start with two tools of one name.
  const call = { isAnswered: false };
  pi.events.emit("pith:loaded", call);
  if (call.isAnswered) return;
  pi.events.on("pith:loaded", (other) => Object.assign(other, { isAnswered: true }));

  let pith;
  let seesRequests = false;
  // For the latest request, until the provider has answered it.
  let offer;
  const pithOf = ({ cwd }) => (pith ??= connect(cwd));

  async function settle(status) {
    const sent = offer;
    offer = undefined;
    if (sent) await pith.settle(sent, status, true);
  }

  pi.registerTool({
    name: "${SHOW_NAME}",
    label: "Pith",
    description: ${JSON.stringify(RECOVERY.description)},
    parameters: ${JSON.stringify(RECOVERY.inputSchema)},
    execute: async (_id, args, _signal, _onUpdate, context) => ({
      content: [{ type: "text", text: await pithOf(context).show(args) }],
      details: {},
    }),
  });

  pi.on("before_provider_request", async ({ payload }, context) => {
    const [url, key] = APIS[context.model?.api] ?? [];
    // Google's payload is its SDK's, with the tools and live objects in \`config\`.
    const { config, ...request } = payload;
    const body = url && JSON.stringify({ tools: config?.tools, ...request });
    offer = body && (await pithOf(context).request(url, body));
    seesRequests = Boolean(offer);
    if (offer?.status) context.ui.setStatus("pith", "pith: " + offer.status);
    return offer?.edits.length ? { ...payload, [key]: JSON.parse(edited(body, offer))[key] } : undefined;
  });

  pi.on("after_provider_response", ({ status }) => settle(status));
  // Not every provider reports a status.
  pi.on("message_update", () => settle(200));

  pi.on("tool_result", async ({ structuredContent, ...event }, context) => {
    if (!${TOOLS}.test(event.toolName) || (seesRequests && !event.details?.fullOutputPath)) return undefined;
    const content = (await pithOf(context).result(event, seesRequests))?.content;
    return Array.isArray(content) ? { content, structuredContent } : undefined;
  });

  pi.on("session_shutdown", () => pith?.close());
}
`;

export const pi: Host = {
  title: "pi",
  bin: "pi",
  userFolder: (env, home) => env.PI_CODING_AGENT_DIR?.replace(/^~(?=\/|$)/, () => home) || join(home, ".pi/agent"),
  projectFolder: ".pi",
  files: (serve) => ({ "extensions/pith.js": serveClient("pi", serve) + EXTENSION }),
  // With a Claude subscription, pi gives its tools the names of Claude Code's.
  recovery: { tool: SHOW_NAME, shells: ["bash", "Bash"] },
  trust: { project: "Start `pi` here and trust the project: until then, the extension does not load." },
  limits: [
    "Repeats and retirement take a provider with Anthropic's, OpenAI's or Gemini's API. With another, such as Bedrock or Mistral, Pith folds new results only.",
  ],

  async answer({ toolName: tool, input: args, content, details, isError, parentToolCallId }, shrink) {
    // The result of a call in a script goes to the script.
    if (typeof tool !== "string" || !TOOLS.test(tool) || parentToolCallId || !Array.isArray(content)) return undefined;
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
