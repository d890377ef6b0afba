/** Who reads a tool's result. MCP does not say, so this is what each client was seen to do. */
import type { Span } from "../requests/json-spans.js";

const CODEX = /^codex-mcp-client/;
/** Given both, these send the model `structuredContent` in place of the text, and those the text. */
const SENDS_STRUCTURE = /^(?:claude-code|codex-mcp-client)/;
const SENDS_TEXT = /^(?:gemini-cli|opencode)/;

/** Whether a script makes this call and gets its result, as in Codex's code mode. `meta` is the call's `_meta`. */
export function isCalledByScript(client: string, meta: Span | undefined): boolean {
  const callId = meta?.text("callId");
  return callId === undefined ? CODEX.test(client) : callId.startsWith("exec-");
}

/** Whether the model reads the text of a result. */
export function modelReadsText(client: string, result: Span): "yes" | "no" | "unknown" {
  const structure = result.get("structuredContent");
  if (!structure || isNull(structure) || SENDS_TEXT.test(client)) return "yes";
  return SENDS_STRUCTURE.test(client) ? "no" : "unknown";
}

/** Whether a block is text that its server means for the model. */
export function isTextForModel(block: Span): boolean {
  const audience = block.get("annotations")?.get("audience")?.value();
  return block.text("type") === "text" && (!Array.isArray(audience) || audience.includes("assistant"));
}

const isNull = ({ bytes }: Span): boolean => bytes.length === 4 && bytes.toString() === "null";
