import type { ToolExecution } from "@pith/fixture-schema";
import { excessOf } from "@pith/reducer-core";
import { type CommandAnalysis, mayBeRecovery } from "./call/analyse.js";
import { allowsCompaction } from "./call/policy.js";
import { limitsOf } from "./finish.js";
import { endsInFooter } from "./footer.js";
import type { CompactOptions, PassReason } from "./types.js";

/** About 130 tokens. Below it, marks and a footer would take most of what could be saved. */
const SMALL = 512;
/** A quarter of the longest string that V8 can hold, which leaves room for the copies that cleaning makes. */
const TOO_LARGE = 128 * 1024 * 1024;
/** Text has a stray NUL or undecodable byte at most; one in fifty characters of its start makes it binary. */
const BINARY = { looked: 2000, share: 0.02 };

/** Why an output must pass untouched before anything has looked at its lines, if it must. */
export function reasonToPass(
  original: string,
  analysis: CommandAnalysis,
  settings: CompactOptions,
): PassReason | undefined {
  if (settings.profile === "off") return "profile-off";
  if (analysis.kind === "recovery") return "recovery";
  if (isSmall(original) && excessOf(original, limitsOf(settings)) <= 1) return "small";
  if (original.length > TOO_LARGE) return "too-large";
  if (endsInFooter(original)) return "already-compacted";
  if (isBinary(original)) return "binary";
  if (settings.read) return settings.read === "exact" || settings.profile === "light" ? "read" : undefined;
  if (allowsCompaction(settings.shellPolicy ?? "skip-file-content", analysis)) return undefined;
  return analysis.kind === "read" && settings.shellPolicy !== "skip-all" ? "read" : "shell-policy";
}

/** Most results are small, and their command need not be parsed unless it may be a fetch, which the statistics count. */
export function passesUnread(original: string, input: ToolExecution, settings: CompactOptions): boolean {
  const fits = isSmall(original) && settings.profile !== "off" && excessOf(original, limitsOf(settings)) <= 1;
  return fits && !mayBeRecovery(input, settings.recovery);
}

export function isSmall(text: string): boolean {
  return text.length < SMALL;
}

function isBinary(text: string): boolean {
  const start = text.slice(0, BINARY.looked);
  if (!start.includes("\0") && !start.includes("\ufffd")) return false;
  return start.match(/[\0\ufffd]/g)!.length > start.length * BINARY.share;
}
