import Anthropic from "@anthropic-ai/sdk";
import { MemoryStore } from "@pith/ccr-cache";
import { withPith } from "../src/bindings/anthropic.js";
import { log } from "./samples.js";

export const ID = await new MemoryStore().put(log());
export const work = ["bash", { command: "./worker" }];
export const fetchLine = ["pith_retrieve", { id: ID, range: "2" }];

/** Anthropic's API, whose model makes the calls in the script that a conversation's prompt stands for. */
export function provider(scripts) {
  const read = {};
  async function fetch(_, { body }) {
    const { messages, stream } = JSON.parse(body);
    const prompt = messages[0].content;
    const results = messages.filter((_, at) => at > 0 && at % 2 === 0).map(({ content }) => content[0].content);
    read[prompt] = results;
    const [name, input] = scripts[prompt][results.length] ?? [];
    const block = name ? { type: "tool_use", id: `t${results.length}`, name, input } : { type: "text", text: "Done." };
    const message = { role: "assistant", usage: { input_tokens: 900, output_tokens: 9 } };
    if (!stream) return Response.json({ ...message, content: [block] });
    const pieces = name ? JSON.stringify(input).match(/.{1,7}/g) : [];
    const events = [
      { type: "message_start", message: { ...message, content: [] } },
      { type: "content_block_start", index: 0, content_block: { ...block, ...(name && { input: {} }) } },
      ...pieces.map((partial_json) => ({
        type: "content_block_delta",
        index: 0,
        delta: { type: "input_json_delta", partial_json },
      })),
      { type: "content_block_stop", index: 0 },
      { type: "message_stop" },
    ];
    const text = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
    return new Response(text, { headers: { "content-type": "text/event-stream" } });
  }
  return { read, client: new Anthropic({ apiKey: "dummy", baseURL: "http://127.0.0.1:1", fetch }) };
}

/** One wrapped client. `talk` resolves to what the model last read, and to what the program's tools gave. */
export function server(scripts, options = {}, isStreamed = false) {
  const { read, client: own } = provider(scripts);
  const { client, tool } = withPith(own, options);
  async function talk(prompt) {
    const [messages, gave] = [[{ role: "user", content: prompt }], []];
    for (;;) {
      const request = { model: "claude-sonnet-4-6", max_tokens: 9, tools: [tool], messages };
      const { content } = await (isStreamed
        ? client.messages.stream(request).finalMessage()
        : client.messages.create(request));
      const [{ id, name, input }] = content;
      if (!name) return { read: read[prompt], gave };
      if (name === "task") await talk(`Task: ${input.prompt}`);
      const ran = { bash: log(), echo: input.text, task: "Done." };
      gave.push(name === tool.name ? await tool.run(input) : ran[name]);
      const result = { type: "tool_result", tool_use_id: id, content: gave.at(-1) };
      messages.push({ role: "assistant", content }, { role: "user", content: [result] });
    }
  }
  return { talk, read };
}
