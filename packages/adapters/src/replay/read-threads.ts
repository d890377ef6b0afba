import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { FormatError, parseJson, parseRecordedConversation } from "@pith/fixture-schema";
import { originalOf } from "@pith/router-policy";
import { type Fields, fieldsOf } from "../json-value.js";
import { linesOf } from "../lines-of.js";
import { ClaudeLog } from "./logs/claude-log.js";
import { CodexLog } from "./logs/codex-log.js";
import { newStep, type Thread } from "./thread.js";

const NO_CONVERSATION = "holds no Claude Code transcript, Codex rollout or {prompt, steps} conversation";

/**
 * Reads a file in any of the three formats, which its content tells apart. `source` names it in errors. A log's lines
 * that are not JSON are left out, and `onBadLines` gets their numbers.
 */
export async function readThreads(
  path: string,
  source: string = path,
  onBadLines?: (numbers: number[]) => void,
): Promise<Thread[]> {
  const [claude, codex] = [new ClaudeLog(source), new CodexLog(source)];
  const badLines: number[] = [];
  let rows = 0;
  let number = 0;
  // A log can be far larger than its messages.
  for await (const lines of linesOf(createReadStream(path, { highWaterMark: 1 << 20 }))) {
    for (const line of lines) {
      number++;
      const text = line.toString().trim();
      const row = parseRow(text);
      if (!row && text !== "") badLines.push(number);
      if (!row || !("type" in row) || "steps" in row) continue;
      rows++;
      ("payload" in row ? codex : claude).add(row);
    }
  }
  const threads = [...claude.threads(), ...codex.threads()].filter(({ steps }) => steps.length > 0);
  if (threads.length > 0 && badLines.length > 0) onBadLines?.(badLines);
  if (threads.length > 0) return threads;
  const recorded = rows > badLines.length ? undefined : conversationOf(await readFile(path, "utf8"), source);
  if (!recorded?.steps.length) throw new FormatError(source, "", NO_CONVERSATION);
  return [recorded];
}

function parseRow(line: string): Fields | undefined {
  try {
    return line.startsWith("{") ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

function conversationOf(text: string, source: string): Thread | undefined {
  const value = parseJson(text, source);
  if (!("steps" in fieldsOf(value))) return undefined;
  const recorded = parseRecordedConversation(value, source);
  const steps = recorded.steps.map(({ assistant, input: execution }, at) => {
    const input = execution?.command ?? execution?.argv ?? execution?.args;
    const calls = execution
      ? [{ id: "", name: execution.toolName ?? "", input, texts: [originalOf(execution)], execution }]
      : [];
    return newStep({ prompts: at === 0 ? [recorded.prompt] : [], reply: assistant, calls });
  });
  return { host: "other", source, preamble: "", steps };
}
