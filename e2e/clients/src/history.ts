/** `tsx e2e/clients/src/history.ts [CLIENT…] [--reuse]`: proves repeats and retirement on the real clients. Build first. */
import { runHistoryScenario } from "./history-scenario.js";
import { runScenario } from "./run-scenario.js";

await runScenario(
  [
    // Copilot CLI shows Pith no history.
    {
      title: "over a long conversation",
      only: ["claude-code", "codex", "gemini-cli", "kilo", "opencode", "opencode-2", "pi"],
    },
    { title: "with a provider that refuses digests", refusing: true, only: ["claude-code", "codex", "opencode-2"] },
    {
      title: "with such a provider, and no way to send again",
      refusing: true,
      stops: true,
      only: ["kilo", "opencode", "pi"],
    },
  ],
  runHistoryScenario,
);
