import { RECOVERY } from "../recovery-tool.js";
import { SHOW_NAME } from "./serve-client.js";

/** opencode's own tools whose results may be folded as they arrive. */
export const TOOLS = ["bash", "grep", "glob", "list", "webfetch", "websearch"];

/** The hook is not told a request's tools, so the agent's name says how it can fetch. Any other does so by command. */
interface Agents {
  /** Sure to get a plugin's tool. */
  byTool: readonly string[];
  /** Denied both that and Pith's command. */
  unable: readonly string[];
}

/**
 * The plugin for opencode 1 and its forks, to follow `serveClient`. It passes the history to Pith before each request,
 * in the form of `proxy/apis/opencode.ts`, and makes the edits that come back. opencode keeps the originals. A throw in
 * any of its hooks would end the run or take a result's place.
 */
export const plugin = (agents: Agents): string => `
const AGENTS = ${JSON.stringify(agents)};
// Before 1.15, opencode fails every request if a tool is declared without zod. Only this flag tells its version.
const TAKES_TOOL = !process.execArgv.some((flag) => /^--user-agent=opencode\\/(?:0|1\\.\\d|1\\.1[0-4])\\./.test(flag));

function partOf(part, at, isSent) {
  const { type, state } = part;
  if (type === "text" && !part.ignored) return { at, type, text: part.text };
  if (type === "reasoning") return { at, type, text: part.text, metadata: part.metadata };
  if (type !== "tool") return { at, type: "other" };
  const isWhole = isSent && state.status === "completed" && !state.time?.compacted;
  return { at, type, tool: part.tool, callID: part.callID, input: state.input, exit: state.metadata?.exit, output: isWhole ? state.output : undefined };
}

function apply(parts, edited) {
  const kept = edited.filter(({ at }) => at >= 0).map(({ at, type, input, output }) => {
    const part = parts[at];
    return type === "tool" && output !== undefined ? { ...part, state: { ...part.state, input, output } } : part;
  });
  parts.splice(0, parts.length, ...kept);
}

export const Pith = async ({ directory } = {}) => {
  const pith = connect(directory);
  // The user's folder and the project's may each hold this file. A history is edited once, by the last to load.
  const loaded = (globalThis[Symbol.for("pith.plugins")] ??= new Map()).set(directory, pith);
  const isReplaced = () => loaded.get(directory) !== pith;
  // By session: the offer for the latest request, until the provider has answered it.
  const offers = new Map();
  const unable = new Set();

  function settle(session, status) {
    const offer = offers.get(session);
    if (offer === undefined) return undefined;
    offers.set(session, undefined);
    return pith.settle(offer, status, true);
  }

  return {
    dispose: pith.close,

    tool: !TAKES_TOOL ? {} : {
      ${SHOW_NAME}: {
        description: ${JSON.stringify(RECOVERY.description)},
        args: ${JSON.stringify(RECOVERY.inputSchema.properties)},
        execute: pith.show,
      },
    },

    "experimental.chat.messages.transform": async (_, { messages }) => {
      try {
        if (isReplaced()) return;
        const { sessionID, model, agent } = messages.findLast(({ info }) => info.role === "user").info;
        if (AGENTS.unable.includes(agent)) unable.add(sessionID);
        else unable.delete(sessionID);
        const tools = unable.has(sessionID) ? [] : TAKES_TOOL && AGENTS.byTool.includes(agent) ? ["bash", "${SHOW_NAME}"] : ["bash"];
        const body = JSON.stringify({
          model: model?.modelID,
          tools: tools.map((name) => ({ name })),
          messages: messages.map(({ info, parts }) => ({
            role: info.role,
            parts: [{ at: -1, type: "other" }, ...parts.map((part, at) => partOf(part, at, !info.error))],
          })),
        });
        const offer = await pith.request("opencode:messages", body);
        if (!offer) return void offers.delete(sessionID);
        offers.set(sessionID, offer);
        if (offer.edits.length === 0) return;
        for (const [index, { parts }] of JSON.parse(edited(body, offer)).messages.entries()) apply(messages[index].parts, parts);
      } catch {}
    },

    event: async ({ event }) => {
      const { sessionID, error, part } = event.properties ?? {};
      if (event.type === "session.error") await settle(sessionID, error?.data?.statusCode);
      if (event.type === "message.part.updated" && part?.type === "step-start") await settle(part.sessionID, 200);
    },

    "tool.execute.after": async (input, output) => {
      try {
        if (!${JSON.stringify(TOOLS)}.includes(input.tool) && !output.content) return;
        if (isReplaced() || unable.has(input.sessionID)) return;
        const onlyIfCut = offers.has(input.sessionID);
        if (onlyIfCut && !output.content && !output.metadata?.outputPath) return;
        const reply = await pith.result({ input, output }, onlyIfCut);
        if (typeof reply.output === "string") output.output = reply.output;
        if (Array.isArray(reply.content)) output.content = reply.content;
      } catch {}
    },
  };
};
`;
