import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const FIXTURES = fileURLToPath(new URL("../../../../fixtures/protocol", import.meta.url));
export const fixture = (name: string) => JSON.parse(readFileSync(join(FIXTURES, `${name}.json`), "utf8"));

export function scratch(atEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "pith-protocol-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server that lasts as long as the test. The handler also gets the request's body. */
export async function serve(handler) {
  const server = createServer(async (request, response) => handler(request, response, await text(request)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, port: server.address().port, close };
}

export const randomId = (kind: string) => `${kind}_01${Math.random().toString(36).slice(2)}`;

const pieces = (whole: string) => whole.match(/[\s\S]{1,9}/gu) ?? [];

function blockEvents({ text, thinking, signature, input, ...block }, index) {
  const [empty, deltas] =
    block.type === "text"
      ? [{ text: "" }, pieces(text).map((text) => ({ type: "text_delta", text }))]
      : block.type === "thinking"
        ? [
            { thinking: "", signature: "" },
            [
              ...pieces(thinking).map((thinking) => ({ type: "thinking_delta", thinking })),
              { type: "signature_delta", signature },
            ],
          ]
        : [
            { id: randomId("toolu"), input: {} },
            ["", ...pieces(JSON.stringify(input))].map((partial_json) => ({ type: "input_json_delta", partial_json })),
          ];
  return [
    { type: "content_block_start", index, content_block: { ...block, ...empty } },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
}

export const messageOf = (content, stop_reason, output_tokens) => ({
  id: randomId("msg"),
  type: "message",
  role: "assistant",
  model: "loopback",
  content,
  stop_reason,
  stop_sequence: null,
  usage: { input_tokens: 120, output_tokens },
});

/** The events of a reply that holds these blocks. */
export function reply(...blocks) {
  const stop_reason = blocks.at(-1).type === "tool_use" ? "tool_use" : "end_turn";
  return [
    { type: "message_start", message: messageOf([], null, 1) },
    ...blocks.flatMap(blockEvents),
    { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: 40 } },
    { type: "message_stop" },
  ];
}

export function stream(response, events, headers = {}) {
  response.writeHead(200, { "content-type": "text/event-stream", ...headers });
  for (const event of events) response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  response.end();
}

export function json(response, status, body, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}
