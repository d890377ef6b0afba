import { type Dialect, hasCaller, type RequestItem, reasoningIn, Speech, textsOf } from "../items.js";
import { itemsOf, type Node } from "../node.js";

export const anthropicMessages: Dialect = {
  path: /\/messages(?:\/count_tokens)?\/?$/,
  list: { key: "messages", depth: 1 },
  takesMarks: true,
  items(message) {
    const content = message.get("content");
    const said = new Speech(message.text("role"), content);
    const items: RequestItem[] = said.role === "assistant" ? [said] : [];
    const thoughts: Node[] = [];
    let thinksAt = 0;
    for (const block of itemsOf(content)) {
      const type = block.text("type");
      if (type === "thinking" || type === "redacted_thinking") {
        thoughts.push(block);
        if (items.length > 1) thinksAt = items.length;
      } else if (type === "tool_use") {
        const [id, name = ""] = [block.text("id"), block.text("name")];
        items.push({ role: "call", id, name, args: block.get("input"), isUnseen: hasCaller(block) });
      } else if (type === "tool_result") {
        const isError = block.get("is_error")?.value() as boolean | undefined;
        items.push({ role: "result", id: block.text("tool_use_id"), texts: textsOf(block.get("content")), isError });
      } else if (type === "compaction") items.push({ role: "summary" });
    }
    if (thoughts.length > 0) items.splice(thinksAt, 0, reasoningIn(content!, thoughts));
    if (said.role === "user" && (said.chars > 0 || items.length === 0)) items.push(said);
    return items;
  },
  dropsResults: (request) => request.get("context_management")?.json().includes("clear_tool_uses") ?? false,
};
