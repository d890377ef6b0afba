import { type Dialect, type RequestItem, reasoningIn, Speech, textsOf } from "../items.js";
import { itemsOf } from "../node.js";

/** opencode's own messages, as its plugin passes them on. A tool's part holds both the call and its result. */
export const opencodeMessages: Dialect = {
  path: /^opencode:messages$/,
  list: { key: "messages", depth: 1 },
  hidesExitCode: true,
  items(message) {
    const list = message.get("parts");
    const ofType = (type: string) => itemsOf(list).filter((part) => part.text("type") === type);
    const [thoughts, tools] = [ofType("reasoning"), ofType("tool")];
    const calls = tools.map(
      (part): RequestItem => ({
        role: "call",
        id: part.text("callID"),
        name: part.text("tool") ?? "",
        args: part.get("input"),
      }),
    );
    const results = tools.map((part): RequestItem => {
      const exit = part.get("exit")?.value();
      const exitCode = Number.isInteger(exit) ? (exit as number) : undefined;
      const texts = textsOf(part.get("output")).map(({ node }) => ({ node, exitCode }));
      return { role: "result", id: part.text("callID"), texts };
    });
    const reasoning = thoughts.length > 0 ? [reasoningIn(list!, thoughts)] : [];
    return [...reasoning, new Speech(message.text("role"), list), ...calls, ...results];
  },
};
