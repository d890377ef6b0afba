import type { Subcommand } from "./io.js";

export const subcommands: Record<string, { summary: string; load(): Promise<Subcommand> }> = {
  test: { summary: "Run the fixtures in files and folders", load: () => import("./commands/test.js") },
  capture: { summary: "Record protocol fixtures from a client", load: () => import("./commands/capture.js") },
};
