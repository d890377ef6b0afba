import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startProxy } from "@pith/adapters/proxy";
import { MemoryStore } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runFixtures } from "../../src/run-fixtures.js";
import { FIXTURES, scratch, serve } from "./loopback.js";

/** All but those that need a proxy to translate. */
const RECORDED = readdirSync(FIXTURES).flatMap((name) => (name === "upstream" ? [] : join(FIXTURES, name)));
const page = readFileSync(join(FIXTURES, "../../docs/protocol-fixtures.md"), "utf8");
const EXAMPLE = /```js.*?\n(.*?)```/s.exec(page)[1];

/** A command that runs the documented proxy, with one piece of its source replaced. */
function example(from = "", to = "", atEnd = onTestFinished) {
  expect(EXAMPLE).toContain(from);
  const file = join(scratch(atEnd), "proxy.mjs");
  writeFileSync(file, EXAMPLE.replace(from, to));
  return `"${process.execPath}" "${file}"`;
}

async function errorOf(name: string, proxy: string, options = {}) {
  const { cases } = await runFixtures([join(FIXTURES, `${name}.json`)], { proxy, ...options });
  return cases[0].error;
}

async function freeUpstreamPort() {
  const { port, close } = await serve(() => {});
  close();
  vi.stubEnv("PITH_HARNESS_UPSTREAM_PORT", String(port));
  onTestFinished(() => void vi.unstubAllEnvs());
  return port;
}

test("the documented proxy passes the fixtures of every API", async () => {
  expect(await runFixtures(RECORDED, { proxy: example() })).toMatchObject({ passed: 11, failed: 0 });
});

test("every fixture replays through Pith's proxy, given by its URL", async () => {
  const compactor = createCompactor({ store: new MemoryStore() });
  const proxy = await startProxy({ compactor, upstream: `http://127.0.0.1:${await freeUpstreamPort()}` });
  onTestFinished(proxy.close);
  expect(await runFixtures(RECORDED, { proxy: proxy.url, mayChange: ["toolResults"] })).toMatchObject({
    passed: 11,
    failed: 0,
  });
  expect(proxy.relayed).toBe((7 + 4 * 3) * 3);
});

/** A proxy that changes the request's text so. */
const sending = (change: string) => [
  "req.pipe(out)",
  `out.removeHeader("content-length"); req.toArray().then((all) => out.end(Buffer.concat(all).toString()${change}))`,
];

test.each([
  ["a request without a model", ...sending(`.replace('"model"', '"m"')`)],
  ["the tool Bash is missing [tools]", ...sending(`.replace('"tools"', '"t"')`)],
  ["[text]", ...sending(`.replace("Run the", "Skip the")`)],
  ["[toolResults]", ...sending(`.replace("60 passed", "ok")`)],
  ["the list of cache marks differs", ...sending(`.replace(/,"cache_control":.*?}/, "")`)],
  ["has another is_error", ...sending(`.replace('"tool_use_id"', '"is_error":true,"tool_use_id"')`)],
  ['user differs: expected nothing, got "me" [body.user]', ...sending(`.replace("{", '{"user":"me",')`)],
  ["the header anthropic-version is missing [headers]", "req.headers", "{}"],
  ['got "/" [path]', " + req.url", ""],
])("a proxy that changes the request fails: %s", async (message, from, to) => {
  expect((await errorOf("multi_tool", example(from, to))).message).toContain(message);
});

test("a proxy that drops the query fails", async () => {
  const { message } = await errorOf("conversation/gemini", example("req.url", 'req.url.split("?")[0]'));
  expect(message).toContain("the query's alt is missing [path]");
});

test("what may change is allowed, and nothing beside it", async () => {
  const proxy = example(...sending(`.replace("60 passed", "ok").replace("{", '{"user":"me",')`));
  expect((await errorOf("multi_tool", proxy, { mayChange: ["toolResults"] })).message).toContain("[body.user]");
  expect(await errorOf("multi_tool", proxy, { mayChange: ["toolResults", "body.user"] })).toBeUndefined();
  expect(await errorOf("multi_tool", proxy, { mayChange: ["request"] })).toBeUndefined();
});

const PIPE = "answer.pipe(res)";
const whole = (change: string) => `answer.toArray().then((all) => res.end(Buffer.concat(all).toString()${change}))`;

test("a proxy that decodes each piece on its own fails only when the stream is split", async () => {
  const error = await errorOf("text", example(PIPE, "answer.map(String).pipe(res)"));
  expect(error.message).toMatch(/^through the proxy, with the response (in tiny|split).*: the message differs/);
  expect(error.diff).toMatch(/^-.*Grüße, 世界 🌍.*\n\+.*\uFFFD/m);
});

test.each([
  ["tool_use", "[unclosed-block]", PIPE, whole(String.raw`.replace(/event: content_block_stop\n.*\n\n/, "")`)],
  ["multi_tool", "[block-index]", PIPE, whole(`.replaceAll('"index":1', '"index":0')`)],
  ["text", "ends without message_stop", PIPE, whole(".slice(0, -1)")],
  ["streaming", "the message differs", PIPE, whole(`.replace("c2ln", "")`)],
  ["error_mid_stream", "assertions.errorType", PIPE, whole(`.replace("overloaded_error", "api_error")`)],
  ["error_rate_limit", "expected status 429 and a plain body, got status 200", "answer.statusCode", "200"],
  ["text", "got status 200 and a plain body", "answer.headers", "{}"],
  ["text", "the request never reached the recorded upstream", "req.pipe(out)", "res.end()"],
  ["text", "a request without its messages", "req.pipe(out)", `out.removeHeader("content-length"); out.end("{}")`],
  ["text", "out of order", PIPE, `(() => { throw new Error("out of order"); })()`],
  [
    "multi_tool",
    "a result for toolu_***normalized*** without its call",
    "req.pipe(out)",
    `req.map((body) => String(body).replace(/(?<=use_id":")[^"]+/, (id) => id.toLowerCase())).pipe(out)`,
  ],
])("%s through a broken proxy: %s", async (name, message, from, to) => {
  expect((await errorOf(name, example(from, to))).message).toContain(message);
});

describe.concurrent("a proxy that holds back the stream", () => {
  const opensFirst = `(answer.once("data", (first) => { res.write(first); ${whole("")}; }))`;
  test.for([
    ...["text", "tool_use", "conversation/gemini", "conversation/openai-chat"].map((name) => [name, whole("")]),
    ["conversation/openai-responses", whole("")],
    ["text", opensFirst],
  ])("fails %s, unless that is allowed", async ([name, to], { expect, onTestFinished }) => {
    const proxy = example(PIPE, to, onTestFinished);
    expect((await errorOf(name, proxy)).message).toMatch(/the stream is held back.*\[reply.timing\]/);
    expect(await errorOf(name, proxy, { mayChange: ["reply.timing"] })).toBeUndefined();
  });
});

test("a proxy may log to /dev/stderr", async () => {
  expect(await errorOf("text", `echo starting >/dev/stderr && ${example()}`)).toBeUndefined();
});

test("a proxy that does not start is reported with what it printed", async () => {
  const { message } = await errorOf("text", `"${process.execPath}" -p "'no {upstream} for me'"`);
  expect(message).toMatch(/^the proxy exited with 0 before it listened on \{port\}\nno http:\/\/127.0.0.1:\d+ for me$/);
});

test("a proxy that hangs times out", async () => {
  expect((await errorOf("text", example(PIPE, "0"), { timeoutMs: 1500 })).code).toBe("timeout");
});

test("a URL where nothing listens is reported", async () => {
  const { url, close } = await serve(() => {});
  await freeUpstreamPort();
  close();
  expect((await errorOf("text", url)).message).toContain("ECONNREFUSED");
});
