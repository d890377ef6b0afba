import { parseArgs } from "node:util";
import { type ClientName, clients } from "./clients.js";
import { installClient, versionOf } from "./install.js";
import { isolated, rerunIsolated } from "./namespace.js";
import type { Outcome } from "./outcome.js";

/**
 * Runs a scenario in each setup, on the clients that the command line names: `[CLIENT…] [--reuse]`.
 * `--only TEXT` keeps the setups whose title holds that text. With `--readme`, `pith` is not the built command but the
 * last commit, installed from a fresh clone by the README's lines.
 */
export async function runScenario<Setup extends { title: string; only?: readonly ClientName[]; version?: string }>(
  setups: readonly Setup[],
  scenario: (name: ClientName, setup: Setup) => Promise<Outcome[]>,
): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { reuse: { type: "boolean" }, readme: { type: "boolean" }, only: { type: "string", default: "" } },
  });
  const names = (positionals.length > 0 ? positionals : Object.keys(clients)) as ClientName[];
  const unknown = names.find((name) => !Object.hasOwn(clients, name));
  if (unknown) throw new Error(`Unknown client "${unknown}". The clients are ${Object.keys(clients).join(", ")}`);

  const setupsOf = (name: ClientName): Setup[] =>
    setups.filter(({ only, title }) => (only?.includes(name) ?? true) && title.includes(values.only));
  if (!isolated) {
    for (const name of names) {
      for (const version of new Set(setupsOf(name).map((setup) => setup.version)))
        installClient(name, { ...values, version });
    }
    if (values.readme) {
      const { installByReadme } = await import(
        new URL("../../../scripts/release/readme-install.mjs", import.meta.url).href
      );
      process.env.PITH_BIN = `${installByReadme().bin}/pith`;
    }
    process.exitCode = rerunIsolated();
    return;
  }
  for (const name of names) {
    for (const setup of setupsOf(name)) {
      console.log(`${name} ${setup.version ?? versionOf(name)}, ${setup.title}`);
      for (const { check, passed, detail } of await scenario(name, setup)) {
        console.log(`  ${passed ? "ok  " : "FAIL"} ${check}${detail && `: ${detail}`}`);
        if (!passed) process.exitCode = 1;
      }
    }
  }
}
