/** Puts all that Pith needs into a settings file, and takes it out: the hook, and on request the shell prefix. */
import { createHash } from "node:crypto";
import type { InstallReceipt } from "@pith/fixture-schema";
import { fieldsOf } from "../json-value.js";
import { addEntry, type Hook, removeEntries } from "./hook-entry.js";
import { InstallError } from "./install-error.js";
import type { Layout } from "./layout.js";
import { add, cut, remove, type SettingsText, valueOfSettings } from "./settings-text.js";

type Insertion = InstallReceipt["places"][string]["insertion"];

const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");
export const envOf = (settings: SettingsText): Record<string, unknown> => fieldsOf(valueOfSettings(settings).env);

export function hasPrefix(settings: SettingsText, { prefix }: Layout): boolean {
  return prefix !== undefined && envOf(settings)[prefix.variable] === prefix.path;
}

export function addToSettings(
  settings: SettingsText,
  hook: Hook,
  command: string,
  prefix: Layout["prefix"],
): { text: string; insertion: Insertion } {
  const { file } = settings;
  let { text, spans } = addEntry(settings, hook, command);
  if (prefix) {
    if (prefix.variable in envOf(settings)) {
      throw new InstallError("bad-settings", `${file} already sets ${prefix.variable}, and there can be only one`);
    }
    const second = add({ file, text }, ["env", prefix.variable], prefix.path);
    [text, spans] = [second.text, [...spans, ...second.spans]];
  }
  return { text, insertion: { sha256: sha256(text), spans } };
}

/** The text from before `addToSettings`. If it was edited since, Pith's entries go, with what they leave empty. */
export function removeFromSettings(settings: SettingsText, hook: Hook, layout: Layout, insertion: Insertion): string {
  if (insertion?.sha256 === sha256(settings.text)) return cut(settings.text, insertion.spans);
  const rest = { ...settings, text: removeEntries(settings, hook) };
  if (!hasPrefix(rest, layout)) return rest.text;
  return remove(rest, Object.keys(envOf(rest)).length === 1 ? ["env"] : ["env", layout.prefix!.variable]);
}
