import { type Dialect, type RequestItem, Speech } from "../items.js";
import { itemsOf, type Node } from "../node.js";

/** What the API's docs tell a client to send for a call that has no signature. */
const NO_SIGNATURE = "skip_thought_signature_validator";

/** The API takes each key in either spelling. */
const member = (part: Node, key: string): Node | undefined =>
  part.get(key) ?? part.get(key.replace(/[A-Z]/, (capital) => `_${capital.toLowerCase()}`));

function items(content: Node): RequestItem[] {
  const said = new Speech(content.text("role") ?? "user", content.get("parts"));
  const items: RequestItem[] = [];
  for (const part of itemsOf(content.get("parts"))) {
    const made = member(part, "functionCall");
    const either = made ?? member(part, "functionResponse");
    if (!either) continue;
    const name = either.text("name") ?? "";
    // Calls need no id. Results then come in their order.
    const id = either.text("id") ?? `${items.length} ${name}`;
    if (made) {
      const isSigned = (member(part, "thoughtSignature")?.value() ?? NO_SIGNATURE) !== NO_SIGNATURE;
      items.push({ role: "call", id, name, args: made.get("args"), isSigned });
    } else {
      const texts = ["output", "result", "content", "error"].map((key) => either.get("response")?.get(key));
      items.push({ role: "result", id, texts: texts.flatMap((node) => (node?.isString ? [{ node }] : [])) });
    }
  }
  if (said.role === "assistant") return [said, ...items];
  return said.chars > 0 || items.length === 0 ? [...items, said] : items;
}

export const gemini: Dialect = {
  path: /\/models\/[^/]+:(?:generateContent|streamGenerateContent|countTokens)$/,
  list: { key: "contents", depth: 1 },
  items,
};

/** What Gemini CLI calls after a login with a Google account. It wraps the same request. */
export const geminiCodeAssist: Dialect = {
  path: /\/v1internal:(?:generateContent|streamGenerateContent|countTokens)$/,
  list: { key: "contents", depth: 2 },
  items,
};
