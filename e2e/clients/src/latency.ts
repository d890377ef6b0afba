/**
 * `tsx e2e/clients/src/latency.ts claude-code [--reuse]`: what Pith adds to a step in the real client, from the end of one
 * reply to the end of the next request. Sessions with and without Pith take turns. Build first.
 */
import assert from "node:assert/strict";
import { type ClientName, clients } from "./clients.js";
import { createMachine, PITH, writeFiles } from "./machine.js";
import { startModel } from "./model.js";
import type { Outcome } from "./outcome.js";
import { runScenario } from "./run-scenario.js";

/** With `PITH_BASELINE`, the `pith` of another build takes its turns too. */
const BUILDS = {
  without: undefined,
  "with Pith": PITH,
  ...(process.env.PITH_BASELINE && { "with the baseline": process.env.PITH_BASELINE }),
};
const [ROUNDS, STEPS, WARM_UP] = [5, 30, 8];

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** 10 KB of a test run. */
const logOf = (run: number): string =>
  Array.from(
    { length: 170 },
    (_, at) => `tests/test_part${run}.py::test_total_of_${at * 7}_items PASSED  [ 50%]\n`,
  ).join("");

async function waitsOf(name: ClientName, pith: string | undefined, pastedChars: number): Promise<number[]> {
  const script = Array.from({ length: STEPS }, (_, at) =>
    clients[name].shell(pastedChars ? "true" : `cat run${at}.log`),
  );
  // The model's own words stay in the history, so a first call of that size makes every later request as large.
  if (pastedChars) script[0] = { name: "Glob", args: { pattern: "none", note: "word ".repeat(pastedChars / 5) } };
  const model = await startModel(script, { replyMs: 50 });
  const machine = createMachine(name, { url: model.url });
  try {
    writeFiles(machine.project, Object.fromEntries(script.map((_, at) => [`run${at}.log`, logOf(at)])));
    if (pith) await machine.exec([pith, "install", name]);
    const { status, output } = await machine.runClient();
    assert.equal(status, 0, output);
    assert.ok(model.requests.at(-1)!.length > pastedChars);
    if (!pastedChars) assert.equal(model.results.at(-1)!.text.includes("[to expand"), pith !== undefined);
    return model.exchanges.slice(WARM_UP).map(({ waitMs }) => waitMs);
  } finally {
    await model.close();
    machine.remove();
  }
}

async function measure(name: ClientName, { pastedChars }: { pastedChars: number }): Promise<Outcome[]> {
  const builds = Object.entries(BUILDS).map(([title, pith]) => ({ title, pith, waits: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { pith, waits } of builds) waits.push(...(await waitsOf(name, pith, pastedChars)));
  }
  const without = median(builds[0]!.waits);
  const added = builds.slice(1).map(({ title, waits }) => `${(median(waits) - without).toFixed(1)} more ${title}`);
  const detail = [`${without.toFixed(1)} ms without Pith`, ...added].join(", ");
  return [{ check: "the median step", passed: true, detail }];
}

await runScenario(
  [
    { title: "with a result of 10 KB in each step", pastedChars: 0, only: ["claude-code"] },
    { title: "with a request of 1 MB", pastedChars: 1_000_000, only: ["claude-code"] },
  ],
  measure,
);
