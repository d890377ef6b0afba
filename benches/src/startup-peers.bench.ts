/**
 * The whole `reduce-json` process of Pith and of each peer that has such a command, with default settings, on a failing
 * test run of 10 KB. All take turns with an empty Node process, so that a busy machine slows them alike.
 */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { testRun } from "./inputs.js";
import { recordFigures } from "./ledger.js";
import { forPeer } from "./peers/for-peer.js";
import { findPeers, type Peer } from "./peers/peers.js";
import { makeScratch } from "./peers/scratch.js";

const [WARM_UP, ROUNDS] = [3, 31];

const scratch = makeScratch();
const pith = fileURLToPath(new URL("../../packages/cli/dist/pith.cjs", import.meta.url));
const subjects: Pick<Peer, "name" | "reduceJson">[] = [
  { name: "pith", reduceJson: [process.execPath, pith, "reduce-json"] },
  ...findPeers(scratch, ["tokenjuice", "tinyjuice"]),
];
writeFileSync(join(scratch.folder, "empty.cjs"), "");

function time([program, ...args]: Peer["reduceJson"], input = ""): { ms: number; stdout: string } {
  const start = performance.now();
  const stdout = execFileSync(program, args, { ...scratch.options, input });
  return { ms: performance.now() - start, stdout };
}

const ratios = subjects.map((): number[] => []);
for (let round = -WARM_UP; round < ROUNDS; round++) {
  // A new output each time, so that each is really stored.
  const output = `${testRun(10_000)}FAILED tests/test_cart.py::test_total - round ${round}\n`;
  const request = JSON.stringify(forPeer({ command: "pytest -v", stdout: output, exitCode: 1 }));
  for (const [at, { name, reduceJson }] of subjects.entries()) {
    const { ms, stdout } = time(reduceJson, request);
    if (JSON.parse(stdout).inlineText.length >= output.length) throw new Error(`${name} shrank nothing`);
    if (round >= 0) ratios[at]!.push(ms / time([process.execPath, "empty.cjs"]).ms);
  }
}

const figures: Record<string, number> = {};
for (const [at, { name }] of subjects.entries()) {
  const ratio = ratios[at]!.sort((a, b) => a - b)[ROUNDS >> 1]!;
  figures[`${name}.vsEmptyNode`] = ratio;
  console.log(`${name.padEnd(12)} ${ratio.toFixed(2)} times an empty Node process`);
}
await recordFigures("startup-peers", figures);
