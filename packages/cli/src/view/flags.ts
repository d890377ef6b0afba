import type { Settings } from "@pith/router-policy";
import { oneOf, wholeNumber } from "../arguments.js";

/** The options that `run`, `reduce` and `reduce-json` share. */
export const VIEW_OPTIONS = {
  raw: { type: "boolean" },
  explain: { type: "boolean" },
  profile: { type: "string" },
  "shell-policy": { type: "string" },
  budget: { type: "string" },
  "max-chars": { type: "string" },
  "max-lines": { type: "string" },
  "no-stats": { type: "boolean" },
} as const;

export const VIEW_HELP = `  --raw              Give the output unchanged
  --explain          Say on standard error what was done, or why not
  --profile P        off, light (nothing is left out) or full
  --shell-policy P   skip-file-content, allow-safe-inventory, compact-all or skip-all
  --budget N         Past this many tokens, fold lines that are not routine too
  --max-chars N      A hard cap on the view's length
  --max-lines N      A hard cap on the view's lines
  --no-stats         Record nothing for pith stats`;

export type ViewFlags = {
  [Name in keyof typeof VIEW_OPTIONS]?: (typeof VIEW_OPTIONS)[Name]["type"] extends "string" ? string : boolean;
};

export function settingsFrom(flags: ViewFlags): Settings {
  return {
    profile: flags.raw ? "off" : oneOf("profile", flags.profile, ["off", "light", "full"]),
    shellPolicy: oneOf("shell-policy", flags["shell-policy"], [
      "skip-file-content",
      "allow-safe-inventory",
      "compact-all",
      "skip-all",
    ]),
    budget: wholeNumber("budget", flags.budget),
    maxChars: wholeNumber("max-chars", flags["max-chars"]),
    maxLines: wholeNumber("max-lines", flags["max-lines"]),
  };
}
