import type { CompactorOptions } from "@pith/router-policy";
import { UsageError } from "./errors.js";

/** The options that `proxy` and `replay` share. */
export const HISTORY_OPTIONS = {
  "fold-rereads": { type: "boolean" },
  "retire-old-results": { type: "boolean" },
  "no-retire-old-results": { type: "boolean" },
} as const;

export function historySettingsFrom(
  flags: Partial<Record<keyof typeof HISTORY_OPTIONS, boolean>>,
): Pick<CompactorOptions, "foldRereads" | "retireOldResults"> {
  const { "fold-rereads": foldRereads, "retire-old-results": retires, "no-retire-old-results": keeps } = flags;
  if (retires && keeps) throw new UsageError("--retire-old-results and --no-retire-old-results exclude each other");
  return { foldRereads, retireOldResults: keeps ? false : retires };
}
