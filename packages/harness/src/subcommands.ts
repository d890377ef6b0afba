import type { Subcommand } from "./io.js";

export const subcommands: Record<string, { summary: string; load(): Promise<Subcommand> }> = {
  test: { summary: "Run the fixtures in files and folders", load: () => import("./commands/test.js") },
  report: { summary: "Score a compactor by cost to answer", load: () => import("./commands/report.js") },
  capture: { summary: "Record protocol fixtures from a client", load: () => import("./commands/capture.js") },
  merge: { summary: "Make one result of several suites' JSON", load: () => import("./commands/merge.js") },
  ledger: { summary: "Show recorded runs; fail on a regression", load: () => import("./commands/ledger.js") },
};
