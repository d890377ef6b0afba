/** What Pith needs to know of a request to a model. */
import { type Dialect, type Message, marksIn, Speech } from "./items.js";
import { type Change, itemsOf, type Node } from "./node.js";

export interface ModelRequest {
  model: string | undefined;
  messages: readonly Message[];
  /** The declarations of the tools that it offers. */
  tools: readonly Node[];
  /** The system prompt. */
  instructions(): string;
  /** The size of that and of the tools. */
  preambleChars: number;
  /** It asks the cache for its long lifetime. */
  isLongCache: boolean;
  /** The server may drop old results without a trace in the history. */
  dropsResults?: boolean | undefined;
  /** The provider keeps the history, and the request brings only what is new. */
  isPartial?: boolean;
  /** It only asks how many tokens it has. */
  isCount?: boolean;
  hidesExitCode?: boolean | undefined;
  /** Its reasoning is signed by Claude, whatever its model is called. */
  isClaudes?: boolean;
  /** Puts a cache mark on the end of this message, or soon after it. Absent if the request has no room for one. */
  mark?: ((message: number) => Change | undefined) | undefined;
}

const KEPT_BY_PROVIDER = ["thread", "previous_response_id", "conversation"];
/** Anthropic refuses more. */
const MOST_MARKS = 4;

export function requestOf(root: Node, messages: readonly Message[], dialect: Dialect): ModelRequest {
  const head = dialect.list.depth > 1 ? (root.get("request") ?? root) : root;
  const system = head.get("system") ?? head.get("instructions") ?? head.get("systemInstruction")?.get("parts");
  const said = new Speech("system", system);
  const tools = [...itemsOf(head.get("tools"))];
  const ofHistory: Node[] = [];
  for (const { items, marks } of messages) {
    if (marks) ofHistory.push(...marks);
    if (items[0]?.role === "tools") tools.push(...itemsOf(items[0].tools));
  }
  // This one goes on the last block.
  const automatic = root.get("cache_control");
  if (automatic?.get("type")) ofHistory.push(automatic);
  const marks = [...marksIn(system, marksIn(head.get("tools"), [])), ...ofHistory];
  const lifetime = (marks.at(-1) ?? root.get("prompt_cache_options"))?.text("ttl");
  const hasRoom = dialect.takesMarks && ofHistory.length > 0 && marks.length < MOST_MARKS;
  return {
    model: root.text("model"),
    messages,
    tools,
    instructions: () => said.notes,
    preambleChars: said.chars + tools.reduce((sum, { size }) => sum + size, 0),
    isLongCache: lifetime === "1h" || lifetime === "12h",
    dropsResults: dialect.dropsResults?.(root),
    isPartial: KEPT_BY_PROVIDER.some((key) => (root.get(key)?.value() ?? null) !== null),
    hidesExitCode: dialect.hidesExitCode,
    mark: hasRoom ? (message) => markFrom(messages.slice(message), automatic) : undefined,
  };
}

/** It takes the lifetime of the next mark, since longer lifetimes have to come first. */
function markFrom(messages: readonly Message[], automatic: Node | undefined): Change | undefined {
  const value = (messages.find(({ marks }) => marks)?.marks?.[0] ?? automatic)?.value();
  for (const { node, marks } of messages) {
    if (marks || !value) break;
    const last = node?.get("content")?.items?.at(-1);
    const isSound = /^(?:tool_use|tool_result|image|document)$/.test(last?.text("type") ?? "") || last?.text("text");
    if (last && isSound && !last.get("cache_control")) return { node: last, adds: "cache_control", value };
  }
  return undefined;
}

/** Chat Completions has a tool's name one level down, Gemini lists its functions in one tool, and Codex in namespaces. */
export function namesOf(tool: Node): string[] {
  const inner = [...itemsOf(tool.get("functionDeclarations")), ...itemsOf(tool.get("tools"))];
  const name = (tool.get("function") ?? tool).text("name");
  return [...(name === undefined ? [] : [name]), ...inner.flatMap(namesOf)];
}
