/**
 * `tsx e2e/clients/src/faults.ts [CLIENT…] [--reuse]`: one conversation on the real clients that meets each fault which could
 * bring a retired history back. With `PITH_BASELINE`, it is begun with the `pith` of that build. Build first.
 */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type ClientName, clients } from "./clients.js";
import type { ToolCall } from "./dialects.js";
import { createMachine, type Machine, PITH, serversOf, writeFiles } from "./machine.js";
import { startModel } from "./model.js";
import { range, sourceOf } from "./modules.js";
import { type Outcome, outcomesOf } from "./outcome.js";
import { runScenario } from "./run-scenario.js";

const READS_A_TURN = 14;
const TURNS = 8;
const NO_CREDIT = "Your credit balance is too low to access the Anthropic API.";

/** Has the client summarise the conversation, and gives the arguments of that session. */
const SUMMARISE: Partial<Record<ClientName, (machine: Machine) => readonly string[]>> = {
  "claude-code": () => clients["claude-code"].resumeArgs.map((arg) => (arg === "go on" ? "/compact" : arg)),
  // Its `run` has no such command. It summarises once the last reply's count is past the window.
  opencode({ home }) {
    const file = ".config/opencode/opencode.json";
    writeFiles(home, { [file]: readFileSync(join(home, file), "utf8").replace("1000000", "30000") });
    return clients.opencode.resumeArgs;
  },
};

const retiredIn = (body: string): string[] => [...body.matchAll(/old read of rules(\d+)\.js/g)].map(([, at]) => at!);

async function run(name: ClientName): Promise<Outcome[]> {
  const client = clients[name];
  let queue: (() => ToolCall)[] = [];
  let hasCredit = true;
  const steps = Array(TURNS * (READS_A_TURN + 2)).fill(() => queue.shift()?.());
  const model = await startModel(steps, { thinks: true, counts: true, refuses: () => !hasCredit && NO_CREDIT });
  const machine = createMachine(name, { url: model.url, works: true });
  let read = 0;
  const readNext = (): ToolCall => client.read(join(machine.project, `src/rules${read++}.js`));

  async function turn(args = client.resumeArgs, midway?: () => void): Promise<void> {
    queue = range(READS_A_TURN).map((at) => () => {
      if (at === READS_A_TURN / 2) midway?.();
      return readNext();
    });
    const { status, output } = await machine.runClient([], args);
    assert.ok(
      hasCredit ? status === 0 && queue.length === 0 : output.includes("alance is too low"),
      output.slice(-1500),
    );
  }

  return outcomesOf({ model, machines: [machine] }, async (check) => {
    /** No request that `work` brings, refused or not, may hold a file that was retired before it. */
    async function staysRetired(title: string, work: () => Promise<unknown>): Promise<void> {
      const from = model.requests.length;
      await check(title, async () => {
        const retired = new Set(model.requests.flatMap(retiredIn));
        assert.ok(retired.size > 0, "nothing had been retired");
        await work();
        const [bodies, exchanges] = [model.requests.slice(from), model.exchanges.slice(from)];
        assert.ok(bodies.length > 0, "no request came");
        const back = bodies.map((body) => [...retired].filter((at) => body.includes(`priceRule${at}x20(cart)`)).length);
        assert.ok(!back.some(Boolean), `retired files in each request: ${back}`);
        assert.deepEqual(
          exchanges.flatMap(({ refusal }) => (refusal && refusal !== NO_CREDIT ? refusal : [])),
          [],
        );
        const texts = model.exchanges.slice(from - 1).map(({ messages }) => JSON.stringify(messages));
        const rewrites = texts.slice(1).filter((text, at) => !text.startsWith(texts[at]!.slice(0, -1))).length;
        const marks = Math.max(...bodies.map((body) => body.split('"cache_control"').length - 1));
        return `${retired.size} files stay retired over ${bodies.length} requests, with ${rewrites} rewrites and up to ${marks} cache marks`;
      });
    }

    const files = range(TURNS * READS_A_TURN).map((at) => [`src/rules${at}.js`, sourceOf(at)]);
    writeFiles(machine.project, Object.fromEntries(files));
    const baseline = process.env.PITH_BASELINE;
    await machine.exec([baseline ?? PITH, "install", name]);
    await turn(client.args);
    await turn();
    await turn();
    if (baseline) await staysRetired("an upgrade", () => machine.exec([PITH, "install", name]).then(() => turn()));

    await staysRetired("a stall", async () => {
      let stopped = 0;
      await turn(undefined, () => {
        for (const pid of serversOf(machine, { relays: false })) stopped += Number(process.kill(pid, "SIGSTOP"));
      });
      const left = serversOf(machine, { relays: false });
      for (const pid of left) process.kill(pid, "SIGCONT");
      assert.equal(stopped, 1);
    });
    await staysRetired("a refusal for want of credit", async () => {
      hasCredit = false;
      await turn();
    });
    hasCredit = true;
    await staysRetired("the next turn after it", () => turn());
    // Only Claude Code lets its user choose the cache's lifetime.
    machine.env.ENABLE_PROMPT_CACHING_1H = "1";
    await staysRetired("a resume with another cache lifetime, or another config", async () => {
      writeFiles(machine.home, { ".config/pith/config.json": '{"foldRereads":true}' });
      await turn();
      assert.ok(name !== "claude-code" || model.requests.at(-1)!.includes('"ttl":"1h"'), "the lifetime is the same");
    });
    const summarise = SUMMARISE[name];
    if (summarise) {
      await staysRetired("the host's own summary", async () => {
        const before = model.requests.length;
        const { status, output } = await machine.runClient([], summarise(machine));
        assert.equal(status, 0, output);
        assert.match(model.requests[before]!.slice(-200_000), /summar/i);
      });
      // With or without Pith, Claude Code keeps one reply's thinking behind its summary, and sends again once that is refused.
      await check("the conversation goes on from the summary", async () => {
        assert.equal((await machine.runClient([], client.resumeArgs)).status, 0);
        assert.ok(model.exchanges.at(-1)!.results.length < READS_A_TURN, "the history was not summarised");
      });
    }
  });
}

await runScenario([{ title: "through faults", only: ["claude-code", "codex", "opencode"] }], run);
