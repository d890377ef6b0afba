/** Where each model API keeps its tool calls and their results in a request. */
import type { Span } from "./json-spans.js";

/** The keys whose values the dialects look inside. */
export const OPEN_KEYS: ReadonlySet<string> = new Set(
  "system content output tool_calls function custom outcome".split(" "),
);

export interface WireCall {
  name: string;
  /** The arguments, or the text of a free-form call. */
  input: unknown;
}

/** A string in the request that a tool printed. */
export interface WireText {
  span: Span;
  exitCode?: number;
}

export type WireItem =
  | { role: "user" | "assistant"; chars: number }
  | { role: "call"; id: string | undefined; call: WireCall; chars: number }
  | { role: "result"; id: string | undefined; texts: WireText[]; isError?: unknown }
  /** The server has replaced all that came before by a summary. */
  | { role: "summary" };

export interface Dialect {
  path: RegExp;
  /** The key of the history's messages. */
  list: string;
  items(message: Span): Iterable<WireItem>;
  /** Whether the server may drop old results without a trace in the history. */
  dropsResults?(request: Span): boolean;
}

const itemsOf = (span: Span | undefined): Span[] => span?.items ?? [];
const sizeOf = (span: Span | undefined): number => (span ? span.end - span.start : 0);

/** Content is a string, or a list of parts of which some are text. */
function textsOf(content: Span | undefined): WireText[] {
  const parts = content?.items?.filter((part) => /^(?:input_|output_)?text$/.test(part.text("type") ?? ""));
  const spans = parts?.map((part) => part.get("text")) ?? [content];
  return spans.flatMap((span) => (span?.isString ? [{ span }] : []));
}

/** Only text is measured, because clients move cache marks and turn strings into parts from one turn to the next. */
function charsOf(content: Span | undefined): number {
  return textsOf(content).reduce((sum, { span }) => sum + sizeOf(span), 0);
}

function speech(message: Span): WireItem {
  return { role: message.text("role") === "assistant" ? "assistant" : "user", chars: charsOf(message.get("content")) };
}

/** The size of what the model reads before the messages. */
export function preambleChars(request: Span): number {
  return charsOf(request.get("system") ?? request.get("instructions")) + sizeOf(request.get("tools"));
}

function call(id: string | undefined, name = "", source: Span | undefined, input = source?.value()): WireItem {
  return { role: "call", id, call: { name, input }, chars: sizeOf(source) };
}

/** OpenAI's calls have `arguments`, which a model wrote and so may not be JSON, or a free-form `input`. */
function openAiCall(id: string | undefined, item: Span | undefined): WireItem {
  const name = [item?.text("namespace")?.match(/^mcp__.*?(?=_*$)/), item?.text("name")].filter(Boolean).join("__");
  const source = item?.get("arguments");
  if (!source) return call(id, name, item?.get("input"));
  try {
    return call(id, name, source, JSON.parse(String(source.value())));
  } catch {
    return call(id, name, source, null);
  }
}

const anthropicMessages: Dialect = {
  path: /\/messages(?:\/count_tokens)?\/?$/,
  list: "messages",
  *items(message) {
    const said = speech(message);
    if (said.role === "assistant") yield said;
    for (const block of itemsOf(message.get("content"))) {
      const type = block.text("type");
      if (type === "tool_use") yield call(block.text("id"), block.text("name"), block.get("input"));
      if (type === "compaction") yield { role: "summary" };
      if (type !== "tool_result") continue;
      const isError = block.get("is_error")?.value();
      yield { role: "result", id: block.text("tool_use_id"), texts: textsOf(block.get("content")), isError };
    }
    if (said.role === "user" && said.chars > 0) yield said;
  },
  dropsResults: (request) => request.get("context_management")?.bytes.includes("clear_tool_uses") ?? false,
};

const chatCompletions: Dialect = {
  path: /\/chat\/completions\/?$/,
  list: "messages",
  *items(message) {
    if (message.text("role") === "tool") {
      yield { role: "result", id: message.text("tool_call_id"), texts: textsOf(message.get("content")) };
      return;
    }
    yield speech(message);
    for (const item of itemsOf(message.get("tool_calls"))) {
      yield openAiCall(item.text("id"), item.get("function") ?? item.get("custom"));
    }
  },
};

const responses: Dialect = {
  path: /\/responses(?:\/compact|\/input_tokens)?\/?$/,
  list: "input",
  *items(item) {
    const id = item.text("call_id") ?? item.text("id");
    const type = item.text("type") ?? "message";
    if (type === "message") yield speech(item);
    else if (type === "compaction") yield { role: "summary" };
    else if (type === "function_call" || type === "custom_tool_call") yield openAiCall(id, item);
    else if (type === "local_shell_call") yield call(id, "shell", item.get("action"));
    else if (type === "shell_call") yield call(id, "shell", item.get("action"), commandsOf(item.get("action")));
    else if (type === "shell_call_output") yield { role: "result", id, texts: streamsOf(item.get("output")) };
    else if (/^(?:function|custom_tool|local_shell)_call_output$/.test(type)) {
      yield { role: "result", id, texts: textsOf(item.get("output")) };
    }
  },
  dropsResults: (request) => request.text("truncation") === "auto",
};

function commandsOf(action: Span | undefined): unknown {
  const { commands } = Object(action?.value());
  return Array.isArray(commands) ? { command: commands.join("\n") } : null;
}

function streamsOf(output: Span | undefined): WireText[] {
  return itemsOf(output).flatMap((run) => {
    const code = run.get("outcome")?.get("exit_code")?.value();
    const texts = [...textsOf(run.get("stdout")), ...textsOf(run.get("stderr"))];
    return Number.isInteger(code) ? texts.map((text) => ({ ...text, exitCode: code as number })) : texts;
  });
}

/** The API that a request's path, less its query, belongs to. */
export function dialectOf(url: string): Dialect | undefined {
  const [path = ""] = url.split("?", 1);
  return [anthropicMessages, chatCompletions, responses].find((dialect) => dialect.path.test(path));
}
