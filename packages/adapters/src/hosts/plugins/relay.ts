/**
 * The plugin for Codex and Gemini CLI, which runs beside the client (see `../stand-in.ts`). It relays the client's
 * requests to the address that they would have gone to, with the edits that `pith serve` gives. It holds no more of Pith
 * than that, so the requests still arrive when Pith is moved, hangs or dies.
 *
 * Its one line of output is for the stand-in's shell: how to start the client. Without it, the client starts as it is.
 */
import { isUtf8 } from "node:buffer";
import { readFileSync, writeFileSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { bypassingLoopback } from "../../proxy/outbound.js";
import { ProxyError } from "../../proxy/proxy-error.js";
import { type Interceptor, type Relay, startRelay } from "../../proxy/relay.js";
import { type RelayedHost, relayedClients } from "../../proxy/relayed-clients.js";
import { watchUsage } from "../../proxy/reply.js";
import type { Launch } from "../../proxy/route.js";
import { quote } from "../../shell-word.js";
import { explain } from "../obstacle.js";
import { RELAY_VARIABLE, retakePlace } from "../stand-in.js";
import { connect } from "./child.js";
import { edited, type Offer, type Pith } from "./exchange.js";
import { installed } from "./installed.js";

/** How often it looks whether the client has ended. */
const WATCH_MS = 250;

const [, file = "", stateFile = "", pid, input, program = "", ...args] = process.argv;
const host = installed().host as RelayedHost;
const client = relayedClients[host];

async function main(): Promise<void> {
  // Whoever ends a stray `node`, or Pith, by its name does not mean the client's connection.
  process.title = `${client.bin} relay`;
  for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT"]) process.on(signal, () => {});
  const pith = connect(undefined);
  const former = readFileSync(stateFile, "utf8");
  const relay = client.talksToModel(args) ? await (former ? listen(pith, JSON.parse(former)) : start(pith)) : print("");
  if (!relay) await pith.close();
  while (isRunning(Number(pid))) await setTimeout(WATCH_MS);
  // Both clients can update themselves.
  retakePlace(client.bin, dirname(file), process.env);
  await pith.close();
}

async function start(pith: Pith): Promise<Relay | undefined> {
  const asked = pith.state();
  try {
    // Pith starts while the client is asked for its login.
    await setTimeout();
    const agent = { command: [program], args, env: process.env, cwd: process.cwd(), hasTerminal: input === "terminal" };
    const route = await client.route(agent);
    const state = await asked;
    if (!state) return tell(`Pith does not start, so ${client.bin} runs without it; run pith install again`);
    if (!state.isOn) return tell("Pith is turned off or cannot read its config; run pith doctor");
    const relay = await listen(pith, { upstream: route.upstream });
    writeFileSync(stateFile, JSON.stringify({ upstream: route.upstream, port: Number(new URL(relay.url).port) }));
    const launch = route.through(relay.url);
    print(shellOf({ ...launch, env: { ...bypassingLoopback(process.env), ...launch.env, [RELAY_VARIABLE]: host } }));
    return relay;
  } catch (error) {
    if (!(error instanceof ProxyError)) throw error;
    await pith.state({ obstacle: error.obstacle });
    return tell(`the history is left as it is, because ${explain(error.obstacle)}`);
  }
}

function listen(pith: Pith, where: { upstream: string; port?: number }): Promise<Relay> {
  return startRelay(where, ({ method, url = "", headers }) => {
    const isPlainJson = !headers["content-encoding"] && headers["content-type"]?.includes("json");
    return method === "POST" && isPlainJson && client.isOwn(headers) ? interceptorOf(pith, url) : undefined;
  });
}

function interceptorOf(pith: Pith, url: string): Interceptor {
  let body = "";
  let offer: Offer | undefined;
  const bytes = (): Buffer | undefined => offer && Buffer.from(edited(body, offer));
  return {
    async request(original) {
      if (!isUtf8(original)) return original;
      body = original.toString();
      offer = await pith.request(url, body);
      return bytes() ?? original;
    },
    async retry(status, message) {
      const next = offer && (await pith.settle(offer, status, message));
      if (next) offer = next;
      return next && bytes();
    },
    response: (reply) => void watchUsage(reply).then((usage) => offer && pith.count(offer, usage)),
  };
}

function shellOf({ env = {}, args: first = [] }: Launch): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${quote(value)}`);
  return `export ${variables.join(" ")}; set -- ${first.map(quote).join(" ")} "$@"`;
}

const print = (line: string): undefined => void writeSync(1, `${line.replaceAll("\n", " ")}\n`);
const tell = (text: string): undefined => print(`printf '%s\\n' ${quote(`pith: ${text}`)} >&2`);

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch {
    return false;
  }
}

main().finally(() => process.exit());
