import {
  type CallItem,
  type Dialect,
  hasCaller,
  type RequestItem,
  type ResultText,
  Speech,
  textsOf,
} from "../items.js";
import { itemsOf, type Node } from "../node.js";

/** A call has `arguments`, which a model wrote and so may not be JSON, or a free-form `input`. */
function functionCall(id: string | undefined, item: Node | undefined): CallItem {
  const name = [item?.text("namespace")?.match(/^mcp__.*?(?=_*$)/), item?.text("name")].filter(Boolean).join("__");
  const json = item?.get("arguments");
  return { role: "call", id, name, args: json ?? item?.get("input"), isJson: json !== undefined };
}

export const chatCompletions: Dialect = {
  path: /\/chat\/completions\/?$/,
  list: { key: "messages", depth: 1 },
  items(message) {
    const role = message.text("role");
    if (role === "tool")
      return [{ role: "result", id: message.text("tool_call_id"), texts: textsOf(message.get("content")) }];
    // Where gateways keep a model's signed reasoning.
    const reasoning = [message.get("thinking_blocks"), message.get("reasoning_details")].flatMap(
      (node): RequestItem[] =>
        node && node.size > "null".length
          ? [{ role: "reasoning", chars: node.size, leaveOut: { node, value: [] } }]
          : [],
    );
    const calls = itemsOf(message.get("tool_calls")).map((item) => ({
      ...functionCall(item.text("id"), item.get("function") ?? item.get("custom")),
      // Gemini's signature.
      isSigned: item.get("extra_content") !== undefined,
    }));
    return [...reasoning, new Speech(role, message.get("content")), ...calls];
  },
};

export const responses: Dialect = {
  path: /\/responses(?:\/compact|\/input_tokens)?\/?$/,
  list: { key: "input", depth: 1 },
  items(item) {
    const type = item.text("type") ?? "message";
    if (type === "message") return [new Speech(item.text("role"), item.get("content"))];
    // A call that comes without its reasoning item is refused.
    if (type === "reasoning") return [{ role: "reasoning", chars: item.get("encrypted_content")?.size ?? 0 }];
    if (type === "additional_tools" && item.get("tools")) return [{ role: "tools", tools: item.get("tools")! }];
    const id = item.text("call_id") ?? item.text("id");
    const isUnseen = hasCaller(item);
    if (type === "function_call" || type === "custom_tool_call") return [{ ...functionCall(id, item), isUnseen }];
    if (type === "local_shell_call" || type === "shell_call")
      return [{ role: "call", id, name: "shell", args: item.get("action"), isUnseen }];
    if (type.endsWith("_call_output"))
      return [{ role: "result", id, texts: isUnseen ? [] : outputsOf(type, item.get("output")) }];
    return /^(?:context_)?compaction(?:_summary)?$/.test(type) ? [{ role: "summary" }] : [];
  },
  dropsResults: (request) => request.text("truncation") === "auto",
};

function outputsOf(type: string, output: Node | undefined): ResultText[] {
  if (type !== "shell_call_output") return /^(?:function|custom_tool|local_shell)_/.test(type) ? textsOf(output) : [];
  return itemsOf(output).flatMap((run) => {
    const code = run.get("outcome")?.get("exit_code")?.value();
    const texts = [...textsOf(run.get("stdout")), ...textsOf(run.get("stderr"))];
    return Number.isInteger(code) ? texts.map((text) => ({ ...text, exitCode: code as number })) : texts;
  });
}
