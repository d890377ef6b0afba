/** Turns steps into the router's items, by the same reading of calls and frames as a live request gets. */
import { analyseCommand, type HistoryItem } from "@pith/router-policy";
import { History } from "../requests/history.js";
import { type RequestItem, Speech } from "../requests/items.js";
import { ValueNode } from "../requests/node.js";
import type { Call, Thread } from "./thread.js";

/** A call and its result, which the router may see as several. */
export interface Exchange {
  call: Call;
  /** The part of the bill that its result belongs to. */
  group: string;
  /** The index of the item for each of its texts. */
  items: number[];
}

/** A signature holds the reasoning, encrypted: about four characters a token, after a header. */
const signatureChars = (tokens: number): number => 300 + 4 * tokens;

/** Every result has a text, so that each can be found again among the items. */
export const partsOf = ({ texts }: Call): readonly string[] => (texts.length > 0 ? texts : [""]);

/** The call by which a host's model would fetch this original. */
export function fetchOf(host: Thread["host"], stdout: string): Call {
  const command = "pith show p000000000000000";
  const call = { id: "", texts: [stdout] };
  if (host === "other") return { ...call, name: "", input: command, execution: { command, stdout } };
  return host === "codex"
    ? { ...call, name: "exec_command", input: { cmd: command } }
    : { ...call, name: "Bash", input: { command } };
}

/** A thread's items, as they come. */
export class Translation {
  private readonly history = new History({ messages: [] });

  get items(): readonly HistoryItem[] {
    return this.history.items;
  }

  addPrompts(texts: readonly string[]): void {
    this.history.add({ items: [speechOf("user", texts)] });
  }

  /** `reasoning` is in tokens. Gives the index of its item, if there is any. */
  addReply(text: string, reasoning: number, calls: readonly Call[]): { reasoning?: number; exchanges: Exchange[] } {
    const { history } = this;
    const first = history.items.length;
    const thought: RequestItem[] = reasoning > 0 ? [{ role: "reasoning", chars: signatureChars(reasoning) }] : [];
    const made = calls.flatMap(({ name, input, execution }, at): RequestItem[] =>
      execution ? [] : [{ role: "call", id: `${first} ${at}`, name, args: new ValueNode(input) }],
    );
    history.add({ items: [...thought, speechOf("assistant", [text]), ...made] });
    const exchanges = calls.map((call, at) => {
      const from = history.items.length;
      const texts = partsOf(call).map((part) => ({ node: new ValueNode(part) }));
      // That format holds tool executions, as a program would give them to the library.
      if (call.execution) history.items.push({ role: "tool", input: call.execution });
      else history.add({ items: [{ role: "result", id: `${first} ${at}`, texts, isError: call.isError }] });
      const items = history.items.slice(from);
      return { call, group: groupOf(items[0]!), items: items.map((_, index) => from + index) };
    });
    return { ...(reasoning > 0 && { reasoning: first }), exchanges };
  }
}

const speechOf = (role: string, texts: readonly string[]): Speech =>
  new Speech(role, new ValueNode(texts.map((text) => ({ text }))));

/** A name that holds no argument. */
function groupOf(item: HistoryItem): string {
  const opened = item.role === "result" ? item.open() : undefined;
  const input = (item.role === "tool" ? item.input : opened?.outputs[0]) ?? {};
  const { kind, program } = analyseCommand(input);
  return kind === "read" || opened?.options?.read ? "file reads" : program || input.toolName || "other tools";
}
