/**
 * Each host's hook, as installed, on a failing test run of 10 KB, against an empty Node process. Both start through
 * `sh -c`, as a host starts a hook. They take turns, so that a busy machine slows both alike.
 */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { applyPlan, hookSample, hostNames, planInstall } from "@pith/adapters";
import { testRun } from "./inputs.js";
import { recordFigures } from "./ledger.js";

const [WARM_UP, ROUNDS] = [5, 60];

const home = mkdtempSync(join(tmpdir(), "pith-bench-"));
// Not this machine's PATH, where `install` would stand in for its agents.
const env = { HOME: home, PATH: "/usr/bin:/bin" };
const script = fileURLToPath(new URL("../../packages/cli/dist/pith.cjs", import.meta.url));

function time(command: string, input: string): { ms: number; reply: string } {
  const start = performance.now();
  const { stdout } = spawnSync("/bin/sh", ["-c", command], { input, env, cwd: home, encoding: "utf8" });
  return { ms: performance.now() - start, reply: stdout };
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

try {
  writeFileSync(join(home, "empty.cjs"), "");
  const figures: Record<string, number> = {};
  for (const host of hostNames) {
    applyPlan(planInstall({ host, env }, { script }));
    const hook: number[] = [];
    const empty: number[] = [];
    for (let round = -WARM_UP; round < ROUNDS; round++) {
      // A new output each time, so that each is really stored.
      const output = `${testRun(10_000)}\nFAILED tests/test_cart.py::test_total - assert ${round} == '${host}'`;
      const { command, payload } = hookSample(
        { host, env },
        { command: "pytest -v", output, exitCode: 1, scratch: home },
      );
      const { ms, reply } = time(command, payload);
      if (reply === "") throw new Error(`The hook of ${host} shrank nothing`);
      const base = time(`"${process.execPath}" empty.cjs`, "");
      if (round < 0) continue;
      hook.push(ms);
      empty.push(base.ms);
    }
    const ratio = median(hook.map((ms, round) => ms / empty[round]!));
    figures[`${host}Ratio`] = ratio;
    const times = `${median(hook).toFixed(1)} ms against ${median(empty).toFixed(1)} ms`;
    console.log(`${host}: ${ratio.toFixed(2)} times an empty Node process (${times})`);
  }
  await recordFigures("hook", figures);
} finally {
  rmSync(home, { recursive: true, force: true });
}
