/**
 * The same long piece of work twice, on a machine with Pith and on one without. With Pith the model also fetches a retired
 * text and reads a retired file again, as it would not have had to otherwise. Once, the provider loses its cache.
 */
import assert from "node:assert/strict";
import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { Client, ClientName } from "./clients.js";
import type { Json } from "./dialects.js";
import { fetchCall } from "./fetch.js";
import { type Login, withDefaultModel } from "./logins.js";
import { createMachine, type Machine, PITH, writeFiles } from "./machine.js";
import { Meter } from "./meter.js";
import { type Exchange, type Step, startModel } from "./model.js";
import { type Outcome, outcomesOf } from "./outcome.js";

const TURNS = 6;
const READS_A_TURN = 10;
/** The points of the bill by which the statistics may be off. */
const TOLERANCE = 3;

const range = (count: number): number[] => [...Array(count).keys()];
const lines = (count: number, line: (at: number) => string): string => `${range(count).map(line).join("\n")}\n`;

const sourceOf = (module: number): string =>
  lines(
    20 + ((module * 7) % 30),
    (at) =>
      `/** The fee in zone ${at}, "rounded" to cents. */\nexport const fee${module}In${at} = (parcel) => round(parcel.weight * ${module}.${at});`,
  );
const TEST_RUN = `${lines(150, (at) => `tests/test_fees.py::test_zone_${at} PASSED`)}150 passed in 1.20s\n`;

function scriptFor(client: Client, project: () => string, hasPith: boolean, meter: Meter): Step[] {
  const read = (module: number) => () => client.read(join(project(), `src/fees${module}.js`));
  const recoveries: Step[] = [
    ([first]) =>
      fetchCall(client, first!.text.replace(/^\[(.*p\d+)\]$/m, "[to expand: $1]"), { range: "1-30" }) ?? read(0)(),
    // Claude Code's own tool would answer that the file has not changed.
    client.shell("cat src/fees1.js"),
  ];
  return range(TURNS).flatMap((turn): Step[] => [
    ...range(READS_A_TURN).map((at) => read(turn * READS_A_TURN + at)),
    ...(hasPith && turn === TURNS - 1 ? recoveries : []),
    () => client.write(join(project(), `src/new${turn}.js`), sourceOf(100 + turn)),
    () => {
      if (turn === 3) meter.evict();
      return client.shell("./pytest -v");
    },
    undefined,
  ]);
}

/** Adds its machine to `machines`, for the caller to remove. */
async function work(login: Login, hasPith: boolean, machines: Machine[]) {
  const client: Client = withDefaultModel(login.client, login);
  const meter = new Meter();
  const script = scriptFor(client, () => machine.project, hasPith, meter);
  const model = await startModel(script, { thinks: true, account: login, meter });
  const machine = createMachine(login.client, login);
  machines.push(machine);
  try {
    const modules = range(TURNS * READS_A_TURN).map((module) => [`src/fees${module}.js`, sourceOf(module)]);
    writeFiles(machine.project, { ...Object.fromEntries(modules), "tests.log": TEST_RUN });
    writeFiles(machine.project, { pytest: "#!/bin/sh\ncat tests.log\n" }, 0o755);
    symlinkSync(PITH, join(machine.bin, "pith"));
    const pith = async (...args: string[]): Promise<string> => {
      const { status, output } = await machine.exec(["pith", ...args]);
      assert.equal(status, 0, output);
      return output;
    };
    if (hasPith) await pith("install", "--yes");
    for (const turn of range(TURNS)) {
      const { status, output } = await machine.runClient([], turn === 0 ? client.args : client.resumeArgs);
      assert.equal(status, 0, output.slice(-2000));
    }
    assert.equal(meter.requests, script.length);
    const json = async (...args: string[]): Promise<Json> => JSON.parse(await pith(...args, "--format", "json"));
    return { meter, machine, exchanges: model.exchanges, pith, json };
  } finally {
    await model.close();
  }
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The text of each of a request's results. Codex puts a header before it. */
function textsIn({ messages }: Exchange): string[] {
  const outputs = messages.flatMap(
    ({ output, content }) =>
      output ??
      (Array.isArray(content) ? content.flatMap((block) => (block.type === "tool_result" ? block.content : [])) : []),
  );
  return outputs
    .map((part: Json) => part.text ?? part)
    .filter((text) => !/^Script completed\n.*\nOutput:\n$/.test(text));
}

export async function runBillScenario(name: ClientName, { login }: { login: Login }): Promise<Outcome[]> {
  const machines: Machine[] = [];
  return outcomesOf({ machines }, async (check) => {
    const plain = await work(login, false, machines);
    const { meter, machine, exchanges, pith, json } = await work(login, true, machines);
    const truth = 1 - meter.dollars / plain.meter.dollars;
    const { bill } = await json("stats");
    if (process.env.PITH_CLIENTS_VERBOSE)
      for (const args of [["stats"], ["replay"], ["inspect"], ["inspect", "last", "--no-originals"]])
        console.log(await pith(...args));

    const checks: Record<string, () => unknown> = {
      "stats has every request, and what was paid"() {
        assert.deepEqual([bill.total.requests, bill.withoutUsage], [meter.requests, 0]);
        assert.ok(
          Math.abs(bill.total.dollars / meter.dollars - 1) < 0.001,
          `${bill.total.dollars}, not ${meter.dollars}`,
        );
        return `$${meter.dollars.toFixed(2)} for ${meter.requests} requests`;
      },
      [`stats is within ${TOLERANCE} points of the true saving`]() {
        const figures = `${percent(bill.total.saved)} against ${percent(truth)} of $${plain.meter.dollars.toFixed(2)}`;
        assert.ok(truth > 0.05 && Math.abs(bill.total.saved - truth) * 100 <= TOLERANCE, figures);
        return figures;
      },
      "the host's and the conversation's rows have it all, with the fetch and the reread"() {
        assert.deepEqual(bill.hosts, [{ name, ...bill.total }]);
        assert.deepEqual(
          bill.conversations.map(({ dollars }: Json) => dollars),
          [bill.total.dollars],
        );
        assert.deepEqual([bill.total.fetches, bill.total.rereads], [1, 1]);
      },
      async "replay promises about that saving for the run without Pith"() {
        const [{ saved, withPith }] = (await plain.json("replay")).hosts;
        assert.equal(withPith.steps, 0);
        // It knows nothing of the fetch and the reread, which come before the last turn's last two calls.
        const [fetch, reread] = meter.charges.slice(-4);
        const expected = truth + (fetch! + reread!) / plain.meter.dollars;
        const figures = `${percent(saved)} against ${percent(expected)}`;
        assert.ok(Math.abs(saved - expected) * 100 <= 2 * TOLERANCE, figures);
        return figures;
      },
      async "inspect lists the conversation by host and project"() {
        const listed = (await json("inspect")).map(({ host, project, length }: Json) => [host, project, length]);
        assert.deepEqual(listed, [[name, machine.project, meter.requests]]);
      },
      async "inspect shows exactly the text that the model received, in every request"() {
        const [{ requests }, printed] = [await json("inspect", "last"), await pith("inspect", "last")];
        const shown: (string | undefined)[] = [];
        for (const { number, results, batches } of requests) {
          for (const { result, text } of [...results, ...batches.flatMap(({ digests }: Json) => digests)])
            shown[result - 1] = text;
          const received = textsIn(exchanges[number - 1]!);
          // What it calls unchanged has nothing of Pith's in it.
          const marked = received.map((text, at) =>
            shown[at] !== undefined || /…|\bp\d{15}/.test(text) ? text : undefined,
          );
          assert.deepEqual(shown, marked, `request ${number}`);
          for (const text of marked) assert.ok(printed.includes(text?.trimEnd() ?? ""), text);
        }
        const count = shown.filter(Boolean).length;
        assert.ok(requests.length === meter.requests - 1 && count > 40, `${count} in ${requests.length} requests`);
        return `${count} views, digests and fetches in the last`;
      },
      async "replay does not count the saving again, with the statistics or without them"() {
        for (const hasStats of [true, false]) {
          if (!hasStats) rmSync(join(machine.home, ".local/state/pith/stats"), { recursive: true });
          const { saved, hosts } = await json("replay");
          assert.deepEqual([saved, hosts[0].withPith], [0, { conversations: 1, steps: meter.requests }]);
        }
      },
    };
    for (const [title, run] of Object.entries(checks)) await check(title, run);
  });
}
