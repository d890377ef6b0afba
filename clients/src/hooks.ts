/** `tsx clients/src/hooks.ts [CLIENT…] [--reuse]`: proves the hooks on the real clients. Build first. */
import { parseArgs } from "node:util";
import { type ClientName, clients } from "./clients.js";
import { runHookScenario } from "./hook-scenario.js";
import { installClient, versionOf } from "./install.js";
import { isolated, rerunIsolated } from "./namespace.js";

const SETUPS = [
  { title: "for the user" },
  { title: "for one project", project: true },
  { title: "with --long-failures", longFailures: true, only: "claude-code" },
];

const options = { reuse: { type: "boolean" } } as const;
const { values, positionals } = parseArgs({ allowPositionals: true, options });
const names = (positionals.length > 0 ? positionals : Object.keys(clients)) as ClientName[];
const unknown = names.find((name) => !Object.hasOwn(clients, name));
if (unknown) throw new Error(`Unknown client "${unknown}". The clients are ${Object.keys(clients).join(", ")}`);

if (isolated) {
  for (const name of names) {
    for (const setup of SETUPS.filter(({ only }) => !only || only === name)) {
      console.log(`${name} ${versionOf(name)}, ${setup.title}`);
      for (const { check, passed, detail } of await runHookScenario(name, setup)) {
        console.log(`  ${passed ? "ok  " : "FAIL"} ${check}${detail && `: ${detail}`}`);
        if (!passed) process.exitCode = 1;
      }
    }
  }
} else {
  for (const name of names) installClient(name, values);
  process.exitCode = rerunIsolated();
}
