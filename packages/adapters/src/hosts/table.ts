import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { geminiCli } from "./gemini-cli.js";
import type { Host } from "./host.js";
import { opencode } from "./opencode.js";

export type HostName = "claude-code" | "codex" | "gemini-cli" | "opencode";

export const hosts: Readonly<Record<HostName, Host>> = {
  "claude-code": claudeCode,
  codex,
  "gemini-cli": geminiCli,
  opencode,
};

export const hostNames = Object.keys(hosts) as readonly HostName[];

export const isHostName = (name: string | undefined): name is HostName => hostNames.includes(name as HostName);
