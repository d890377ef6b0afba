/** The hot paths one by one, through `createCompactor` with a memory store, and the cost of the rules in a new process. */
import { execFileSync } from "node:child_process";
import { MemoryStore } from "@pith/ccr-cache";
import { createCompactor } from "@pith/router-policy";
import { measure } from "mitata";
import { jsonRows, prose, serviceLog, testRun } from "./inputs.js";
import { recordFigures } from "./ledger.js";

const paths = { declinePlainText: prose, jsonRows, repetitiveLog: serviceLog, ruleReduction: testRun };
const figures: Record<string, number> = {};

for (const [name, make] of Object.entries(paths)) {
  for (const size of name === "declinePlainText" ? [25_000] : [25_000, 1_000_000]) {
    const input = { toolName: "bash", command: "./job", stdout: make(size), exitCode: 0 };
    const compact = (): ReturnType<ReturnType<typeof createCompactor>["compact"]> =>
      createCompactor({ store: new MemoryStore() }).compact(input);
    const declined = (await compact()).report.passed !== undefined;
    if (declined !== (name === "declinePlainText")) throw new Error(`${name} did not take the path that it is to time`);
    const { p50 } = await measure(compact, { min_cpu_time: 1.5e9 });
    figures[`${name}${size / 1000}kMicroseconds`] = p50 / 1000;
    console.log(`${name}, ${size / 1000} KB: ${(p50 / 1000).toFixed(0)} µs, ${((size / p50) * 1000).toFixed(0)} MB/s`);
  }
}

// The packed catalogue is read when its module loads, so that module is timed on its own, from compiled source to a first rule.
const READY = `
  const source = fs.readFileSync(new URL("../src/generated/catalogue.ts", ${JSON.stringify(import.meta.resolve("@pith/reducer-core"))}), "utf8");
  const code = source.slice(source.indexOf("= ") + 2);
  const script = new vm.Script(code);
  const start = process.hrtime.bigint();
  const { rules } = script.runInThisContext();
  rules[0]();
  console.log(Number(process.hrtime.bigint() - start) / 1e6);`;
const times = Array.from({ length: 21 }, () => Number(execFileSync(process.execPath, ["-e", READY]))).sort(
  (a, b) => a - b,
);
figures.rulesReadyMilliseconds = times[10]!;
console.log(`built-in rules ready in a new process: ${times[10]!.toFixed(2)} ms`);
await recordFigures("core", figures);
