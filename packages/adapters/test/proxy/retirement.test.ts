import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MemoryStore, retrieve } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkThinking } from "../../../../clients/src/thinking.js";
import { notesIn } from "../../src/proxy/index.js";
import { splice } from "../../src/proxy/json-spans.js";
import { rewriter } from "../../src/proxy/rewrite.js";
import { scratch } from "../samples.js";
import { APIS, proxied, send, testRun } from "./loopback.js";

const source = (n) =>
  Array.from({ length: 150 }, (_, at) => `def total_${n}_${at}(cart):\n    return sum(cart) + ${at}\n`).join("");
const reads = Array.from({ length: 60 }, (_, n) => [`cat src/part${n}.py`, source(n)]);
const breaksIn = (bodies) =>
  [...bodies.keys()].filter((at) => at > 0 && !bodies[at].startsWith(bodies[at - 1].slice(0, -2)));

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
    expect(breaksIn(sent)).toEqual([...reports.keys()].filter((at) => reports[at].rewrittenTokens > 0));
    expect(breaksIn(sent).length).toBeGreaterThan(0);
    expect(breaksIn(sent).length).toBeLessThan(5);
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
  const { url, seen } = await proxied();
  for (const name of ["run_tests", "Bash"]) {
    await send(
      url,
      JSON.stringify({ tools: [{ name }], ...APIS.messages.request([...reads, ["pytest -v", testRun()]]) }),
    );
  }
  expect(seen.map(({ body }) => body.includes("to expand"))).toEqual([false, true]);
});

/** A provider with Claude's rule for thinking, and a client that reads one file a reply in turns of 15. */
function claude() {
  const provider = { refuses: (_body) => false, answers: [], bodies: [] };
  const messages = [{ role: "user", content: [{ type: "text", text: "Fix it." }] }];
  const answer = (response, { body }) => {
    const { signature, fault } = checkThinking(null, JSON.parse(body).messages);
    const status = fault || provider.refuses(String(body)) ? 400 : 200;
    provider.answers.push(status);
    if (status === 200) provider.bodies.push(String(body));
    response.writeHead(status).end(signature);
  };
  let replies = 0;
  async function work(url, count, fields = {}) {
    for (const end = replies + count; replies < end; ) {
      const { status, body } = await send(url, JSON.stringify({ model: "claude-opus-5-5", ...fields, messages }));
      if (status !== 200) return status;
      const thinking = { type: "thinking", thinking: "", signature: String(body) };
      const [command, content] = replies === 1 ? ["pytest -v", testRun()] : reads[replies % 60];
      const id = `t${replies}`;
      const endsTurn = ++replies % 15 === 0;
      messages.push(
        {
          role: "assistant",
          content:
            endsTurn && replies === 30
              ? [thinking]
              : [
                  thinking,
                  endsTurn
                    ? { type: "text", text: "Done." }
                    : { type: "tool_use", id, name: "Bash", input: { command } },
                ],
        },
        {
          role: "user",
          content: [endsTurn ? { type: "text", text: "Go on." } : { type: "tool_result", tool_use_id: id, content }],
        },
      );
    }
    return 200;
  }
  const thoughts = () => provider.bodies.at(-1).split('"signature"').length - 1;
  return { provider, answer, work, thoughts };
}

test("Claude: a batch comes only as a turn starts, and takes the finished turns' thinking along", async () => {
  const { provider, answer, work, thoughts } = claude();
  const { url } = await proxied(answer);
  await work(url, 58);
  expect(provider.answers).toEqual(Array(58).fill(200));
  expect(breaksIn(provider.bodies)).toEqual([15, 30, 45]);
  expect(thoughts()).toBe(12);
});

test("Claude: a full window is relieved in mid-turn, and the request is still accepted", async () => {
  const { provider, answer, work } = claude();
  const { url } = await proxied(answer, { settings: { contextWindow: 40_000 } });
  await work(url, 14);
  expect(provider.answers).toEqual(Array(14).fill(200));
  expect(breaksIn(provider.bodies)).toHaveLength(1);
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

test("a refused batch is sent again without digests, with its thinking, and that lasts beyond the process", async () => {
  const { provider, answer, work, thoughts } = claude();
  const folder = scratch();
  provider.refuses = (body) => body.includes("… old");
  for (const count of [15, 10, 25])
    expect(await work((await proxied(answer, { notes: notesIn(folder) })).url, count)).toBe(200);
  expect(provider.answers.filter((status) => status === 400)).toHaveLength(1);
  expect([breaksIn(provider.bodies), thoughts()]).toEqual([[], 49]);
  expect(readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")))).toEqual([
    { version: 1, accepted: "views", restraint: { exactMessages: 0, messagesWithoutReasoning: 0 } },
  ]);
});

test("a refusal after accepted batches leaves out the thinking that was made behind their digests", async () => {
  const { provider, answer, work, thoughts } = claude();
  const { url } = await proxied(answer);
  await work(url, 20);
  provider.refuses = (body) => body.includes("… old");
  expect(await work(url, 25)).toBe(200);
  expect(provider.answers.filter((status) => status === 400)).toHaveLength(1);
  expect([breaksIn(provider.bodies), thoughts()]).toEqual([[15, 20], 24]);
});

test("a conversation that began without Pith keeps its results and its thinking", async () => {
  const { provider, answer, work, thoughts } = claude();
  const { url, upstream } = await proxied(answer);
  await work(upstream, 20);
  expect(await work(url, 20)).toBe(200);
  expect(provider.answers.filter((status) => status === 400)).toHaveLength(1);
  expect([breaksIn(provider.bodies), thoughts()]).toEqual([[], 39]);
});

test("a request that is refused either way is sent twice, and retirement goes on", async () => {
  const { provider, answer, work } = claude();
  const { url } = await proxied(answer);
  await work(url, 20);
  provider.refuses = () => true;
  expect(await work(url, 1)).toBe(400);
  provider.refuses = () => false;
  await work(url, 15);
  expect(provider.answers.filter((status) => status === 400)).toHaveLength(2);
  expect(breaksIn(provider.bodies)).toEqual([15, 30]);
});

test("OpenAI's reasoning and Gemini's signed calls come back as they were", async () => {
  const { url, seen } = await proxied();
  const writes = reads.map(([, text], n) => [`cat > src/new${n}.py <<'EOF'\n${text}EOF`, ""]);
  const responses = APIS.responses.request([...writes, ...writes]);
  responses.input.splice(1, 0, { type: "reasoning", summary: [], encrypted_content: "sealed" });
  await send(url, JSON.stringify(responses), { path: APIS.responses.path });
  const { input } = JSON.parse(seen[0].body);
  expect(input[1]).toEqual(responses.input[1]);
  expect(JSON.parse(input[2].arguments).cmd).toMatch(/^cat > src\/new0.py <<'EOF'\ndef total_0_0.{1,80}\nEOF$/s);

  const gemini = APIS.gemini.request([...writes, ...writes]);
  gemini.contents[1].parts[0].thoughtSignature = "sealed";
  await send(url, JSON.stringify(gemini), { path: APIS.gemini.path });
  const { contents } = JSON.parse(seen[1].body);
  expect(contents[1]).toEqual(gemini.contents[1]);
  expect(contents[3].parts[0].functionCall.args.command.length).toBeLessThan(200);
});

test("any conversation stays valid for Claude across restarts, keeps its turn's thinking, and can be fetched", async () => {
  const call = fc.tuple(fc.nat(3), fc.nat(20)).map(
    ([kind, n]) =>
      [
        ["Read", { file_path: `part${n}.py` }, source(n)],
        ["Write", { file_path: `part${n}.py`, content: source(n + 50) }, "Written."],
        ["Bash", { command: "pytest -v" }, testRun(`part${n % 2}`, 40)],
        ["Screenshot", {}, [{ type: "image", source: { data: "AAAA" } }]],
      ][kind],
  );
  const reply = fc.record({ calls: fc.array(call, { maxLength: 3 }), thinks: fc.boolean(), restarts: fc.nat(8) });
  let batches = 0;
  const property = fc.asyncProperty(fc.array(reply, { minLength: 10, maxLength: 30, size: "max" }), async (replies) => {
    const store = new MemoryStore();
    const start = () => rewriter({ compactor: createCompactor({ store }) });
    const messages = [{ role: "user", content: [{ type: "text", text: "Fix it." }] }];
    let [rewrite, thoughts, last, sent] = [start(), [], "", { messages }];
    for (const [at, { calls, thinks, restarts }] of replies.entries()) {
      if (restarts === 0) rewrite = start();
      const body = Buffer.from(JSON.stringify({ model: "claude-opus-5", thinking: { type: "adaptive" }, messages }));
      const { edits, report } = await rewrite(body, "/v1/messages");
      const text = String(splice(body, edits));
      sent = JSON.parse(text);
      const { signature, fault } = checkThinking(null, sent.messages);
      expect(fault).toBeUndefined();
      expect(thoughts.filter((thought) => !text.includes(thought))).toEqual([]);
      expect(text.startsWith(last.slice(0, -2))).toBe(report.rewrittenTokens === 0);
      batches += Number(report.rewrittenTokens > 0);
      last = text;
      thoughts = calls.length === 0 ? [] : [...thoughts, ...(thinks ? [signature] : [])];
      const uses = calls.map(([name, input], n) => ({ type: "tool_use", id: `t${at}_${n}`, name, input }));
      const results = calls.map(([, , content], n) => ({ type: "tool_result", tool_use_id: uses[n].id, content }));
      messages.push(
        {
          role: "assistant",
          content: [...(thinks ? [{ type: "thinking", signature }] : []), { type: "text", text: "So." }, ...uses],
        },
        { role: "user", content: calls.length > 0 ? results : [{ type: "text", text: "Go on." }] },
      );
    }
    const ofType = (list, type) => list.flatMap(({ content }) => content).filter((block) => block.type === type);
    for (const [at, { content }] of ofType(sent.messages, "tool_result").entries()) {
      const [own, { input }] = [ofType(messages, "tool_result")[at].content, ofType(messages, "tool_use")[at]];
      const id = /\bp\d{15}\b/.exec(content)?.[0];
      if (id) expect(String(await retrieve(store, id))).toBe(input.content ?? own);
      else expect([content, ofType(sent.messages, "tool_use")[at].input]).toEqual([own, input]);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: Math.ceil(Number(process.env.PITH_FUZZ_RUNS ?? 150) / 10) });
  expect(batches).toBeGreaterThan(3);
});
