/** The logs of Claude Code and Codex: one JSON object a line. Neither is documented, so unknown rows are passed over. */
import { type Thread, ThreadBuilder } from "./steps.js";

type Row = Record<string, unknown>;

const rowOf = (value: unknown): Row => Object(value);
const listOf = (value: unknown): Row[] => (Array.isArray(value) ? value.map(rowOf) : []);
const stringOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** Content is a string, or a list of parts of which some are text. */
function textsOf(content: unknown): string[] {
  return typeof content === "string" ? [content] : listOf(content).flatMap(({ text }) => stringOf(text) || []);
}

/** Collects the threads of one file, row by row. */
export class HostLog {
  /** Claude Code marks the rows of a sub-agent, which has a context of its own. */
  private readonly agents = new Map<string, ThreadBuilder>();

  add(value: unknown): void {
    const row = rowOf(value);
    const agent = row.isSidechain ? `agent ${stringOf(row.agentId)}` : "main";
    const builder = this.agents.get(agent) ?? new ThreadBuilder();
    this.agents.set(agent, builder);
    if ("payload" in row) addCodexRow(builder, row.type, rowOf(row.payload));
    else addClaudeRow(builder, row);
  }

  threads(): Thread[] {
    return [...this.agents.values()].flatMap(({ threads }) => threads).filter((thread) => thread.length > 0);
  }
}

function addClaudeRow(builder: ThreadBuilder, row: Row): void {
  const { content } = rowOf(row.message);
  switch (row.type) {
    case "system":
      if (row.subtype === "compact_boundary") builder.restart();
      break;
    case "api-request-shape":
      builder.instructions = textsOf(rowOf(row.shape).system).join("\n") + JSON.stringify(rowOf(row.shape).tools ?? "");
      break;
    case "attachment":
      for (const part of listOf(row.rendered)) builder.user(textsOf(part.content).join("\n"));
      break;
    case "user":
      for (const block of listOf(content).filter(({ type }) => type === "tool_result")) {
        // Only a failure's text gives an exit code.
        builder.result(stringOf(block.tool_use_id), textsOf(block.content), block.is_error === false ? 0 : undefined);
      }
      builder.user(textsOf(content).join("\n"));
      break;
    case "assistant":
      builder.assistant(textsOf(content).join("\n"));
      for (const block of listOf(content)) {
        if (block.type === "thinking") builder.assistant(stringOf(block.thinking));
        if (block.type === "tool_use") builder.call(stringOf(block.id), stringOf(block.name), block.input);
      }
  }
}

function addCodexRow(builder: ThreadBuilder, type: unknown, payload: Row): void {
  if (type === "session_meta") builder.instructions = stringOf(rowOf(payload.base_instructions).text);
  if (type === "response_item") addCodexItem(builder, payload);
  if (type !== "compacted") return;
  builder.restart();
  const kept = listOf(payload.replacement_history).flatMap(({ content }) => textsOf(content));
  builder.user(kept.join("\n") || stringOf(payload.message));
}

function addCodexItem(builder: ThreadBuilder, item: Row): void {
  const id = stringOf(item.call_id);
  const name = stringOf(item.name);
  const text = textsOf(item.content).join("\n");
  switch (item.type) {
    case "message":
      if (item.role === "assistant") builder.assistant(text);
      // In code mode the instructions are also a message.
      else if (text !== builder.instructions) builder.user(text);
      break;
    case "additional_tools":
      builder.user(JSON.stringify(item.tools ?? ""));
      break;
    case "function_call":
      builder.call(id, name, argumentsOf(stringOf(item.arguments)));
      break;
    case "custom_tool_call":
      builder.call(id, name, item.input);
      break;
    case "local_shell_call":
      builder.call(id, "shell", item.action);
      break;
    case "function_call_output":
    case "custom_tool_call_output":
      builder.result(id, textsOf(item.output));
  }
}

/** A model wrote them, so they may not be JSON. */
function argumentsOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
