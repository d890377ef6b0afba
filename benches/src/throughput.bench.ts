/**
 * Pith beside the peers, each inside a warm process, on folders of cases: the corpus, and those in `PITH_BENCH_CASES`
 * (separated as in PATH), and on the results of the recorded conversations under `PITH_BENCH_CONVERSATIONS`.
 * Each pass has a new compactor and memory store, so no result is reused.
 */
import { readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { MemoryStore } from "@pith/ccr-cache";
import type { ToolExecution } from "@pith/fixture-schema";
import { createCompactor, originalOf } from "@pith/router-policy";
import { recordedInputs } from "./inputs.js";
import { recordFigures } from "./ledger.js";
import { forPeer } from "./peers/for-peer.js";
import { medianSeconds } from "./peers/median-seconds.js";
import { findPeers } from "./peers/peers.js";
import { makeScratch } from "./peers/scratch.js";

const corpus = fileURLToPath(new URL("../../fixtures/corpus", import.meta.url));
const casesIn = (folder: string): ToolExecution[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".case.json"))
    .map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")).input);
const foldersIn = (variable: string): string[] => process.env[variable]?.split(delimiter) ?? [];
const sets = [
  ...[corpus, ...foldersIn("PITH_BENCH_CASES")].map((folder) => ({ folder, read: casesIn })),
  ...foldersIn("PITH_BENCH_CONVERSATIONS").map((folder) => ({ folder, read: recordedInputs })),
];
const peers = findPeers(makeScratch());
console.log("pith: compact in this process, with hashing and the memory store");
for (const { name, version, timed } of peers) console.log(`${name} ${version}: ${timed}`);

/** TinyJuice is seven times as slow on real results when it has the calls' arguments, so it gets only their commands. */
function withoutArguments({ args, ...input }: ToolExecution): ToolExecution {
  const { command = input.command, cmd = command } = Object(args);
  return typeof cmd === "string" ? { ...input, command: cmd } : input;
}

// Pith goes first on every folder: one peer runs in this process, and what it leaves behind slows Pith by a tenth.
const runs: Array<{ folder: string; inputs: ToolExecution[]; ours: number }> = [];
for (const { folder, read } of sets) {
  const inputs = read(folder);
  const ours = await medianSeconds(async () => {
    const pith = createCompactor({ store: new MemoryStore() });
    for (const input of inputs) await pith.compact(input);
  });
  runs.push({ folder, inputs, ours });
}

for (const { folder, inputs, ours } of runs) {
  const megabytes = inputs.reduce((sum, input) => sum + Buffer.byteLength(originalOf(input)), 0) / 1e6;
  const row = (name: string, seconds: number): string =>
    `  ${name.padEnd(12)}${(megabytes / seconds).toFixed(2).padStart(7)} MB/s`;
  console.log(`${basename(folder)} (${megabytes.toFixed(1)} MB)\n${row("pith", ours)}`);
  const figures: Record<string, number> = { pith: megabytes / ours };
  for (const { name, passSeconds } of peers) {
    const theirs = await passSeconds(inputs.map(withoutArguments).map(forPeer));
    figures[`times${name[0]!.toUpperCase()}${name.slice(1)}`] = theirs / ours;
    console.log(`${row(name, theirs)}  pith is ${(theirs / ours).toFixed(2)} times as fast`);
  }
  await recordFigures(`throughput/${basename(folder)}`, figures, Object.keys(figures));
}
