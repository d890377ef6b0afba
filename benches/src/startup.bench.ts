/**
 * The `pith` process on a failing test run of 10 KB with the disk store, against an empty Node process. They take
 * turns, so that a busy machine slows both alike. The environment is bare, since variables such as
 * NODE_EXTRA_CA_CERTS slow every Node process and would flatter the ratio.
 */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { testRun } from "./inputs.js";
import { recordFigures } from "./ledger.js";

const [WARM_UP, ROUNDS] = [5, 60];

const home = mkdtempSync(join(tmpdir(), "pith-bench-"));
const env = { PITH_HOME: home, PATH: process.env.PATH };
const pith = fileURLToPath(new URL("../../packages/cli/dist/pith.cjs", import.meta.url));

function time(args: string[], input = ""): { ms: number; stdout: string } {
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, args, { input, env, cwd: home, encoding: "utf8" });
  return { ms: performance.now() - start, stdout };
}

const CASES: Record<string, (output: string) => ReturnType<typeof time>> = {
  "reduce-json": (stdout) =>
    time([pith, "reduce-json"], JSON.stringify({ toolName: "bash", command: "pytest -v", stdout, exitCode: 1 })),
  reduce: (output) => time([pith, "reduce", "--command", "pytest -v", "--exit-code", "1"], output),
  run: (output) => time([pith, "run", "--shell-policy", "compact-all", "--", "cat"], output),
};

try {
  writeFileSync(join(home, "empty.cjs"), "");
  const figures: Record<string, number> = {};
  for (const [name, start] of Object.entries(CASES)) {
    const ratios: number[] = [];
    for (let round = -WARM_UP; round < ROUNDS; round++) {
      // A new output each time, so that each is really stored.
      const { ms, stdout } = start(`${testRun(10_000)}\nFAILED tests/test_cart.py::test_total - ${name} ${round}\n`);
      if (!stdout.includes("to expand")) throw new Error(`${name} folded nothing`);
      if (round >= 0) ratios.push(ms / time(["empty.cjs"]).ms);
    }
    const ratio = ratios.sort((a, b) => a - b)[ROUNDS >> 1]!;
    figures[`${name}.vsEmptyNode`] = ratio;
    console.log(`${name.padEnd(12)} ${ratio.toFixed(2)} times an empty Node process`);
  }
  await recordFigures("startup", figures);
} finally {
  rmSync(home, { recursive: true, force: true });
}
