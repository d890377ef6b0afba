/**
 * Pith beside tokenjuice, in process, on folders of cases: the corpus, and those in `PITH_BENCH_CASES` (separated as in
 * PATH). Each pass has a new compactor and memory store, so hashing is included and no result is reused.
 */
import { readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { MemoryStore } from "@pith/ccr-cache";
import type { ToolExecution } from "@pith/fixture-schema";
import { createCompactor, originalOf } from "@pith/router-policy";
import { measure } from "mitata";
import { reduceExecution, type ToolExecutionInput } from "tokenjuice";
import { recordFigures } from "./ledger.js";

const corpus = fileURLToPath(new URL("../../fixtures/corpus", import.meta.url));
const folders = [corpus, ...(process.env.PITH_BENCH_CASES?.split(delimiter) ?? [])];
const peerRuns = Number.parseInt(process.versions.node, 10) >= 22;
if (!peerRuns) console.log("tokenjuice is skipped: it hangs on Node 20. Set PITH_BENCH_NODE to a Node 24.");

for (const folder of folders) {
  const inputs: ToolExecution[] = readdirSync(folder)
    .filter((file) => file.endsWith(".case.json"))
    .map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")).input);
  const bytes = inputs.reduce((sum, input) => sum + Buffer.byteLength(originalOf(input)), 0);
  const megabytesPerSecond = async (pass: () => Promise<void>): Promise<number> => {
    await pass();
    return (bytes / (await measure(pass, { min_samples: 5, warmup_samples: 0, min_cpu_time: 4e9 })).p50) * 1000;
  };

  const name = basename(folder);
  const figures: Record<string, number> = {};
  figures.pith = await megabytesPerSecond(async () => {
    const pith = createCompactor({ store: new MemoryStore() });
    for (const input of inputs) await pith.compact(input);
  });
  let line = `${name} (${(bytes / 1e6).toFixed(1)} MB): pith ${figures.pith.toFixed(1)} MB/s`;
  if (peerRuns) {
    const peer = await megabytesPerSecond(async () => {
      for (const input of inputs) await reduceExecution(input as ToolExecutionInput);
    });
    figures.timesTokenjuice = figures.pith / peer;
    line += `, tokenjuice ${peer.toFixed(2)} MB/s, ${figures.timesTokenjuice.toFixed(1)} times as fast`;
  }
  console.log(line);
  await recordFigures(`throughput/${name}`, figures, Object.keys(figures));
}
