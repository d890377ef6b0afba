/**
 * What Pith changes between an MCP client and a server: the text of tool results is compacted, and the list of tools
 * gains the one that fetches what was folded. Changes are spliced into a message's own bytes, so that big integers,
 * unknown fields and lines that are no JSON at all pass as they came.
 */

import { RECOVERY } from "../recovery-declaration.js";
import { READ_ONLY, RECOVERY_TOOL, recover } from "../recovery-tool.js";
import { type Edit, type Span, scanJson, splice } from "../requests/json-spans.js";
import { createShrink } from "../shrink.js";
import { recorderIn } from "../stats/record.js";
import type { McpOptions } from "./options.js";
import { isCalledByScript, isTextForModel, modelReadsText } from "./readers.js";

const CLIENT_INFO = "io.modelcontextprotocol/clientInfo";
const IN_REQUEST = new Set(["params", "_meta", "clientInfo", CLIENT_INFO]);
const IN_REPLY = new Set(["result", "content", "annotations", "tools"]);
/** It lasts as long as the connection, so no reply to it is waited for. */
const SUBSCRIPTION = "subscriptions/listen";

const RECOVERY_LISTING = JSON.stringify({ name: RECOVERY_TOOL, ...RECOVERY, annotations: READ_ONLY });

export class Exchange {
  /** The client's requests that the server has yet to answer, by id. */
  readonly #asked = new Map<string, Span>();
  #client = "";

  constructor(private readonly options: McpOptions) {}

  get isAwaitingReply(): boolean {
    return this.#asked.size > 0;
  }

  /** What of a client's line goes on to the server, and Pith's own reply to the rest. Never rejects. */
  async fromClient(line: Buffer): Promise<{ forward?: Buffer | undefined; reply?: string }> {
    const root = scanJson(line, IN_REQUEST);
    const messages = root ? (root.items ?? [root]) : [];
    const [ours, others] = [messages.filter(isRecovery), messages.filter((message) => !isRecovery(message))];
    for (const message of others) this.#note(message);
    if (ours.length === 0) return { forward: line };

    const replies = await Promise.all(ours.map((message) => this.#answerRecovery(message)));
    if (!root!.items) return { reply: `${replies[0]}\n` };
    const forward = others.length > 0 ? Buffer.from(`[${others.map(({ bytes }) => bytes).join()}]\n`) : undefined;
    return { forward, reply: `[${replies.join()}]\n` };
  }

  /** A server's line as the client gets it. Never rejects. */
  async fromServer(line: Buffer): Promise<Buffer> {
    const root = this.isAwaitingReply ? scanJson(line, IN_REPLY) : undefined;
    const edits: Edit[] = [];
    for (const message of root ? (root.items ?? [root]) : []) {
      // The server's own requests are numbered apart from the client's.
      const key = message.get("method") ? undefined : keyOf(message.get("id"));
      const request = key === undefined ? undefined : this.#asked.get(key);
      if (!request) continue;
      this.#asked.delete(key!);
      const result = message.get("result");
      if (result) edits.push(...(await this.#editsOf(request, result).catch(() => [])));
    }
    return splice(line, edits);
  }

  #note(message: Span): void {
    const [method, params, key] = [message.text("method"), message.get("params"), keyOf(message.get("id"))];
    this.#client = (params?.get("clientInfo") ?? params?.get("_meta")?.get(CLIENT_INFO))?.text("name") ?? this.#client;
    if (method === "notifications/cancelled") this.#asked.delete(keyOf(params?.get("requestId")) ?? "");
    else if (method && method !== SUBSCRIPTION && key !== undefined) this.#asked.set(key, message);
  }

  async #editsOf(request: Span, result: Span): Promise<Edit[]> {
    const [method, params] = [request.text("method"), request.get("params")];
    if ((result.text("resultType") ?? "complete") !== "complete") return [];
    if (method === "tools/list") return params?.text("cursor") ? [] : addRecoveryTool(result.get("tools"));
    if (method !== "tools/call" || isCalledByScript(this.#client, params?.get("_meta"))) return [];
    const isRead = modelReadsText(this.#client, result);
    if (isRead === "no") return [];

    const { compactor, stats } = this.options;
    // A saving is recorded only where it is known to be one.
    const recorder = recorderIn(isRead === "yes" ? stats : undefined, "mcp");
    const shrink = createShrink(() => ({ compactor, recovery: { tool: RECOVERY_TOOL }, ...recorder }));
    const call = { tool: `mcp__server__${params?.text("name")}`, args: params?.get("arguments")?.value() };
    const edits: Edit[] = [];
    for (const block of result.get("content")?.items?.filter(isTextForModel) ?? []) {
      const text = block.get("text");
      const view = text?.isString ? await shrink({ ...call, output: text.value() as string }) : undefined;
      if (view !== undefined) edits.push({ start: text!.start, end: text!.end, json: JSON.stringify(view) });
    }
    return edits;
  }

  async #answerRecovery(request: Span): Promise<string> {
    const { store, stats } = this.options;
    const input = request.get("params")!.get("arguments")?.value();
    const answer = await recover(store, input, recorderIn(stats, "mcp").onFetch).catch((error: Error) => error);
    const isError = typeof answer !== "string";
    // Since the protocol of 2026-07-28 a result must say what it is. Earlier ones allow the field.
    const result = {
      content: [{ type: "text", text: isError ? answer.message : answer }],
      isError,
      resultType: "complete",
    };
    return `{"jsonrpc":"2.0","id":${request.get("id")!.bytes},"result":${JSON.stringify(result)}}`;
  }
}

function isRecovery(message: Span): boolean {
  const isCall = message.text("method") === "tools/call" && message.get("id") !== undefined;
  return isCall && message.get("params")?.text("name") === RECOVERY_TOOL;
}

/** A number stays as it is written, since a double cannot tell all of them apart. */
function keyOf(id: Span | undefined): string | undefined {
  return id?.isString ? `"${id.value()}` : id?.bytes.toString();
}

function addRecoveryTool(tools: Span | undefined): Edit[] {
  if (!tools?.items || tools.items.some((tool) => tool.text("name") === RECOVERY_TOOL)) return [];
  const json = `${tools.items.length > 0 ? "," : ""}${RECOVERY_LISTING}`;
  return [{ start: tools.end - 1, end: tools.end - 1, json }];
}
