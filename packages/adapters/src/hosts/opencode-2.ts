/** OpenCode 2 shows a plugin each request to the provider, and each result before it is stored. */

import { type Fields, fieldsOf, stringOf } from "../json-value.js";
import { RECOVERY } from "../recovery-tool.js";
import type { Shrink } from "../shrink.js";
import { toolCall } from "../tool-call.js";
import { shrinkUncut } from "./opencode-results.js";
import { SHOW_NAME } from "./serve-client.js";
import { spillEndingIn } from "./spill.js";

/** What ends an output of which the host has kept only the tail. */
const CUT_NOTICE = /\n\n\[showing [^\n]*; full output saved to ([^\n]+)\]$/;

/** The plugin's `setup`, to follow `serveClient`. */
export const SETUP = `
async function setup({ location, session, tool }) {
  // Version 1 calls this too, with neither.
  if (!session?.hook || !tool?.hook) return undefined;
  const pith = connect(location?.directory);
  // By session and kind: the latest request, if Pith could read it, with the offer that was sent or is to be.
  const latest = new Map();
  const keyOf = ({ sessionID, kind = "primary" }) => sessionID + " " + kind;
  // The calls in a script have the script's id, and their results go to the script.
  const scripts = new Set();

  await tool.transform((tools) =>
    tools.add({
      name: "${SHOW_NAME}",
      description: ${JSON.stringify(RECOVERY.description)},
      input: ${JSON.stringify(RECOVERY.inputSchema)},
      options: { codemode: false },
      execute: async (args) => ({ content: await pith.show(args) }),
    }),
  );

  // A request over a WebSocket does not reach \`http.request\`.
  await session.hook("experimental.ws.handshake", (event) => void latest.delete(keyOf(event)));

  await session.hook("http.request", async (event) => {
    const { request } = event;
    const last = latest.get(keyOf(event));
    latest.delete(keyOf(event));
    try {
      // A signed request would no longer verify.
      if (event.kind === "title" || request.headers.has("x-amz-date")) return;
      const body = await request.clone().text();
      if (body.includes("\\n")) return;
      const offer = last?.refused === body ? last.offer : await pith.request(request.url, body);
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
    const second = await pith.settle(offer, event.response.status);
    latest.set(keyOf(event), second ? { offer: second, refused: body } : {});
  });

  await session.hook("retry", (event) => {
    if (latest.get(keyOf(event))?.refused) event.decision = { retry: true, delay: 0 };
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
      const { content } = await pith.result(payload, latest.has(keyOf(event)));
      if (Array.isArray(content)) event.result = { ...result, content };
    } catch {}
  });

  return pith.close;
}
`;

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
