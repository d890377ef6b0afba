import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkResponse } from "../../src/protocol/assertions.js";
import { turnsOf } from "../../src/protocol/turn.js";
import { runFixtures } from "../../src/run-fixtures.js";
import { FIXTURES, fixture, scratch } from "./loopback.js";

/** Runs a committed fixture after `change`, and gives its error's message. */
async function messageAfter(change, name = "tool_use") {
  const changed = fixture(name);
  change(changed, changed.response.events);
  const cwd = scratch();
  writeFileSync(join(cwd, "f.json"), JSON.stringify(changed));
  const { cases } = await runFixtures(["f.json"], { cwd });
  expect(cases).toHaveLength(1);
  return cases[0].error?.message;
}

const [{ call }] = turnsOf(fixture("tool_use"));
const event = (type: string, more = {}) => ({ event: type, data: { type, ...more } });
const last = (events, type: string) => events.findLast(({ event }) => event === type);
const drop = (events, item) => events.splice(events.indexOf(item), 1);

test("every committed fixture passes, and each category has one", async () => {
  const { cases } = await runFixtures([FIXTURES]);
  expect(cases.filter(({ status }) => status !== "passed")).toEqual([]);
  const categories = new Set(
    cases.map(({ file }) => fixture(/protocol\/(.+)\.json$/.exec(file)[1]).category ?? "text"),
  );
  expect([...categories].sort()).toEqual(["error", "multi_tool", "streaming", "text", "tool_use"]);
});

// In tool_use: 0 starts the message, 1-4 are the text block, and the tool's block starts at 5.
test.each([
  ["events[0] content_block_start: comes before message_start [order]", (_, events) => events.shift()],
  ["events[1] message_start: comes after message_start [order]", (_, events) => events.unshift(events[0])],
  ["content_block_start: comes after message_stop [order]", (_, events) => events.push(events[1])],
  ["error: comes after message_stop [order]", (_, events) => events.push(event("error", { error: {} }))],
  [
    "the input of block 1 is not a JSON object",
    (_, events) => {
      events[5].data.content_block.input = [];
      events.splice(6, events.length - 9);
    },
  ],
  [
    "content_block_stop: the input of block 1 is not a JSON object",
    (_, events) => {
      drop(events, last(events, "content_block_delta"));
      events.at(-2).data.delta.stop_reason = "max_tokens";
      const start = event("content_block_start", { index: 2, content_block: { type: "text", text: "" } });
      events.splice(-2, 0, start, event("content_block_stop", { index: 2 }));
    },
  ],
  ["the stream ends without message_stop [order]", (_, events) => events.pop()],
  ["events[5] content_block_start: has index 2, expected 1 [block-index]", (_, events) => events[5].data.index++],
  ["events[2] content_block_delta: has index 1, but block 0 is open", (_, events) => events[2].data.index++],
  ["events[4] content_block_start: block 0 has no content_block_stop", (_, events) => events.splice(4, 1)],
  ["message_delta: block 1 has no content_block_stop [unclosed-block]", (_, events) => events.splice(-3, 1)],
  ["the stream ends inside block 1 [unclosed-block]", (_, events) => events.splice(-3)],
  ["block 1 is not a JSON object [tool-input]", (_, events) => drop(events, last(events, "content_block_delta"))],
  [
    "text_delta in a tool_use block [delta-type]",
    (_, events) => Object.assign(events[6].data, { delta: events[2].data.delta }),
  ],
  [
    "events[0] message_start: has no usage.input_tokens [missing-usage]",
    (_, events) => delete events[0].data.message.usage,
  ],
  ["gave usage.output_tokens [missing-usage]", (_, events) => delete events.at(-2).data.usage],
  ["gave a stop_reason [missing-stop-reason]", (_, events) => delete events.at(-2).data.delta.stop_reason],
  [
    "events[2] content_block_delta: its data is not a JSON object",
    (_, events) => Object.assign(events[2], { data: '{"ty' }),
  ],
  ['its data has the type "ping" [event-data]', (_, events) => Object.assign(events[2].data, { type: "ping" })],
])("a broken stream: %s", async (message, change) => {
  expect(await messageAfter(change)).toContain(message);
});

test.each([
  ["the body has no usage [missing-usage]", { usage: undefined }],
  ["the body has no stop_reason", { stop_reason: null }],
  ["[tool-input]", { content: [{ type: "tool_use", input: "{" }] }],
])("a broken body: %s", async (message, fields) => {
  expect(await messageAfter(({ response }) => Object.assign(response.body, fields), "text_unstreamed")).toContain(
    message,
  );
});

test.each([
  ["pings anywhere", (events) => [event("ping"), ...events.flatMap((one) => [one, event("ping")])]],
  ["an event of a new type", (events) => events.toSpliced(2, 0, event("weather"))],
  ["an error inside a block", (events) => [...events.slice(0, 7), event("error", { error: { type: "api_error" } })]],
  ["an error at once", () => [event("error", { error: { type: "api_error" } })]],
  ["a tool with no arguments", (events) => events.filter(({ data }) => !data.delta?.partial_json)],
  [
    "a tool's input that the token limit cut",
    (events) => {
      events.at(-2).data.delta.stop_reason = "max_tokens";
      return events.toSpliced(-4, 1);
    },
  ],
])("legal: %s", (_name, change) => {
  expect(checkResponse(call, { type: "streaming", events: change(fixture("tool_use").response.events) })).toEqual([]);
});

const blocks = (...list) => ({ contentBlocks: list.map((block, index) => ({ index, ...block })) });
test.each([
  ['eventSequence: expected ["message_start"], got ["message_start","content', { eventSequence: ["message_start"] }],
  ["contentBlocks.length: expected 1, got 2", blocks({ type: "text" })],
  ['contentBlocks[1].name: expected "Read", got "Bash"', blocks({ type: "text" }, { type: "tool_use", name: "Read" })],
  ["contentBlocks[0].hasContent: expected false, got true", blocks({ type: "text", hasContent: false })],
  ['stopReason: expected "end_turn", got "tool_use"', { stopReason: "end_turn" }],
  ["hasUsage: expected false, got true", { hasUsage: false }],
  ["minInputTokens: expected at least 121, got 120", { minInputTokens: 121 }],
  ["minOutputTokens: expected at least 41, got 40", { minOutputTokens: 41 }],
  ['errorType: expected "api_error", got null', { errorType: "api_error" }],
  [
    "invariants[0]: `data.index == 0` does not hold at events[5] content_block_start",
    { invariants: [{ on: "content_block_start", holds: "data.index == 0" }] },
  ],
  ["invariants[0]: `ping` never fired", { invariants: [{ on: "ping", holds: "1" }] }],
  ["invariants[0].holds: unknown field 'stopreason'", { invariants: [{ on: "*", holds: "stopreason" }] }],
  ["invariants[0]: unknown field 'data.indx'", { invariants: [{ on: "*", holds: "data.indx != 5" }] }],
  ["invariants[0]: unknown field 'block.tpye'", { invariants: [{ on: "* iff block.tpye != 'text'", holds: "1" }] }],
  ["invariants[0]: unknown field 'data.indx'", { invariants: [{ on: "message_stop or data.indx", holds: "1" }] }],
  ["invariants[0].on: ", { invariants: [{ on: "ping iff", holds: "1" }] }],
])("a false assertion: %s", async (message, assertions) => {
  expect(await messageAfter((changed) => Object.assign(changed, { assertions }))).toContain(`assertions.${message}`);
});

test.each([
  ['f.json: assertions: unknown key "stopreason"', ({ assertions }) => Object.assign(assertions, { stopreason: "" })],
  ["f.json: category: Invalid option", (changed) => Object.assign(changed, { category: "tools" })],
  ['f.json: category: must be "error"', ({ response }) => Object.assign(response, { status: 500 })],
  ["request.body.stream: is false", ({ request }) => Object.assign(request.body, { stream: false })],
  ["assertions.hasUsage: is false", ({ assertions }) => Object.assign(assertions, { hasUsage: false })],
  ["assertions.contentBlocks[0].index: must be 0", ({ assertions }) => assertions.contentBlocks.shift()],
  ["eventSequence: needs a streaming", (changed) => Object.assign(changed, { response: { type: "json", body: {} } })],
])("a broken file: %s", async (message, change) => {
  expect(await messageAfter(change)).toContain(message);
});

test("any events give a list of problems, never a crash", () => {
  const { response, assertions } = fixture("multi_tool");
  const key = fc.constantFrom("type", "index", "delta", "content_block", "message", "usage", "error");
  const changed = fc
    .tuple(fc.constantFrom(...response.events), fc.dictionary(key, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 }))
    .map(([{ event, data }, fields]) => ({ event, data: { ...data, ...fields } }));
  fc.assert(
    fc.property(fc.array(changed, { maxLength: 8 }), (events) => {
      expect(checkResponse(call, { type: "streaming", events }, assertions)).not.toEqual([]);
    }),
    { seed: 5, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 300) },
  );
});
