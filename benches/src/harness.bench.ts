/** 1,000 golden fixtures through `pith-harness test`, as a whole process, and wildcards on an output of 15 MB. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { GoldenFixture } from "@pith/fixture-schema";
import { measure } from "mitata";
import { recordFigures } from "./ledger.js";

const COUNT = 1000;
const BIN = fileURLToPath(new URL("../../packages/harness/dist/bin.js", import.meta.url));
const RULES = new URL("../../fixtures/rules/", import.meta.url);

const originals = readdirSync(RULES)
  .filter((name) => name.endsWith(".fixture.json"))
  .map((name): GoldenFixture => JSON.parse(readFileSync(new URL(name, RULES), "utf8")));

const folder = mkdtempSync(join(tmpdir(), "pith-bench-"));
let bytes = 0;
for (let at = 0; at < COUNT; at++) {
  const fixture = structuredClone(originals[at % originals.length]!);
  // A last line of its own keeps each copy from sharing work with another.
  const stream = fixture.input.combinedText ? "combinedText" : fixture.input.stderr ? "stderr" : "stdout";
  fixture.input[stream] += `\ncopy ${at}\n`;
  const text = JSON.stringify(fixture, null, 2);
  writeFileSync(join(folder, `copy__${at}.fixture.json`), text);
  bytes += text.length;
}

function test(...args: string[]): void {
  const { stdout } = spawnSync(process.execPath, [BIN, "test", folder, ...args], { encoding: "utf8" });
  if (!stdout.startsWith(`${COUNT} passed, 0 failed`)) throw new Error(`The fixtures did not all pass:\n${stdout}`);
}

try {
  test("--update");
  const medianMs = async (run: () => unknown): Promise<number> =>
    (await measure(run, { min_samples: 5, max_samples: 5, min_cpu_time: 0, warmup_samples: 0 })).p50 / 1e6;
  const goldenMs = await medianMs(() => test());
  const timesEmptyNode = goldenMs / (await medianMs(() => spawnSync(process.execPath, ["-e", ""])));
  console.log(`${COUNT} golden fixtures (${(bytes / 1e6).toFixed(1)} MB): ${goldenMs.toFixed(0)} ms`);
  console.log(`${timesEmptyNode.toFixed(1)} times an empty Node process`);

  const wild = join(folder, "wildcards.json");
  const expect = { stdout: "{{...}}\n{{int}}\n2000000\n" };
  writeFileSync(wild, JSON.stringify({ command: "seq", args: ["2000000"], expect }));
  const wildcardsMs = await medianMs(() => execFileSync(process.execPath, [BIN, "test", wild]));
  console.log(`Wildcards on 2,000,000 lines: ${wildcardsMs.toFixed(0)} ms`);
  await recordFigures("harness", { goldenMs, timesEmptyNode, wildcardsMs });
} finally {
  rmSync(folder, { recursive: true });
}
