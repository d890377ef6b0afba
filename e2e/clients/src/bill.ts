/**
 * `tsx e2e/clients/src/bill.ts [CLIENT…] [--reuse]`: checks `pith stats`, `replay` and `inspect` against what a model that bills
 * has really charged and received, with Pith and without. Build first.
 */
import { runBillScenario } from "./bill-scenario.js";
import { logins } from "./logins.js";
import { runScenario } from "./run-scenario.js";

await runScenario(
  [logins.claudeKey, logins.codexKey].map((login) => ({
    title: "against a model that bills",
    only: [login.client],
    login,
  })),
  runBillScenario,
);
