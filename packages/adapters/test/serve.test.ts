import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { openPith } from "@pith/router-policy/setup";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { register } from "../src/hosts/plugins/claude-code.js";
import { serveHost } from "../src/serve/index.js";
import { APIS, testRun } from "./proxy/loopback.js";
import { rewriter } from "./requests/rewriter.js";
import { scratch } from "./samples.js";

const URL = "https://api.example.com/v1/messages?beta=true";
const tools = [{ name: "Bash" }, { name: "mcp__pith__show" }];
const bodyOf = (steps) => JSON.stringify({ ...APIS.messages.request(steps), tools });

/** The installed mod on a host that is all here: `pith serve` runs in this process, and timers fire when told to. */
async function modOnHost(config = {}) {
  const home = scratch();
  writeFileSync(join(home, "config.json"), JSON.stringify(config));
  const context = { env: { PITH_HOME: home }, cwd: home };
  const host = { children: [], timers: [], sent: 0, hangs: false, status: undefined, env: {} };
  const $ = {
    process: {
      async open() {
        const [input, output] = [new PassThrough(), new PassThrough().setEncoding("utf8")];
        if (!host.hangs) serveHost("claude-code", context, input, output).then(() => output.end());
        return { token: host.children.push({ input, pieces: output[Symbol.asyncIterator]() }) - 1 };
      },
      async send({ token, text }) {
        if (host.children[token].input.writableEnded) throw new Error("closed");
        host.sent += text.length;
        host.children[token].input.write(text);
      },
      async read({ token }) {
        const { done, value } = await host.children[token].pieces.next();
        return done ? { exit: { code: 0 } } : { stream: "stdout", text: value };
      },
      close: async ({ token }) => host.children[token].input.end(),
    },
    env: {
      get: async (name) => host.env[name],
      set: async (name, value) => Object.assign(host.env, { [name]: value }),
    },
    tool: { register() {} },
    clock: { after: (_, fire) => host.timers.push(fire) },
    ui: { status: (text) => Object.assign(host, { status: text }) },
  };
  vi.stubGlobal("INSTALLED", { serve: "pith serve", hook: "pith hook" });
  const hooks = {};
  register((name, ...rest) => Object.assign(hooks, { [name]: rest.at(-1) }));
  async function request(body, headers = {}) {
    let sent: string;
    const next = async (event) => {
      sent = event.init.body;
      return { value: { status: 200 } };
    };
    await hooks["http.fetch"](
      $,
      { url: URL, init: { body, headers } },
      Object.assign(next, { origin: { plugin: "engine" } }),
    );
    return sent;
  }
  return {
    host,
    request,
    context,
    start: () => hooks["session.start"]($, {}, async () => {}),
    call: (event, result?) => hooks["tool.call"]($, event, async () => result),
    fail: (event) => hooks["classic.PostToolUseFailure"]($, event, async () => {}),
    settings: (value, event = {}, plugin = "engine") =>
      hooks["settings.read"](
        $,
        event,
        Object.assign(async () => ({ value }), { origin: { plugin } }),
      ),
    $,
    append: (event) => hooks["session.append"]($, event, async (sent) => sent),
  };
}

test("whatever came before, the mod sends what the proxy would", async () => {
  const { request, context } = await modOnHost();
  const rewrite = rewriter(await openPith({ ...context, env: { PITH_HOME: scratch() } }));
  const output = fc.constantFrom("ok 🌍", "ok 🌎", "ok 𝌍", testRun("é", 30), testRun("🌍", 30));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom("pytest -v", "cat a.py"), output), { maxLength: 4 }),
      async (steps) => {
        const body = Buffer.from(bodyOf(steps));
        const { text } = await rewrite(body, URL, { recoveryFor: () => ({ tool: "mcp__pith__show" }) });
        expect(await request(String(body))).toBe(text);
      },
    ),
    { seed: 3, numRuns: Number(process.env.PITH_FUZZ_RUNS ?? 300) },
  );
});

test("only what is new in a request crosses the pipe, the status line tells the saving, and the tool fetches", async () => {
  const { host, request, call } = await modOnHost();
  const steps = Array.from({ length: 20 }, (_, at) => ["pytest -v", testRun(`part${at}`)]);
  await request(bodyOf(steps));
  host.sent = 0;
  const sent = await request(bodyOf([...steps, ["ls", "a.py"]]));
  expect(host.sent).toBeLessThan(1000);
  expect(host.status).toMatch(/^saving \d+k tokens a request, \d+% of the history$/);
  const fetch = (args) => call({ tool: "mcp__pith__show", ...args });
  expect((await fetch({ id: /id=(p\d+)/.exec(sent)[1], range: "3" })).result).toContain("test_part0.py::test_total_0 ");
  expect((await fetch({ id: "p1" })).result).toContain("not an id");
});

test("a body keeps its padding and its line breaks, and is edited all the same", async () => {
  const { host, request } = await modOnHost();
  const body = bodyOf([["pytest -v", testRun()]]);
  const edited = await request(body);
  expect(edited).toContain("to expand");
  host.sent = 0;
  for (const padding of ["\n \t\t  \t", `\n${"\t ".repeat(200)}`])
    expect(await request(body + padding)).toBe(edited + padding);
  expect(host.sent).toBeLessThan(400);
  const indented = (json) => JSON.stringify(JSON.parse(json), null, 2);
  expect(await request(indented(body))).toBe(indented(edited));
});

/** Makes a request while Pith hangs. */
async function stalled({ host, request }, body) {
  host.hangs = true;
  host.children.at(-1)?.input.end();
  const clock = vi.spyOn(Date, "now");
  const ticks = setInterval(() => {
    clock.mockReturnValue(Date.now() + 2000);
    host.timers.shift()?.();
  }, 20);
  const sent = await request(body);
  clearInterval(ticks);
  clock.mockRestore();
  host.hangs = false;
  return sent;
}

test("a Pith that has died is started again", async () => {
  const { host, request } = await modOnHost();
  const body = bodyOf([["pytest -v", testRun()]]);
  const edited = await request(body);
  expect(edited).not.toBe(body);
  host.children.at(-1).input.end();
  expect(await request(body)).toBe(edited);
});

test("while Pith hangs, the last edits go again and new results as they came, and so they stay", async () => {
  const mod = await modOnHost();
  const steps = ["a", "b", "c"].map((name) => ["pytest -v", testRun(name)]);
  const resultsOf = (sent) => JSON.parse(sent).messages.flatMap(({ content }) => content[0].content ?? []);
  const [view] = resultsOf(await mod.request(bodyOf(steps.slice(0, 1))));
  const other = bodyOf([["pytest -v tests", testRun("a")]]).replace("Fix it.", "Look around.");
  expect(await stalled(mod, other)).toBe(other);

  const moved = JSON.stringify({ system: "A prompt that was not there.", ...JSON.parse(bodyOf(steps.slice(0, 2))) });
  expect(resultsOf(await stalled(mod, moved))).toEqual([view, testRun("b")]);
  expect(mod.host.status).toMatch(/^does not answer/);
  expect(resultsOf(await mod.request(bodyOf(steps)))).toEqual([
    view,
    testRun("b"),
    expect.stringContaining("to expand"),
  ]);
});

test("the mod takes only its own hook out of the settings, and only where it can do that hook's work", async () => {
  const settingsWith = (...commands) => ({
    model: "opus",
    hooks: { Stop: [], PostToolUse: [{ matcher: "Bash", hooks: commands.map((command) => ({ command })) }] },
  });
  const both = settingsWith("./lint", "pith hook");
  const { settings } = await modOnHost();
  expect((await settings(both)).value).toEqual(settingsWith("./lint"));
  expect((await settings(both, { source: "user" })).value).toBe(both);
  expect((await settings(both, {}, "another-mod")).value).toBe(both);

  const older = await modOnHost();
  older.$.process.open = undefined;
  expect((await older.settings(both)).value).toBe(both);
});

test.each(['{"kind":"show"}\t{"id":"p1"}', '{"kind":"sh'])(
  "a message that breaks off is not answered: %s",
  async (cut) => {
    const home = scratch();
    const output = new PassThrough();
    await serveHost("claude-code", { env: { PITH_HOME: home }, cwd: home }, new PassThrough().end(cut), output);
    expect(output.read()).toBeNull();
  },
);

test("a signed request is left alone, and an agent that cannot fetch gets no folds", async () => {
  const { request } = await modOnHost();
  const body = bodyOf([["pytest -v", testRun()]]);
  expect(await request(body, { "x-amz-date": "20270101T000000Z" })).toBe(body);
  const anew = async (sent) => (await modOnHost()).request(sent);
  expect(await anew(body.replace(',{"name":"mcp__pith__show"}', ""))).toContain("to expand: pith show");
  expect(await anew(body.replace(JSON.stringify(tools), '[{"name":"Read"}]'))).not.toContain("to expand");
});

test.each([
  [{}, false],
  [{ thread: { type: "continue", previous_message_id: "msg_1" } }, true],
])("after a request with %j, whether a result is folded as it arrives: %s", async (fields, isFolded) => {
  const { host, request, fail, append } = await modOnHost();
  await request(JSON.stringify({ ...JSON.parse(bodyOf([])), ...fields }));
  // The host also makes small requests on the side, which are never in a thread.
  await request(JSON.stringify({ messages: [{ role: "user", content: "Give this a title." }] }));
  const text = `Exit code 1\n${testRun("cart", 100)}`;
  await fail({ tool_name: "Bash", tool_input: { command: "pytest -v" }, tool_use_id: "a", error: text });
  const { message } = await append({
    message: { content: [{ type: "tool_result", tool_use_id: "a", content: text }] },
  });
  expect(message.content[0].content.includes("[to expand")).toBe(isFolded);
  expect(/^new results only, because .* message thread/.test(host.status)).toBe(isFolded);
});

test.each([
  ["Pith retires", {}, {}, "0"],
  ["the user has chosen", {}, { CLAUDE_CODE_TETHER_LIVE: "1" }, "1"],
  ["retirement is off", { retireOldResults: false }, {}, undefined],
  ["the profile is light", { profile: "light" }, {}, undefined],
])("the switch for message threads, where %s", async (_, config, env, expected) => {
  const { host, settings, start } = await modOnHost(config);
  Object.assign(host.env, env);
  await settings({});
  await start();
  expect([host.env.CLAUDE_CODE_TETHER_LIVE, host.status]).toEqual([expected, undefined]);
});

test("behind an organisation's guard, threads stay on and the status line says what is lost", async () => {
  const { host, start, call } = await modOnHost();
  await start();
  await call({ tool: "Bash", command: "ls" }, { text: "a.py" });
  expect([host.env, host.status]).toEqual([{}, expect.stringMatching(/^new results only, because .* organisation/)]);
});

test("the status line says that Pith is off, or does not answer", async () => {
  const off = await modOnHost({ profile: "off" });
  await off.start();
  expect(off.host.status).toMatch(/^doing nothing/);
  const gone = await modOnHost();
  gone.$.process.read = async () => ({ exit: { code: 127 } });
  await gone.start();
  expect(gone.host.status).toMatch(/^does not answer/);
});
