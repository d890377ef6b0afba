/** Codex's rollouts. They mark no request, so a reply runs until a result or a prompt comes. */
import { type Fields, fieldsOf } from "../../json-value.js";
import type { Step, Thread } from "../thread.js";
import { AgentLog } from "./agent-log.js";
import { countOf, listOf, stringOrEmpty, textsOf, timeOf } from "./rows.js";

export class CodexLog {
  private readonly log: AgentLog;
  private instructions: string | undefined;
  private model: string | undefined;
  private reply: Step | undefined;
  /** A count is sent again when only the rate limits have changed. */
  private usedSoFar = "";

  constructor(source: string) {
    this.log = new AgentLog({ host: "codex", source });
  }

  add(row: Fields): void {
    const payload = fieldsOf(row.payload);
    switch (row.type) {
      case "session_meta":
        // A fork also holds its parent's.
        if (this.instructions !== undefined) break;
        this.instructions = stringOrEmpty(fieldsOf(payload.base_instructions).text);
        this.log.user(textsOf(this.instructions));
        break;
      case "turn_context":
        this.model = stringOrEmpty(payload.model) || undefined;
        break;
      case "compacted":
        this.log.restart();
        this.log.user(textsOf(this.instructions));
        for (const { content } of listOf(payload.replacement_history)) this.hear(content);
        if (!payload.replacement_history) this.hear(payload.message);
        this.reply = undefined;
        break;
      case "event_msg":
        if (payload.type === "token_count") this.addUsage(fieldsOf(payload.info));
        break;
      case "response_item":
        this.addItem(payload, timeOf(row));
    }
  }

  threads(): Thread[] {
    return this.log.threads;
  }

  private addItem(item: Fields, at: number | undefined): void {
    const { log } = this;
    const id = stringOrEmpty(item.call_id);
    const reply = (): Step => (this.reply ??= log.startReply({ model: this.model, at }));
    switch (item.type) {
      case "message":
        if (item.role === "assistant") reply().reply += textsOf(item.content).join("\n");
        else this.hear(item.content);
        break;
      case "reasoning":
        reply();
        break;
      case "additional_tools":
        log.setPreamble(JSON.stringify(listOf(item.tools)));
        break;
      case "function_call":
        log.call(reply(), id, nameOf(item), jsonOrText(stringOrEmpty(item.arguments)));
        break;
      case "custom_tool_call":
        log.call(reply(), id, nameOf(item), stringOrEmpty(item.input));
        break;
      case "local_shell_call":
        log.call(reply(), id, "shell", item.action);
        break;
      case "function_call_output":
      case "custom_tool_call_output":
        log.result(id, textsOf(item.output));
        this.reply = undefined;
    }
  }

  private hear(content: unknown): void {
    // In code mode the instructions are also a message.
    this.log.user(textsOf(content).filter((text) => text !== this.instructions));
    this.reply = undefined;
  }

  private addUsage(info: Fields): void {
    const { input_tokens: input, output_tokens: output } = fieldsOf(info.total_token_usage);
    const usedSoFar = `${countOf(input)} ${countOf(output)}`;
    const last = fieldsOf(info.last_token_usage);
    const size = countOf(last.input_tokens);
    if (size === 0 || (input !== undefined && usedSoFar === this.usedSoFar)) return;
    this.usedSoFar = usedSoFar;
    const step = this.log.latest;
    const cached = Math.min(size, countOf(last.cached_input_tokens));
    if (step) step.usage ??= { size, cached, plain: 0, hourShare: 0, output: countOf(last.output_tokens) };
  }
}

/** An MCP server's tools are in its namespace. */
function nameOf(item: Fields): string {
  const namespace = stringOrEmpty(item.namespace);
  return namespace.startsWith("mcp__")
    ? `${namespace.replace(/__$/, "")}__${stringOrEmpty(item.name)}`
    : stringOrEmpty(item.name);
}

/** A model wrote them, so they may not be JSON. */
function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
