/** `tsx e2e/clients/src/hooks.ts [CLIENT…] [--reuse]`: proves the hooks on the real clients. Build first. */
import { runHookScenario } from "./hook-scenario.js";
import { runScenario } from "./run-scenario.js";

await runScenario(
  [
    { title: "for the user" },
    { title: "for one project", user: false, project: true },
    { title: "for both", project: true },
    { title: "with --long-failures", longFailures: true, only: ["claude-code"] },
    { title: "under an organisation's settings", managed: true, only: ["claude-code"] },
  ],
  runHookScenario,
);
