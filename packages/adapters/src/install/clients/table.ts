import type { HostName } from "../../hosts/table.js";
import { claudeCode } from "./claude-code.js";
import type { Client } from "./client.js";
import { codex, geminiCli } from "./relayed.js";

const copilotCli: Client = {
  obstacles: () => [{ stops: "history", cause: "Copilot CLI shows a hook no history" }],
};

export const clients: Partial<Record<HostName, Client>> = {
  "claude-code": claudeCode,
  codex,
  "copilot-cli": copilotCli,
  "gemini-cli": geminiCli,
};
