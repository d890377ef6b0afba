import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DiskStore, retrieve } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import { expect, test } from "vitest";
import { notesIn } from "../../src/proxy/index.js";
import { claudeRequest, prompt, source } from "../requests/claude.js";
import { scratch } from "../samples.js";
import { breaksIn, claude, pause, reads } from "./claude-conversation.js";
import { APIS, proxied, send, testRun } from "./loopback.js";

test.each(Object.entries(APIS))(
  "%s: old reads go in a few batches, alike on every instance, and can be fetched",
  async (_, { path, request }) => {
    const reports = [];
    const [steady, fresh] = [
      await proxied(undefined, { onRequest: (report) => reports.push(report) }),
      await proxied(),
    ];
    const bodyAt = (turn) => JSON.stringify(request(reads.slice(0, turn)));
    for (let turn = 1; turn <= 60; turn++) await send(steady.url, bodyAt(turn), { path });
    const sent = steady.seen.map(({ body }) => String(body));
    expect(breaksIn(sent)).toEqual([...reports.keys()].filter((at) => reports[at].batch));
    expect(breaksIn(sent).length).toBeGreaterThan(0);
    expect(breaksIn(sent).length).toBeLessThan(15);
    await send(fresh.url, bodyAt(60), { path });
    expect(String(fresh.seen[0].body)).toBe(sent.at(-1));
    expect(String(await retrieve(fresh.store, /\bp\d{15}\b/.exec(sent.at(-1))[0]))).toBe(source(0));
  },
);

test("after a purge, every id in the request fetches again", async () => {
  const { url, seen, store } = await proxied();
  const body = JSON.stringify(APIS.messages.request([...reads, ["pytest -v", testRun()]]));
  await send(url, body);
  await store.purge();
  await send(url, body);
  expect(String(seen[1].body)).toBe(String(seen[0].body));
  const ids = String(seen[1].body).match(/\bp\d{15}\b/g);
  expect(ids.length).toBeGreaterThan(30);
  expect((await store.list()).map(({ id }) => id).sort()).toEqual(ids.sort());
});

test("a model whose tools cannot fetch gets nothing that it would have to fetch", async () => {
  for (const [name, isFolded] of [
    ["run_tests", false],
    ["Bash", true],
  ]) {
    const { url, seen } = await proxied();
    await send(
      url,
      JSON.stringify({ tools: [{ name }], ...APIS.messages.request([...reads, ["pytest -v", testRun()]]) }),
    );
    expect(/\bp\d{15}\b/.test(seen[0].body)).toBe(isFolded);
  }
});

test("Codex's tools are found in an additional_tools item", async () => {
  const tools = [{ type: "namespace", name: "functions", tools: [{ type: "function", name: "pith_retrieve" }] }];
  const { input } = APIS.responses.request([["pytest -v", testRun()]]);
  const recoveryFor = (has) => (has("pith_retrieve") ? { tool: "pith_retrieve" } : undefined);
  const { url, seen } = await proxied(undefined, { recoveryFor });
  const body = JSON.stringify({ input: [{ type: "additional_tools", role: "developer", tools }, ...input] });
  await send(url, body, { path: "/v1/responses" });
  expect(String(seen[0].body)).toContain("[to expand: pith_retrieve id=");
});

test("Claude: a batch comes as a turn starts, and keeps the thinking before its first change", async () => {
  const { provider, start, work, refusals } = claude();
  await work((await start()).url, 58);
  expect([refusals(), breaksIn(provider.bodies)]).toEqual([0, [15, 30, 45]]);
  const thinks = JSON.parse(provider.bodies[15]).messages.flatMap(({ role, content }) =>
    role === "assistant" ? content[0].type === "thinking" : [],
  );
  expect(thinks).toEqual([true, ...Array(14).fill(false)]);
});

test("Claude: a batch of a tail puts the fourth mark on an earlier request's end, in that request alone", async () => {
  const { provider, start, work } = claude();
  // Instructions stay, and a batch that began before them would have to send them again.
  const calls = (at) =>
    at === 44 ? undefined : ["Read", { file_path: at > 0 && at < 30 ? `skills/${at}.md` : `${at}.py` }, source(at)];
  await work((await start()).url, 47, {}, calls);
  const marked = (at) => JSON.parse(provider.raw[at]).messages.findIndex(({ content }) => content.at(-1).cache_control);
  const at = breaksIn(provider.bodies).at(-1);
  const [now, before] = [at, at - 1].map((one) => JSON.parse(provider.bodies[one]).messages);
  expect(marked(at)).toBeGreaterThan(20);
  expect(marked(at)).toBeLessThan(now.length - 10);
  expect(now.slice(0, marked(at) + 1)).toEqual(before.slice(0, marked(at) + 1));
  // The cache has an entry only where a request once ended with these very bytes.
  expect(provider.bodies).toContain(JSON.stringify({ messages: now.slice(0, marked(at) + 1) }));
  expect(provider.raw[at + 1].split("cache_control")).toHaveLength(4);
});

test.each([
  ["a commit", ["Bash", { command: "git commit -am 'Mend it'" }, "[main 1a2b3c4] Mend it"], [31]],
  ["a completed step", ["TaskUpdate", { taskId: "1", status: "completed" }, "Updated."], [31]],
  ["a commit that failed", ["Bash", { command: "git commit -am x" }, "Exit code 1\nnothing to commit"], []],
])("Claude: within one turn, the batches after %s", async (_, boundary, expected) => {
  const { provider, start, work } = claude();
  await work((await start()).url, 40, {}, (at) =>
    at === 30 ? boundary : ["Bash", { command: reads[at][0] }, reads[at][1]],
  );
  expect(breaksIn(provider.bodies)).toEqual(expected);
});

test("an earlier Claude keeps all its thinking, and may get a batch in the middle of a turn", async () => {
  const { provider, start, work, thoughts } = claude();
  await work((await start()).url, 40, { model: "claude-opus-4-8" }, (at) => [
    "Bash",
    { command: reads[at][0] },
    reads[at][1],
  ]);
  expect(breaksIn(provider.bodies).length).toBeGreaterThan(0);
  expect(thoughts()).toBe(39);
});

test.each([
  ["gpt-6.3-astra", false],
  ["gpt-6.1-sol", true],
])("%s gets a batch in the middle of a turn: %s", async (model, expected) => {
  const { url, seen } = await proxied();
  await send(url, JSON.stringify({ model, ...APIS.responses.request(reads) }), { path: APIS.responses.path });
  expect(seen[0].body.includes("… old")).toBe(expected);
});

test.each([
  ["1h", 30, false],
  ["1h", 61, true],
  ["5m", 6, true],
])("with marks of %s, a batch that would not pay is made after %i minutes: %s", async (ttl, minutes, expected) => {
  const { provider, start, work } = claude();
  const { url } = await start();
  // Instructions stay, and a batch before them would have to send them again.
  const calls = (at) =>
    at === 14 ? undefined : ["Read", { file_path: at === 0 ? "a.py" : `skills/${at}.md` }, source(at)];
  await work(url, 15, { ttl }, calls);
  pause(minutes);
  await work(url, 1, { ttl }, calls);
  expect(provider.bodies.at(-1).includes("… old read of a.py")).toBe(expected);
});

test("a request on the side as a turn ends does not use up the free batch", async () => {
  const { provider, messages, start, work } = claude();
  const { url } = await start();
  const calls = (at) =>
    at === 14 ? undefined : ["Read", { file_path: at === 0 ? "a.py" : `skills/${at}.md` }, source(at)];
  await work(url, 15, {}, calls);
  await send(url, claudeRequest([...messages.slice(0, -1), prompt("Suggest the next prompt.")]));
  pause(10);
  await work(url, 2, {}, calls);
  expect(provider.bodies.slice(-3).map((body) => body.includes("… old"))).toEqual([false, true, true]);
});

test("a new process with another lifetime, model and config sends the same old bytes", async () => {
  const { provider, start, work, refusals } = claude();
  await work((await start()).url, 20);
  const context_management = { edits: [{ type: "clear_tool_uses_20250919" }] };
  await work((await start({ settings: { budget: 200, recovery: { tool: "other" } } })).url, 3, {
    context_management,
    ttl: "1h",
  });
  await work((await start({ settings: { profile: "off" } })).url, 3, { model: "claude-sonnet-5-6" });
  expect([refusals(), breaksIn(provider.bodies)]).toEqual([0, [15]]);
});

test("two processes that get the same request at once send the same bytes", async () => {
  const { provider, messages, start, work } = claude();
  await work((await start()).url, 15);
  const proxies = [await start(), await start({ settings: { recovery: { tool: "other" } } })];
  await Promise.all(proxies.map(({ url }) => send(url, claudeRequest(messages))));
  expect(provider.raw.at(-1)).toContain("… old");
  expect(provider.raw.at(-1)).toBe(provider.raw.at(-2));
});

test("a request that is only counted gets no batch, and leaves no record", async () => {
  const { provider, messages, start, work } = claude();
  const { url } = await start();
  await work(url, 15);
  await send(url, claudeRequest(messages), { path: "/v1/messages/count_tokens" });
  await work(url, 1);
  expect(provider.bodies.slice(-2).map((body) => body.includes("… old"))).toEqual([false, true]);
});

test("the window is known to be full from the replies' counts", async () => {
  const play = async (extra) => {
    const answer = (response, { body }) => {
      const usage = { input_tokens: 5, cache_read_input_tokens: Math.round(body.length / 3) + extra };
      const events = [
        { type: "message_start", message: { usage } },
        { type: "message_delta", usage: { output_tokens: 9 } },
      ];
      response.writeHead(200, { "content-type": "text/event-stream", "content-encoding": "gzip" });
      response.end(gzipSync(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("")));
    };
    const store = new DiskStore({ directory: scratch() });
    const { url, seen } = await proxied(answer, { compactor: createCompactor({ store, contextWindow: 200_000 }) });
    for (let turn = 1; turn <= 20; turn++)
      await send(url, JSON.stringify({ model: "claude-opus-5-5", ...APIS.messages.request(reads.slice(0, turn)) }));
    return seen.at(-1).body.includes("… old");
  };
  expect([await play(0), await play(130_000)]).toEqual([false, true]);
});

test("a request's model and cache marks give its prices", async () => {
  const reports = [];
  const { url } = await proxied(undefined, { onRequest: (report) => reports.push(report) });
  const marked = (ttl) => [{ type: "text", text: "Be brief.", cache_control: { type: "ephemeral", ttl } }];
  const messages = [{ role: "user", content: marked("1h") }];
  for (const fields of [{ system: marked("5m") }, { system: marked("1h") }, { messages }]) {
    await send(url, JSON.stringify({ model: "claude-fable-5-2", messages: [], ...fields }));
  }
  await send(url, JSON.stringify({ messages }), { path: "/v1/messages/count_tokens" });
  expect(reports).toMatchObject([1.25, 2, 2].map((writePrice) => ({ readPrice: 0.025, writePrice })));
});

test("with a store that is lost and cannot be written, digests stay, and their fetches are answered from the history", async () => {
  const { provider, directory, start, work, refusals } = claude();
  const { url } = await start();
  await work(url, 20);
  rmSync(directory, { recursive: true });
  writeFileSync(directory, "");
  const [id] = /\bp\d{15}\b/.exec(provider.bodies.at(-1));
  const lost = `Exit code 1\npith: ${id} is not in the store: it is mistyped, or has expired or been removed`;
  await work(url, 1, {}, () => ["Bash", { command: `pith show ${id} 3-4` }, lost]);
  await work(url, 14, {}, () => ["Bash", { command: "pytest -v" }, testRun("new")]);
  const sent = JSON.parse(provider.bodies.at(-1)).messages;
  expect(sent[42].content[0].content).toMatch(
    /comes from the conversation\]\ndef total_0_1\(cart\):\n {4}return sum\(cart\) \+ 1\n$/,
  );
  expect(sent.at(-1).content[0].content).toBe(testRun("new"));
  expect([refusals(), breaksIn(provider.bodies)]).toEqual([0, [15]]);
});

test.each(["digests", "restraint"])(
  "a conversation that version 0.1 left with %s goes on without a refusal",
  async (name) => {
    const { provider, messages, start, work, refusals } = claude();
    const released = JSON.parse(readFileSync(new URL(`../notes-61a3905/${name}.json`, import.meta.url), "utf8"));
    const folder = join(scratch(), "conversations");
    mkdirSync(folder);
    for (const [file, note] of Object.entries(released.notes)) writeFileSync(join(folder, file), JSON.stringify(note));
    const { url } = await start({ notes: notesIn(folder) });
    // Only the signatures were recorded, since the rest is what `work` makes.
    await work((await proxied((response) => response.end())).url, 20);
    for (const [at, signature] of released.signatures.entries())
      messages[2 * at + 1].content.unshift({ type: "thinking", thinking: "", signature: signature.padEnd(2000, "A") });
    expect(await work(url, 5)).toBe(200);
    expect([refusals(), breaksIn(provider.bodies)]).toEqual([0, []]);
    expect(provider.bodies[0].includes("… old")).toBe(name === "digests");
    await work(url, 15);
    expect(breaksIn(provider.bodies)).toEqual([10]);
  },
);

test("OpenAI's reasoning and Gemini's signed calls come back as they were", async () => {
  const { url, seen } = await proxied();
  const writes = reads.map(([, text], n) => [`cat > src/new${n}.py <<'EOF'\n${text}EOF`, ""]);
  const steps = [...writes, ["git commit -am Add", "[main 1a2b3c4] Add"], ...reads];
  const responses = APIS.responses.request(steps);
  responses.input.splice(1, 0, { type: "reasoning", summary: [], encrypted_content: "sealed" });
  await send(url, JSON.stringify({ model: "gpt-5.5", ...responses }), { path: APIS.responses.path });
  const { input } = JSON.parse(seen[0].body);
  expect(input[1]).toEqual(responses.input[1]);
  expect(JSON.parse(input[2].arguments).cmd).toMatch(/^cat > src\/new0.py <<'EOF'\ndef total_0_0.{1,120}\nEOF$/s);

  const gemini = APIS.gemini.request(steps);
  gemini.contents[1].parts[0].thoughtSignature = "sealed";
  await send(url, JSON.stringify(gemini), { path: APIS.gemini.path });
  const { contents } = JSON.parse(seen[1].body);
  expect(contents[1]).toEqual(gemini.contents[1]);
  expect(contents[3].parts[0].functionCall.args.command.length).toBeLessThan(200);
});

test("a batch takes Codex's bookkeeping off a small result, and leaves its output and exit code", async () => {
  const { url, seen } = await proxied();
  const header =
    "Chunk ID: ad361f\nWall time: 0.0312 seconds\nProcess exited with code 0\nOriginal token count: 5\nOutput:\n";
  const steps = [
    reads[0],
    ["./ready", `${header}ready to go`],
    ...reads.slice(1),
    ["git commit -am Add", "[main 1a2b3c4] Add"],
  ];
  await send(url, JSON.stringify({ model: "gpt-6.3-astra", ...APIS.responses.request(steps) }), {
    path: APIS.responses.path,
  });
  expect(JSON.parse(seen[0].body).input[4].output).toBe("Process exited with code 0\nready to go");
});
