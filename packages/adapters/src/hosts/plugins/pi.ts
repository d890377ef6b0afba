/** The extension for pi, which shows it each request to the provider and each result. */
import type { Usage } from "@pith/fixture-schema";
import type { Fields } from "../../json-value.js";
import { RECOVERY } from "../../recovery-declaration.js";
import { type Connection, connect } from "./child.js";
import { edited, type Offer } from "./exchange.js";
import { PI_TOOLS, SHOW_NAME } from "./names.js";

interface Context {
  cwd: string;
  model?: { api: string };
  ui: { setStatus(key: string, text: string): void };
}

interface Events {
  before_provider_request: { payload: Fields & { config?: Fields } };
  message_end: { message: { role: string; errorMessage?: string; usage?: Usage } };
  tool_result: { toolName: string; details?: Fields; structuredContent?: unknown };
  session_shutdown: unknown;
}

interface Call {
  isAnswered: boolean;
}

interface Pi {
  events: { emit(name: string, call: Call): void; on(name: string, answer: (call: Call) => void): void };
  on<Name extends keyof Events>(name: Name, hook: (event: Events[Name], context: Context) => unknown): void;
  registerTool(tool: Fields): void;
}

/** For each API of pi's whose requests Pith can read: the address that stands for it, and where its history is. */
const APIS: Record<string, [url: string, key: string]> = {
  "anthropic-messages": ["/messages", "messages"],
  "openai-completions": ["/chat/completions", "messages"],
  "openai-responses": ["/responses", "input"],
  "openai-codex-responses": ["/responses", "input"],
  "azure-openai-responses": ["/responses", "input"],
  "google-generative-ai": ["/models/model:generateContent", "contents"],
  "google-vertex": ["/models/model:generateContent", "contents"],
};

export default function (pi: Pi): void {
  // The user's folder and the project's may each hold this file, and pi does not start with two tools of one name.
  const call = { isAnswered: false };
  pi.events.emit("pith:loaded", call);
  if (call.isAnswered) return;
  pi.events.on("pith:loaded", (other) => Object.assign(other, { isAnswered: true }));

  let pith: Connection | undefined;
  let seesRequests = false;
  /** For the latest request, until the provider has answered it. */
  let offer: Offer | undefined;
  const pithOf = ({ cwd }: Context): Connection => (pith ??= connect(cwd));

  pi.registerTool({
    name: SHOW_NAME,
    label: "Pith",
    description: RECOVERY.description,
    parameters: RECOVERY.inputSchema,
    execute: async (_id: string, args: unknown, _signal: unknown, _onUpdate: unknown, context: Context) => ({
      content: [{ type: "text", text: await pithOf(context).show(args) }],
      details: {},
    }),
  });

  pi.on("before_provider_request", async ({ payload }, context) => {
    const [url, key = ""] = APIS[context.model?.api ?? ""] ?? [];
    // Google's payload is its SDK's, with the tools and live objects in `config`.
    const { config, ...request } = payload;
    const body = url ? JSON.stringify({ tools: config?.tools, ...request }) : "";
    offer = url ? await pithOf(context).request(url, body, true) : undefined;
    seesRequests = offer !== undefined;
    if (offer?.status) context.ui.setStatus("pith", `pith: ${offer.status}`);
    return offer?.edits.length ? { ...payload, [key]: JSON.parse(edited(body, offer))[key] } : undefined;
  });

  // Not every provider reports a status, but each reply ends in a message. An error's begins with the status.
  pi.on("message_end", async ({ message: { role, errorMessage, usage } }) => {
    const sent = role === "assistant" ? offer : undefined;
    if (!sent) return;
    offer = undefined;
    await pith?.settle(sent, errorMessage ? Number(/\b[45]\d\d\b/.exec(errorMessage)?.[0] ?? 500) : 200, errorMessage);
    const { input, cacheRead, cacheWrite, output } = usage ?? {};
    if (usage && !errorMessage) await pith?.count(sent, { input, cacheRead, cacheWrite, output });
  });

  pi.on("tool_result", async ({ structuredContent, ...event }, context) => {
    if (!PI_TOOLS.test(event.toolName) || (seesRequests && !event.details?.fullOutputPath)) return undefined;
    const content = (await pithOf(context).result(event, seesRequests))?.content;
    return Array.isArray(content) ? { content, structuredContent } : undefined;
  });

  pi.on("session_shutdown", () => pith?.close());
}
