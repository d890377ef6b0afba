/** Synthetic logs in the hosts' formats. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "../src/replay/count-tokens.js";
import { readThreads } from "../src/replay/index.js";
import { scratch } from "./samples.js";

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

export function read(log, onBadLines?) {
  const path = join(scratch(), "log");
  writeFileSync(path, typeof log === "string" ? log : jsonLines(log));
  return readThreads(path, "log", onBadLines);
}

export const user = (content) => ({ type: "user", message: { role: "user", content } });
export const result = (id, content) => user([{ type: "tool_result", tool_use_id: id, content, is_error: false }]);
export const use = (id, command) => ({ type: "tool_use", id, name: "Bash", input: { command } });
export const reply = (id, content, usage?, model = "claude-opus-4-6") => ({
  type: "assistant",
  message: { id, model, role: "assistant", content, usage },
});
export const usage = (cached, written, output, more = {}) => ({
  input_tokens: 0,
  cache_read_input_tokens: cached,
  cache_creation_input_tokens: written,
  output_tokens: output,
  ...more,
});

export const item = (payload) => ({ type: "response_item", payload });
export const tokenCount = (total, input, cached, output) => ({
  type: "event_msg",
  payload: {
    type: "token_count",
    info: {
      total_token_usage: { input_tokens: total },
      last_token_usage: { input_tokens: input, cached_input_tokens: cached, output_tokens: output },
    },
  },
});

export const PREAMBLE = 10_000;
export const REASONING = 200;
export const source = (at) =>
  Array.from({ length: 120 }, (_, line) => `export const rate${at}Of${line} = (day) => day * ${line + at};\n`).join("");

/** The tokens of a message list, as a provider with `o200k_base` would count them. */
export function tokensIn(messages) {
  const tokensOf = ({ type, text, input, content }) =>
    type === "thinking" ? REASONING : countTokens(text ?? content ?? Object.values(input).join("\n"));
  return messages.flatMap(({ content }) => content).reduce((sum, block) => sum + tokensOf(block), 0);
}

/** A Claude Code session that reads a file in each request, thinks in every third, and hears from its user after every tenth. */
export function session(requests, { name = "a", commandAt = (at) => `cat src/part-${at}.ts`, outputAt = source } = {}) {
  const messages = [];
  const rows = [];
  const sent = [];
  let [size, cached] = [PREAMBLE, 0];
  const add = (row) => {
    const { role, content } = row.message;
    rows.push(row);
    messages.push({ role, content });
    size += tokensIn([{ content }]);
  };
  for (let at = 0; at < requests; at++) {
    if (at % 10 === 0) add(user([{ type: "text", text: `Go on with part ${at}.` }]));
    const block = at % 10 === 9 ? { type: "text", text: "That is done." } : use(`${name}${at}`, commandAt(at));
    const thinks = at % 3 === 0;
    const output = (thinks ? REASONING : 0) + countTokens(block.text ?? JSON.stringify(block.input));
    const thinking = { type: "thinking", thinking: "", signature: "s".repeat(300 + 4 * REASONING) };
    const counts = usage(cached, size - cached, output);
    sent.push({ messages: [...messages], output });
    cached = size;
    add(reply(`msg_${name}${at}`, thinks ? [thinking, block] : [block], counts));
    if (block.id) add(result(block.id, outputAt(at)));
  }
  return { rows, sent };
}
