/**
 * What the proxy adds to a request of 1 MB whose old results it has seen, and its memory over waves of 200 concurrent
 * streams. The proxy is this file again, in a process of its own, so that the memory is its alone.
 */
import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { startProxy } from "@pith/adapters/proxy";
import { MemoryStore } from "@pith/ccr-cache";
import { createCompactor, originalOf } from "@pith/router-policy";
import { measure } from "mitata";
import { corpusInputs } from "./inputs.js";
import { recordFigures } from "./ledger.js";

const MB = 1 << 20;
const SAMPLES = 200;
const STREAMS = 200;
const WAVES = 8;
const EVENTS = 50;
const EVENT = `event: content_block_delta\ndata: {"type":"content_block_delta","delta":{"text":"${"word ".repeat(20)}"}}\n\n`;

async function serveAsProxy(upstream: string): Promise<void> {
  const { url } = await startProxy({ upstream, compactor: createCompactor({ store: new MemoryStore() }) });
  process.on("disconnect", () => process.exit());
  process.on("message", async (what) => {
    const { user, system } = process.cpuUsage();
    if (what === "cpu") return void process.send!((user + system) / 1000);
    // Buffers are freed a moment after the collection that finds them.
    gc!();
    await sleep(50);
    gc!();
    const { heapUsed, external } = process.memoryUsage();
    process.send!(heapUsed + external);
  });
  process.send!(url);
}

/** A history of real tool outputs, each cut to `longest` characters. */
function historyOf(bytes: number, longest: number): { body: Buffer; results: number } {
  const inputs = corpusInputs();
  const messages: object[] = [{ role: "user", content: "Fix the build." }];
  for (let turn = 0, size = 0; size < bytes; turn++) {
    const input = inputs[turn % inputs.length]!;
    const call = { type: "tool_use", id: `toolu_${turn}`, name: "Bash", input: { command: input.command } };
    const result = { type: "tool_result", tool_use_id: call.id, content: originalOf(input).slice(0, longest) };
    messages.push({ role: "assistant", content: [call] }, { role: "user", content: [result] });
    size += JSON.stringify([call, result]).length;
  }
  return {
    body: Buffer.from(JSON.stringify({ model: "m", max_tokens: 1024, messages })),
    results: messages.length >> 1,
  };
}

async function post(url: string, body: Buffer): Promise<string> {
  const [response] = await once(request(url, { method: "POST" }).end(body), "response");
  if (response.statusCode !== 200) throw new Error(`status ${response.statusCode}`);
  return text(response);
}

async function benchmark(): Promise<void> {
  const held: ServerResponse[] = [];
  const server = createServer((incoming, response) => {
    incoming.resume().on("end", () => (incoming.url!.endsWith("?hold") ? held.push(response) : response.end("{}")));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const upstream = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const child = fork(fileURLToPath(import.meta.url), [upstream], { execArgv: [...process.execArgv, "--expose-gc"] });
  const [proxy] = await once(child, "message");
  const ask = async (what: "cpu" | "memory"): Promise<number> => {
    child.send(what);
    return (await once(child, "message"))[0];
  };
  const memory = async (): Promise<string> => ((await ask("memory")) / MB).toFixed(1);

  // The first is the longest result that Claude Code passes on. The second makes a history of many short ones.
  for (const longest of [30_000, 1000]) {
    const { body, results } = historyOf(MB, longest);
    const send = (base: string): Promise<string> => post(`${base}/v1/messages`, body);
    const median = async (base: string): Promise<number> =>
      (await measure(() => send(base), { min_samples: SAMPLES })).p50 / 1e6;
    const cpuOf = async (requests: number): Promise<string> => {
      const before = await ask("cpu");
      for (let sent = 0; sent < requests; sent++) await send(proxy);
      return (((await ask("cpu")) - before) / requests).toFixed(1);
    };
    const first = await cpuOf(1);
    const [direct, through] = [await median(upstream), await median(proxy)];
    await recordFigures(`proxy/${results}-results`, { addedMilliseconds: through - direct });
    console.log(`A request of ${(body.length / MB).toFixed(2)} MB with ${results} results, in ms:`);
    console.log(`  median direct ${direct.toFixed(1)}, through the proxy ${through.toFixed(1)}`);
    console.log(`  added ${(through - direct).toFixed(1)}, which is ${(through / direct - 1).toFixed(1)} times direct`);
    console.log(`  the proxy's CPU time ${await cpuOf(SAMPLES)}, and ${first} when every result is new`);
  }

  console.log(`${STREAMS} concurrent streams of ${EVENTS} events, the proxy's live memory in MB:`);
  const small = historyOf(MB / 10, 30_000).body;
  for (let wave = 1; wave <= WAVES; wave++) {
    const streams = Promise.all(Array.from({ length: STREAMS }, () => post(`${proxy}/v1/messages?hold`, small)));
    while (held.length < STREAMS) await sleep(5);
    for (let event = 0; event < EVENTS; event++) {
      for (const response of held) response.write(EVENT);
      await sleep(1);
    }
    const whileOpen = await memory();
    for (const response of held.splice(0)) response.end();
    if ((await streams).some((body) => body !== EVENT.repeat(EVENTS))) throw new Error("a stream was changed");
    console.log(`  wave ${wave}: ${whileOpen} while open, ${await memory()} after`);
  }
  child.disconnect();
  server.close().closeAllConnections();
}

await (process.send ? serveAsProxy(process.argv[2]!) : benchmark());
