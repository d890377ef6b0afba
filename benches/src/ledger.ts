import { fileURLToPath } from "node:url";
import { record } from "@pith/harness";
import { run } from "mitata";

const LEDGER = process.env.PITH_LEDGER ?? fileURLToPath(new URL("../../.pith-ledger.jsonl", import.meta.url));

/** Appends a benchmark's figures to the ledger, which `pith-harness ledger` reads. */
export async function recordFigures(
  name: string,
  metrics: Record<string, number>,
  higherIsBetter: string[] = [],
): Promise<void> {
  await record(LEDGER, { suite: `bench/${name}`, metrics, higherIsBetter });
}

/** Runs the benchmarks registered with mitata, and records each one's median in nanoseconds. */
export async function runAndRecord(name: string): Promise<void> {
  const { benchmarks } = await run({ throw: true });
  const runs = benchmarks.flatMap((benchmark) => benchmark.runs);
  await recordFigures(name, Object.fromEntries(runs.map((each) => [each.name.replace(/\W+/g, "_"), each.stats!.p50])));
}
