/**
 * `tsx e2e/clients/src/defaults.ts [CLIENT…] [--reuse]`: proves repeats and retirement on the real clients as users start
 * them, with each kind of login. Build first, or pass `--readme`.
 */
import { runHistoryScenario } from "./history-scenario.js";
import { anyProviderLogins, type Login, logins } from "./logins.js";
import { runScenario } from "./run-scenario.js";

await runScenario(
  [...Object.values<Login>(logins), ...anyProviderLogins].map((login) => ({
    title: `at its default address, with ${login.title}`,
    only: [login.client],
    login,
  })),
  runHistoryScenario,
);
