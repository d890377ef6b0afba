/**
 * The plugin for opencode 1 and its forks. It passes the history to Pith before each request, in the form of
 * `apis/opencode.ts`, and makes the edits that come back. opencode keeps the originals. A throw in any of its hooks
 * would end the run or take a result's place.
 */
import type { Fields } from "../../json-value.js";
import { RECOVERY } from "../../recovery-declaration.js";
import { type Connection, connect } from "./child.js";
import { edited, type Offer } from "./exchange.js";
import { OPENCODE_TOOLS, SHOW_NAME } from "./names.js";

/** The hook is not told a request's tools, so the agent's name says how it can fetch. Any other does so by command. */
export interface Agents {
  /** Sure to get a plugin's tool. */
  byTool: readonly string[];
  /** Denied both that and Pith's command. */
  unable: readonly string[];
}

interface Part {
  type: string;
  sessionID?: string;
  text?: string;
  ignored?: boolean;
  metadata?: unknown;
  tool?: string;
  callID?: string;
  /** Of the part that ends a reply. */
  tokens?: { input: number; output: number; reasoning: number; cache: { read: number; write: number } };
  state?: { status: string; input: unknown; output?: string; metadata?: Fields; time?: { compacted?: number } };
}

interface Message {
  info: { role: string; sessionID: string; agent: string; model?: { modelID: string }; error?: unknown };
  parts: Part[];
}

/** A part as Pith gets it. `at` is its place among the message's parts. */
interface SentPart extends Fields {
  at: number;
  type: string;
  input?: unknown;
  output?: string | undefined;
}

interface Event {
  type: string;
  properties?: { sessionID?: string; error?: { data?: { statusCode?: number; message?: string } }; part?: Part };
}

interface Hooks {
  dispose(): Promise<void>;
  tool: Record<string, { description: string; args: object; execute(args: unknown): Promise<string> }>;
  "experimental.chat.messages.transform"(input: unknown, output: { messages: Message[] }): Promise<void>;
  event(input: { event: Event }): Promise<void>;
  "tool.execute.after"(
    input: { tool: string; sessionID: string },
    output: { output?: string; content?: unknown[]; metadata?: Fields },
  ): Promise<void>;
}

export type Plugin = (project?: { directory?: string }) => Promise<Hooks>;

const LOADED: unique symbol = Symbol.for("pith.plugins");

export const pluginFor =
  (agents: Agents): Plugin =>
  async ({ directory } = {}) => {
    const pith = connect(directory);
    // Before 1.15, opencode fails every request if a tool is declared without zod. Only this flag tells its version.
    const takesTool = !process.execArgv.some((flag) => /^--user-agent=opencode\/(?:0|1\.\d|1\.1[0-4])\./.test(flag));
    // The user's folder and the project's may each hold this file. A history is edited once, by the last to load.
    const shared = globalThis as { [LOADED]?: Map<string | undefined, Connection> };
    const loaded = (shared[LOADED] ?? new Map()).set(directory, pith);
    shared[LOADED] = loaded;
    const isReplaced = (): boolean => loaded.get(directory) !== pith;
    /** By session: the offer for the latest request, until its reply has ended. */
    const offers = new Map<string | undefined, Offer | undefined>();
    const unable = new Set<string>();

    function take(session: string | undefined): Offer | undefined {
      const offer = offers.get(session);
      if (offer) offers.set(session, undefined);
      return offer;
    }

    function toolsOf(agent: string): string[] {
      if (agents.unable.includes(agent)) return [];
      return takesTool && agents.byTool.includes(agent) ? ["bash", SHOW_NAME] : ["bash"];
    }

    const show = { description: RECOVERY.description, args: RECOVERY.inputSchema.properties, execute: pith.show };
    return {
      dispose: pith.close,
      tool: takesTool ? { [SHOW_NAME]: show } : ({} as Hooks["tool"]),

      async "experimental.chat.messages.transform"(_, { messages }) {
        try {
          if (isReplaced()) return;
          const { sessionID, model, agent } = messages.findLast(({ info }) => info.role === "user")!.info;
          const tools = toolsOf(agent).map((name) => ({ name }));
          if (tools.length === 0) unable.add(sessionID);
          else unable.delete(sessionID);
          const body = JSON.stringify({ model: model?.modelID, tools, messages: messages.map(sentOf) });
          const offer = await pith.request("opencode:messages", body, true);
          if (!offer) return void offers.delete(sessionID);
          offers.set(sessionID, offer);
          if (offer.edits.length === 0) return;
          const changed: { parts: SentPart[] }[] = JSON.parse(edited(body, offer)).messages;
          for (const [index, { parts }] of changed.entries()) apply(messages[index]!.parts, parts);
        } catch {}
      },

      async event({ event }) {
        const { sessionID, error, part } = event.properties ?? {};
        const refused = event.type === "session.error" && take(sessionID);
        if (refused) await pith.settle(refused, error?.data?.statusCode, error?.data?.message);
        const ended = event.type === "message.part.updated" && part?.type === "step-finish" && take(part.sessionID);
        if (!ended) return;
        await pith.settle(ended, 200);
        if (!part.tokens) return;
        const { input, output, reasoning, cache } = part.tokens;
        await pith.count(ended, { input, cacheRead: cache.read, cacheWrite: cache.write, output: output + reasoning });
      },

      async "tool.execute.after"(input, output) {
        try {
          if (!OPENCODE_TOOLS.includes(input.tool) && !output.content) return;
          if (isReplaced() || unable.has(input.sessionID)) return;
          const onlyIfCut = offers.has(input.sessionID);
          if (onlyIfCut && !output.content && !output.metadata?.outputPath) return;
          const reply = await pith.result({ input, output }, onlyIfCut);
          if (typeof reply?.output === "string") output.output = reply.output;
          if (Array.isArray(reply?.content)) output.content = reply.content;
        } catch {}
      },
    };
  };

function sentOf({ info, parts }: Message): { role: string; parts: SentPart[] } {
  const sent = parts.map((part, at) => sentPartOf(part, at, !info.error));
  return { role: info.role, parts: [{ at: -1, type: "other" }, ...sent] };
}

function sentPartOf(part: Part, at: number, reachesModel: boolean): SentPart {
  const { type, text, state, tool, callID } = part;
  if (type === "text" && !part.ignored) return { at, type, text };
  if (type === "reasoning") return { at, type, text, metadata: part.metadata };
  if (type !== "tool" || !state) return { at, type: "other" };
  const isWhole = reachesModel && state.status === "completed" && !state.time?.compacted;
  const output = isWhole ? state.output : undefined;
  return { at, type, tool, callID, input: state.input, exit: state.metadata?.exit, output };
}

/** opencode ignores a new array, so the old one is changed. */
function apply(parts: Part[], changed: readonly SentPart[]): void {
  const kept = changed
    .filter(({ at }) => at >= 0)
    .map(({ at, type, input, output }) => {
      const part = parts[at]!;
      return type === "tool" && output !== undefined ? { ...part, state: { ...part.state!, input, output } } : part;
    });
  parts.splice(0, parts.length, ...kept);
}
