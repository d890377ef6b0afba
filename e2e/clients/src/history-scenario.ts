/**
 * A long piece of work in one client, with default settings: five turns of the user, each in a resumed session. The
 * user has run `pith install` and starts the client by its plain name.
 */
import assert from "node:assert/strict";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { type Client, type ClientName, clients } from "./clients.js";
import type { ToolResult } from "./dialects.js";
import { FOOTER, fetchCall } from "./fetch.js";
import { type Login, withDefaultModel } from "./logins.js";
import { createMachine, PITH, serversOf, writeFiles } from "./machine.js";
import { type Exchange, type Step, SUBAGENT_PROMPT, startModel } from "./model.js";
import { range, sourceOf } from "./modules.js";
import { type Outcome, outcomesOf } from "./outcome.js";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const TURNS = 4;
const READS_A_TURN = 12;

const REPORT = range(40)
  .map(
    (at) =>
      `ledger ${(at * 7919).toString(36)} holds ${at ** 3} orders from ${"depot-".repeat(1 + (at % 3))}${String.fromCharCode(97 + (at % 26))}\n`,
  )
  .join("");
const OLD_LINE = "export function priceRule0x5(cart) {";

function scriptFor(client: Client, project: () => string, killServer: () => void): { main: Step[]; subagent: Step[] } {
  const file = (module: number): string => join(project(), `src/rules${module}.js`);
  const read =
    (module: number): Step =>
    () =>
      client.read(file(module));
  const report = client.shell(`${process.execPath} report.mjs`);
  const turns = range(TURNS).flatMap((turn): Step[] => [
    () => client.write(join(project(), `src/new${turn}.js`), sourceOf(100 + turn)),
    ...range(READS_A_TURN).map((at) => read(turn * READS_A_TURN + at)),
    report,
    () => {
      if (turn === 2) killServer();
      return report;
    },
    undefined,
  ]);
  const fetch =
    (kind: string, part: { range?: string; grep?: string }): Step =>
    (results) => {
      // One footer of a batch says how to fetch. A retired call's id comes last in its result.
      const how = results.map(({ text }) => text.replaceAll("\\n", "\n")).find((text) => FOOTER.test(text)) ?? "";
      const id =
        results
          .find(({ text }) => text.includes(kind))
          ?.text.match(/p\d{15}/g)
          ?.at(-1) ?? "";
      return fetchCall(client, how.replace(/p\d{15}/g, id), part) ?? client.shell("echo no footer");
    };
  const last: Step[] = [
    fetch("… old read of rules0.js", { range: "10-24" }),
    fetch("… old call", { grep: "x34" }),
    () => client.edit(file(0), OLD_LINE, "export function renamedRule(cart) {"),
    ...(client.delegate ? [client.delegate(SUBAGENT_PROMPT)] : []),
  ];
  return { main: [...turns, ...last], subagent: [...range(TURNS * READS_A_TURN).map(read), report, report] };
}

const isDigest = ({ text }: ToolResult): boolean => text.includes("… old ");
const digestsIn = ({ results }: Exchange): number => results.filter(isDigest).length;

/** The requests that do not begin with the bytes of the one before. */
function breaksIn(exchanges: readonly Exchange[]): number[] {
  const texts = exchanges.map(({ messages }) => JSON.stringify(messages));
  return range(texts.length).filter((at) => at > 0 && !texts[at]!.startsWith(texts[at - 1]!.slice(0, -1)));
}

export interface HistorySetup {
  /** The model refuses any request that holds a digest. */
  refusing?: boolean;
  /** That ends one of the sessions. */
  stops?: boolean;
  /** Without one, the client is given the model's address as a base URL. */
  login?: Login;
}

export async function runHistoryScenario(
  name: ClientName,
  { refusing = false, stops = false, login }: HistorySetup = {},
): Promise<Outcome[]> {
  const client: Client = login ? withDefaultModel(name, login) : clients[name];
  let killed = 0;
  const killServer = (): void => {
    // A request that loses its relay is sent again.
    for (const pid of killed > 0 ? [] : serversOf(machine)) killed += Number(process.kill(pid, "SIGKILL"));
  };
  const script = scriptFor(client, () => machine.project, killServer);
  const refuses = (body: string): boolean => refusing && body.includes("… old ");
  const model = await startModel(refusing ? script.main.slice(0, script.main.lastIndexOf(undefined)) : script.main, {
    thinks: true,
    counts: true,
    subagent: script.subagent,
    refuses,
    account: login,
  });
  const machine = createMachine(name, login ?? { url: model.url, works: true });
  return outcomesOf({ model, machines: [machine] }, async (check) => {
    cpSync(here("../project"), machine.project, { recursive: true });
    writeFiles(machine.project, {
      ...Object.fromEntries(range(TURNS * READS_A_TURN).map((module) => [`src/rules${module}.js`, sourceOf(module)])),
      "report.mjs": `process.stdout.write(${JSON.stringify(REPORT)});\n`,
    });
    const { hasPlugin, host = name } = client;
    symlinkSync(PITH, join(machine.bin, "pith"));
    // As in the README, with the answer that the user gives at a terminal.
    const installed = await machine.exec(["pith", "install", "--yes"]);
    assert.equal(installed.status, 0, installed.output);
    for (const turn of range(TURNS + 1)) {
      // A sub-agent has one turn, so only a full window brings it a batch.
      if (hasPlugin && !refusing && turn === TURNS)
        writeFiles(machine.home, { ".config/pith/config.json": '{"contextWindow":80000}' });
      const { status, output } = await machine.runClient([], turn === 0 ? client.args : client.resumeArgs);
      assert.ok(status === 0 || (stops && model.exchanges.at(-1)!.refusal), output.slice(-2000));
    }

    const accepted = model.exchanges.filter(({ refusal }) => !refusal);
    const main = accepted
      .filter(({ isSubagent }) => !isSubagent)
      // The request that lost its relay came twice.
      .filter((exchange, at, all) => hasPlugin || !isDeepStrictEqual(exchange.messages, all[at - 1]?.messages));
    const refusals = model.exchanges.flatMap(({ refusal }) => refusal ?? []);
    if (process.env.PITH_CLIENTS_VERBOSE)
      console.log(
        main.at(-1)!.results.map(({ text }) => text.slice(0, 400)),
        refusals,
      );
    if (refusing) {
      return check("two batches are refused, and no more are tried, in later sessions too", () => {
        assert.equal(refusals.length, 2, refusals.join("\n"));
        // Where each refusal ends a session, three of the five are left.
        assert.ok(main.length > (stops ? 45 : 60), `only ${main.length} requests`);
        assert.deepEqual(breaksIn(main), []);
      });
    }

    const [fetched, fetchedCall, edit] = model.results.slice(TURNS * (READS_A_TURN + 3));
    const checks: Record<string, () => unknown> = {
      "every step runs, and no request is refused"() {
        assert.deepEqual(refusals, []);
        assert.equal(main.length, script.main.length + 1);
        return `${main.length} requests in ${TURNS + 1} sessions`;
      },
      "the context shrinks"() {
        const whole = JSON.stringify(model.results).length;
        const last = JSON.stringify(main.at(-1)!.results).length;
        assert.ok(last < whole / 2, `${last} of ${whole} characters`);
        return `${whole} characters of results, ${last} in the last request`;
      },
      "requests between batches extend each other byte for byte"() {
        const batches = range(main.length).filter((at) => at > 0 && digestsIn(main[at]!) > digestsIn(main[at - 1]!));
        assert.deepEqual(breaksIn(main), batches);
        // A batch pays sooner where the cache charges nothing for a write and no reasoning is lost.
        const most = main.length / (/"model":"(?:claude|gpt-6)/.test(model.requests[0]!) ? 8 : 4);
        assert.ok(batches.length > 0 && batches.length <= most, `${batches.length} batches`);
        return `batches at ${batches.join(", ")}`;
      },
      "the reasoning of a turn in progress is kept"() {
        if (!model.requests[0]!.includes('"model":"claude')) return "not Claude";
        for (const [at, { messages }] of main.entries()) {
          const ofTurn = messages
            .filter(({ role }) => role === "assistant")
            .slice(script.main.lastIndexOf(undefined, at - 1) + 1);
          assert.ok(
            ofTurn.every(({ content }) => content[0].type === "thinking"),
            `request ${at}`,
          );
        }
        return undefined;
      },
      "a repeated run is folded": () => assert.match(model.results[READS_A_TURN + 2]!.text, /… same as last/),
      "a part of a retired read is fetched"() {
        assert.ok(isDigest(main.at(-1)!.results[1]!), "it was not retired");
        assert.ok(
          fetched!.text.includes(OLD_LINE) && !fetched!.text.includes("priceRule0x30"),
          fetched!.text.slice(0, 300),
        );
      },
      "a part of a retired call is fetched"() {
        const [file] = /priceRule10\d(?=x34)/.exec(fetchedCall!.text) ?? assert.fail(fetchedCall!.text.slice(0, 300));
        assert.ok(!JSON.stringify(main.at(-1)!.messages).includes(`${file}x20(cart)`), "it was not retired");
      },
      "an edit of a retired file works"() {
        assert.match(readFileSync(join(machine.project, "src/rules0.js"), "utf8"), /renamedRule/, edit!.text);
      },
      ...(login && {
        [`every request goes to ${login.host}`]() {
          assert.deepEqual([...new Set(accepted.map(({ host }) => host))], [login.host]);
          // pi shows its extensions the whole request, and starts a new thread when old text has changed.
          assert.ok(name === "pi" || !accepted.some(({ isThread }) => isThread), "some were in a thread");
          return /"model":"([^"]+)"/.exec(model.requests[0]!)?.[1];
        },
      }),
      async "install and doctor say so, and the statistics show it"() {
        const doctor = await machine.exec(["pith", "doctor", host]);
        for (const { output } of [installed, doctor])
          assert.ok(output.endsWith(`${host}: history and new results\n`), output);
        assert.equal(doctor.status, 0, doctor.output);
        const { hosts } = JSON.parse((await machine.exec(["pith", "stats", "--format", "json"])).output);
        assert.ok(
          hosts.some(({ name }: { name: string }) => name === host),
          JSON.stringify(hosts),
        );
      },
      "a Pith that is killed is started again": () => assert.equal(killed, hasPlugin ? 1 : 2),
      async "no Pith outlives its agent"() {
        // It ends once it has read the end of its input.
        for (let tries = 0; tries < 50 && serversOf(machine).length > 0; tries++) await setTimeout(100);
        assert.deepEqual(serversOf(machine), []);
      },
      ...(client.delegate && {
        "a sub-agent's history is folded and retired too"() {
          const own = accepted.filter(({ isSubagent }) => isSubagent);
          assert.equal(own.length, script.subagent.length + 1);
          assert.ok(digestsIn(own.at(-1)!) > 0, "nothing was retired");
          assert.match(own.at(-1)!.results.at(-1)!.text, /… same as last/);
        },
      }),
    };
    for (const [title, run] of Object.entries(checks)) await check(title, run);
  });
}
