/**
 * Claude Code's transcripts, and what it prints with `--output-format stream-json`. Each block of a reply is a row of
 * its own, and the results of parallel calls may stand between them, so the message's id says what one request was.
 */
import { type Fields, fieldsOf } from "../../json-value.js";
import type { Thread, Usage } from "../thread.js";
import { AgentLog } from "./agent-log.js";
import { countOf, listOf, stringOrEmpty, textsOf, timeOf } from "./rows.js";

export class ClaudeLog {
  private readonly agents = new Map<string | undefined, AgentLog>();
  /** A resumed session may write its rows again. */
  private readonly seen = new Set<string>();

  constructor(private readonly source: string) {}

  add(outer: Fields): void {
    const progress = fieldsOf(outer.data);
    const isRelayed = progress.type === "agent_progress";
    const row = isRelayed ? fieldsOf(progress.message) : outer;
    const uuid = stringOrEmpty(row.uuid);
    if (uuid && this.seen.has(uuid)) return;
    this.seen.add(uuid);

    const isSubagent = isRelayed || outer.isSidechain || outer.parent_tool_use_id;
    const name = progress.agentId ?? outer.agentId ?? outer.parent_tool_use_id ?? (isRelayed && outer.parentToolUseID);
    const agent = isSubagent ? stringOrEmpty(name) : undefined;
    const log = this.agents.get(agent) ?? new AgentLog({ host: "claude-code", source: this.source, agent });
    this.agents.set(agent, log);
    addRow(log, row);
  }

  threads(): Thread[] {
    return [...this.agents.values()].flatMap(({ threads }) => threads);
  }
}

function addRow(log: AgentLog, row: Fields): void {
  const message = fieldsOf(row.message);
  switch (row.type) {
    case "system":
      if (row.subtype === "compact_boundary") log.restart();
      break;
    case "api-request-shape":
      log.setPreamble(
        textsOf(fieldsOf(row.shape).system).join("\n") + JSON.stringify(listOf(fieldsOf(row.shape).tools)),
      );
      break;
    case "attachment":
      for (const part of listOf(row.rendered)) log.user(textsOf(part.content));
      break;
    case "user":
      for (const { type, tool_use_id: id, content, is_error: isError } of listOf(message.content)) {
        if (type === "tool_result")
          log.result(stringOrEmpty(id), textsOf(content), typeof isError === "boolean" ? isError : undefined);
      }
      log.user(textsOf(message.content));
      break;
    case "assistant":
      // The host's own notices, such as that of an API error, are no request.
      if (message.model !== "<synthetic>") addReply(log, message, timeOf(row));
  }
}

function addReply(log: AgentLog, message: Fields, at: number | undefined): void {
  const id = stringOrEmpty(message.id) || undefined;
  const before = log.latest;
  const step =
    before && id && before.id === id
      ? before
      : log.startReply({ id, model: stringOrEmpty(message.model) || undefined, at });
  step.reply += textsOf(message.content).join("\n");
  for (const block of listOf(message.content)) {
    if (block.type === "thinking") step.thinking += stringOrEmpty(block.thinking);
    if (block.type === "tool_use") log.call(step, stringOrEmpty(block.id), stringOrEmpty(block.name), block.input);
  }
  // The last row of a reply has the fullest count of its output.
  step.usage = usageOf(fieldsOf(message.usage), before?.usage) ?? step.usage;
}

function usageOf(usage: Fields, before: Usage | undefined): Usage | undefined {
  const plain = countOf(usage.input_tokens);
  const cached = countOf(usage.cache_read_input_tokens);
  const written = countOf(usage.cache_creation_input_tokens);
  const forAnHour = countOf(fieldsOf(usage.cache_creation).ephemeral_1h_input_tokens);
  const hourShare = written > 0 ? Math.min(1, forAnHour / written) : (before?.hourShare ?? 0);
  const size = plain + cached + written;
  return size > 0 ? { size, cached, plain, hourShare, output: countOf(usage.output_tokens) } : undefined;
}
