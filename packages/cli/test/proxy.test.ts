import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { runFixtures } from "@pith/harness";
import { expect, onTestFinished, test, vi } from "vitest";
import { runPith, scratch } from "./run-pith.js";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const PITH = here("../dist/pith.cjs");

/** Starts a program that ends with the test, and waits until it prints something that matches `ready`. */
async function start(program: string, args: string[], ready: RegExp, env = {}) {
  const child = spawn(program, args, { env: { PATH: process.env.PATH, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const chunks = [];
  const output = () => chunks.join("");
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => chunks.push(chunk));
  await vi.waitFor(() => expect(output()).toMatch(ready), { timeout: 30_000 });
  return { child, output };
}

/** A model that answers with the tool result that it was sent. */
async function echoModel() {
  const server = createServer(async (request, response) => response.end((await json(request)).messages[1].content));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, port: server.address().port, close };
}

async function startProxy(upstream: string, config = {}, env = {}) {
  const home = scratch();
  writeFileSync(join(home, "config.json"), JSON.stringify(config));
  const started = await start(process.execPath, [PITH, "proxy", "--upstream", upstream], /\n/, {
    PITH_HOME: home,
    ...env,
  });
  const [, url] = /^Listening on (http:\/\/127\.0\.0\.1:\d+)\n$/.exec(started.output());
  async function view(content: string) {
    const call = { id: "t", function: { name: "bash", arguments: '{"command":"pytest -v private_argument"}' } };
    const messages = [
      { role: "assistant", tool_calls: [call] },
      { role: "tool", tool_call_id: "t", content },
    ];
    const options = {
      method: "POST",
      headers: { authorization: "Bearer private_key" },
      body: JSON.stringify({ messages }),
    };
    return (await fetch(`${url}/v1/chat/completions`, options)).text();
  }
  return { ...started, url, home, view };
}

const testRun = (name: string) =>
  `==== test session starts ====\n${Array.from({ length: 100 }, (_, n) => `t.py::${name}_${n} PASSED [ 50%]\n`).join("")}`;
const idIn = (view: string) => /pith show (p\d+)/.exec(view)[1];

const PROXY = `PITH_HOME={scratch} "${process.execPath}" "${PITH}" proxy --port {port} --upstream {upstream}`;
const RELAYING = { proxy: PROXY, mayChange: ["toolResults"] };

test("every protocol fixture that needs no translation replays through the command", async () => {
  const folder = here("../../../fixtures/protocol");
  const paths = readdirSync(folder).filter((name) => name !== "upstream");
  const { passed, cases } = await runFixtures(paths, { cwd: folder, ...RELAYING });
  expect(cases.filter(({ status }) => status !== "passed")).toEqual([]);
  expect(passed).toBeGreaterThan(0);
});

test("in a long conversation, each request extends the one before but for rare batches", async () => {
  const messages = [{ role: "user", content: "Look at each report." }];
  const turns = Array.from({ length: 40 }, (_, n) => {
    const content = [{ type: "tool_use", id: `toolu_${n}`, name: "Bash", input: { command: `./report ${n}` } }];
    const request = { body: { model: "claude-sonnet-4-5", max_tokens: 64, messages: [...messages] } };
    const rows = Array.from(
      { length: 60 },
      (_, row) => `${(n * 7919 + row * 104_729).toString(36)} has ${n * row} orders in the ${row.toString(36)} region`,
    );
    const result = { type: "tool_result", tool_use_id: `toolu_${n}`, content: rows.join("\n") };
    messages.push({ role: "assistant", content }, { role: "user", content: [result] });
    const body = { content, stop_reason: "tool_use", usage: { input_tokens: 1, output_tokens: 1 } };
    return { request, response: { type: "json", body } };
  });
  const file = join(scratch(), "long.json");
  const batches = [];
  for (;;) {
    writeFileSync(file, JSON.stringify({ name: "long", turns }));
    const { error } = (await runFixtures([file], { ...RELAYING, timeoutMs: 120_000 })).cases[0];
    if (!error) break;
    expect(error.message).toMatch(/^turn \d+, .*whole:\n.*\[prefix\]$/);
    batches.push(Number(/\d+/.exec(error.message)[0]));
    expect(batches.length).toBeLessThanOrEqual(6);
    turns[batches.at(-1) - 1].mayChange = ["prefix"];
  }
  expect(batches.length).toBeGreaterThan(0);
}, 300_000);

test("follows HTTP_PROXY with the agent that is bundled with it", async () => {
  const { view } = await startProxy("http://model.test", {}, { HTTP_PROXY: (await echoModel()).url });
  expect(await view("unchanged")).toBe("unchanged");
  expect(readFileSync(here("../dist/full.cjs"), "utf8")).not.toMatch(/(?:import|require)\("\w+-proxy-agent"/);
});

test("records a result once, keeps keys and content out of logs and statistics, and ends on SIGTERM", async () => {
  const { view, home, child, output } = await startProxy((await echoModel()).url);
  expect(await view(testRun("private_test"))).toBe(await view(testRun("private_test")));
  child.kill("SIGTERM");
  expect(await once(child, "close")).toEqual([0, null]);
  const records = readFileSync(join(home, "stats", readdirSync(join(home, "stats"))[0]), "utf8");
  const views = records.split("\n").filter((line) => line.includes('"kind":"view"'));
  expect(JSON.parse(views.join("\n"))).toMatchObject({ kind: "view", host: "proxy" });
  expect(records + output()).not.toContain("private");
});

test("statistics count what was retired, and a fetch of it against that", async () => {
  const { url, home } = await startProxy((await echoModel()).url);
  const messages = [];
  let first = "";
  for (let at = 0; at < 40; at++) {
    const call = { id: `t${at}`, function: { name: "bash", arguments: `{"command":"cat part${at}.py"}` } };
    const content = Array.from({ length: 200 }, (_, line) => `rate_${at}_${line} = day * ${line}\n`).join("");
    messages.push({ role: "assistant", tool_calls: [call] }, { role: "tool", tool_call_id: call.id, content });
    first = await (
      await fetch(`${url}/v1/chat/completions`, { method: "POST", body: JSON.stringify({ messages }) })
    ).text();
  }
  const pith = (...args) =>
    spawnSync(process.execPath, [PITH, ...args], { env: { PITH_HOME: home }, encoding: "utf8" }).stdout;
  const total = () => JSON.parse(pith("stats", "--format", "json")).total;
  const before = total();
  expect(before.retirement.rewrites).toBeGreaterThan(0);
  expect(before.retirement.reads).toBeGreaterThan(0);
  expect(pith("show", idIn(first))).toBe(messages[1].content);
  expect(total().net).toBeLessThan(before.net - 1000);
});

test("two proxies on one Redis give the same views and recover each other's originals", async ({ skip }) => {
  skip(!process.env.CI && spawnSync("redis-server", ["--version"]).status !== 0, "redis-server is not installed");
  const [model, spare] = [await echoModel(), await echoModel()];
  spare.close();
  const settings = ["--bind", "127.0.0.1", "--port", String(spare.port), "--save", "", "--dir", scratch()];
  const redis = await start("redis-server", settings, /Ready to accept/);
  const config = { store: { url: `redis://127.0.0.1:${spare.port}` }, stats: false };
  const [east, west] = await Promise.all([startProxy(model.url, config), startProxy(model.url, config)]);

  for (const [writer, reader, original] of [
    [east, west, testRun("east")],
    [west, east, testRun("west")],
  ]) {
    const view = await writer.view(original);
    expect((await runPith(["show", idIn(view)], { home: reader.home })).stdout).toBe(original);
    expect(await reader.view(original)).toBe(view);
    expect(existsSync(join(writer.home, "stats"))).toBe(false);
  }

  redis.child.kill("SIGKILL");
  await once(redis.child, "close");
  expect(await east.view(testRun("later"))).toContain("later_50 PASSED");
  east.child.kill("SIGTERM");
  expect(await once(east.child, "close")).toEqual([0, null]);
});

test("a Claude subscriber is told once that the mod would not touch the login", async () => {
  const model = await echoModel();
  const args = [PITH, "proxy", "--upstream", model.url];
  const { output } = await start(process.execPath, args, /\n/, { PITH_HOME: scratch() });
  const body = JSON.stringify({ messages: [{}, { content: "" }] });
  for (const key of ["sk-ant-api03-dummy", "sk-ant-oat01-dummy", "sk-ant-oat01-dummy"]) {
    await fetch(/http\S+/.exec(output())[0], { method: "POST", body, headers: { authorization: `Bearer ${key}` } });
    if (key.includes("api")) expect(output()).not.toContain("subscription");
  }
  await vi.waitFor(() => expect(output().match(/subscription.*pith install claude-code/g)).toHaveLength(1));
  expect(output()).not.toContain("dummy");
});

test("a run of an agent ends with one line of what was saved", async () => {
  const server = createServer(async (request, response) => {
    const usage = { input_tokens: Math.round(JSON.stringify(await json(request)).length / 4), output_tokens: 5 };
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ usage }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const messages = [
    { role: "assistant", content: [{ type: "tool_use", id: "t", name: "Bash", input: { command: "pytest -v" } }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "t", content: testRun("test") }] },
  ];
  const body = JSON.stringify({ model: "claude-opus-5-6", messages });
  const agent = `fetch(process.env.ANTHROPIC_BASE_URL + "/v1/messages", { method: "POST", body: process.argv[1] })
    .then((reply) => reply.text()).then(() => process.exit(3))`;
  const [home, upstream] = [scratch(), `http://127.0.0.1:${server.address().port}`];
  const run = await runPith(["proxy", "--upstream", upstream, "--", process.execPath, "-e", agent, body], { home });
  expect(run.code).toBe(3);
  expect(run.stderr).toMatch(/^pith: saved about \$0\.\d+ \([1-9]\d\.\d%\): 1 request cost \$.* without Pith\n$/);
  expect((await runPith(["stats"], { home })).stdout).toContain(run.stderr.slice("pith: ".length, -1));
  expect((await runPith(["inspect"], { home })).stdout).toContain(`proxy  ${home}`);
});
