/** The plugin for OpenCode 2, which shows it each request to the provider, and each result before it is stored. */
import type { Fields } from "../../json-value.js";
import { RECOVERY } from "../../recovery-declaration.js";
import { isRefused } from "../../requests/refusal.js";
import { usageOfResponse } from "../../requests/usage.js";
import { connect } from "./child.js";
import { edited, type Offer } from "./exchange.js";
import { SHOW_NAME } from "./names.js";

interface OfSession {
  sessionID: string;
  kind?: string;
}

interface SessionEvents {
  "experimental.ws.handshake": OfSession;
  "http.request": OfSession & { request: Request };
  "http.response": OfSession & { response: Response };
  retry: OfSession & { decision?: { retry: boolean; delay: number } };
}

interface ToolEvents {
  "execute.before": { tool: string; id: string };
  "execute.after": OfSession & {
    tool: string;
    id: string;
    input: unknown;
    status: string;
    codemode?: unknown;
    result: { content: unknown; metadata: unknown };
  };
}

type Hook<Events> = <Name extends keyof Events>(name: Name, hook: (event: Events[Name]) => unknown) => Promise<unknown>;

interface Context {
  location?: { directory: string };
  session?: { hook?: Hook<SessionEvents> };
  tool?: { hook?: Hook<ToolEvents>; transform(change: (tools: { add(tool: Fields): void }) => void): Promise<unknown> };
}

/** A request that Pith could read, with the offer that was sent. After a refusal, with the one that is to be. */
interface Latest {
  offer?: Offer;
  body?: string | undefined;
  isRefused?: boolean;
}

const keyOf = ({ sessionID, kind = "primary" }: OfSession): string => `${sessionID} ${kind}`;

export async function setup({ location, session, tool }: Context): Promise<(() => Promise<void>) | undefined> {
  // Version 1 calls this too, with neither.
  if (!session?.hook || !tool?.hook) return undefined;
  const pith = connect(location?.directory);
  const latest = new Map<string, Latest>();
  /** The calls in a script have the script's id, and their results go to the script. */
  const scripts = new Set<string>();

  await tool.transform((tools) =>
    tools.add({
      name: SHOW_NAME,
      description: RECOVERY.description,
      input: RECOVERY.inputSchema,
      options: { codemode: false },
      execute: async (args: unknown) => ({ content: await pith.show(args) }),
    }),
  );

  // A request over a WebSocket does not reach `http.request`.
  await session.hook("experimental.ws.handshake", (event) => void latest.delete(keyOf(event)));

  await session.hook("http.request", async (event) => {
    const { request } = event;
    const last = latest.get(keyOf(event));
    latest.delete(keyOf(event));
    try {
      // A signed request would no longer verify.
      if (event.kind === "title" || request.headers.has("x-amz-date")) return;
      const body = await request.clone().text();
      const offer = last?.isRefused && last.body === body ? last.offer : await pith.request(request.url, body);
      if (!offer) return;
      latest.set(keyOf(event), { offer, body });
      if (offer.edits.length === 0) return;
      const headers = new Headers(request.headers);
      headers.delete("content-length");
      event.request = new Request(request.url, { method: request.method, headers, body: edited(body, offer) });
    } catch {}
  });

  await session.hook("http.response", async (event) => {
    const { offer, body } = latest.get(keyOf(event)) ?? {};
    if (!offer) return;
    const { response } = event;
    const message = isRefused(response.status)
      ? await response
          .clone()
          .text()
          .catch(() => undefined)
      : undefined;
    const second = await pith.settle(offer, response.status, message);
    if (response.ok) usageOfResponse(response).then((usage) => pith.count(offer, usage));
    latest.set(keyOf(event), second ? { offer: second, body, isRefused: true } : {});
  });

  await session.hook("retry", (event) => {
    if (latest.get(keyOf(event))?.isRefused) event.decision = { retry: true, delay: 0 };
  });

  await tool.hook("execute.before", (event) => {
    if (event.tool === "execute") scripts.add(event.id);
  });

  await tool.hook("execute.after", async (event) => {
    try {
      if (event.tool === "execute") scripts.delete(event.id);
      if (scripts.has(event.id) || event.status !== "completed" || event.tool === "read") return;
      const { tool, input, status, codemode, result } = event;
      const payload = { tool, input, status, codemode, result: { content: result.content, metadata: result.metadata } };
      const content = (await pith.result(payload, latest.has(keyOf(event))))?.content;
      if (Array.isArray(content)) event.result = { ...result, content };
    } catch {}
  });

  return pith.close;
}
