import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import type { CaseResult, RunResult } from "@pith/fixture-schema";
import pLimit from "p-limit";
import { collect } from "./collect.js";
import type { Test } from "./kind.js";
import { tally } from "./results/tally.js";
import { runTest, type TestOptions } from "./run-test.js";

export interface Selection {
  cwd?: string;
  /** Only the cases whose name holds one of these. */
  filters?: readonly string[];
  /** Only the cases of these kinds. Broken fixtures fail all the same. */
  kinds?: readonly string[];
}

export interface RunOptions extends Selection, TestOptions {
  /** How many cases run at once. Default: the number of cores. */
  jobs?: number;
  /** Called as each case ends. */
  onCase?(result: CaseResult, done: number, total: number): void;
}

export async function select(paths: readonly string[], { cwd, filters, kinds }: Selection): Promise<Test[]> {
  return (await collect(paths, cwd ?? process.cwd())).filter(
    ({ name, kind }) =>
      (!filters?.length || filters.some((filter) => name.includes(filter))) &&
      (!kinds?.length || kind === "contract" || kinds.includes(kind)),
  );
}

/** Runs every fixture under the paths. The cases come back in file order, however many ran at once. */
export async function runFixtures(paths: readonly string[], options: RunOptions = {}): Promise<RunResult> {
  const start = performance.now();
  const tests = await select(paths, options);
  if (options.signal) setMaxListeners(0, options.signal);
  const metrics: Record<string, number> = {};
  let done = 0;
  const limit = pLimit(options.jobs ?? availableParallelism());
  const runOne = async (test: Test): Promise<CaseResult> => {
    const result = await runTest(test, options, metrics);
    options.onCase?.(result, ++done, tests.length);
    return result;
  };
  const cases = await Promise.all(tests.map((test) => limit(runOne, test)));
  return tally(cases, performance.now() - start, metrics);
}
