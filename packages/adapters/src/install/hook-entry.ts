/** Pith's entry in the `hooks` of a settings file. Claude Code, Codex and Gemini CLI nest it the same way. */
import { createHash } from "node:crypto";
import type { InstallReceipt } from "@pith/fixture-schema";
import type { Host } from "../hosts/host.js";
import { fieldsOf } from "../json-value.js";
import { append, cut, remove, type SettingsText, valueOfSettings } from "./settings-text.js";

type Hook = NonNullable<Host["hook"]>;
type Insertion = InstallReceipt["places"][string]["insertion"];

/** Runs Pith's hook and nothing else. A command in which the user has combined it with others is theirs. */
const OURS = /^(?:(?:[^\s';&|]|'[^']*')*[/'])?pith'? hook [\w-]+(?: 2>\/dev\/null)?(?: \|\| true)?$/;

const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export interface Entry {
  group: number;
  index: number;
  matcher: unknown;
  command: string;
}

export function findEntries(settings: SettingsText, { event }: Hook): Entry[] {
  return listOf(fieldsOf(valueOfSettings(settings).hooks)[event]).flatMap((value, group) => {
    const { matcher, hooks } = fieldsOf(value);
    return listOf(hooks)
      .map((hook, index) => ({ group, index, matcher, command: String(fieldsOf(hook).command) }))
      .filter(({ command }) => OURS.test(command));
  });
}

export function hasEntry(settings: SettingsText, hook: Hook, command: string): boolean {
  const [first, second] = findEntries(settings, hook);
  return first?.command === command && first.matcher === hook.matcher && !second;
}

/** The entry goes last, because Codex ties its trust in the user's other hooks to their positions. */
export function addEntry(settings: SettingsText, hook: Hook, command: string): { text: string; insertion: Insertion } {
  const { event, matcher, timeout } = hook;
  const { text, spans } = append(settings, ["hooks", event], {
    matcher,
    hooks: [{ type: "command", command, timeout }],
  });
  return { text, insertion: { sha256: sha256(text), spans } };
}

/** The text from before `addEntry`. If it was edited since, the entry goes, with what it leaves empty. */
export function removeEntries({ file, text }: SettingsText, hook: Hook, insertion: Insertion): string {
  if (insertion?.sha256 === sha256(text)) return cut(text, insertion.spans);
  const [entry] = findEntries({ file, text }, hook);
  if (!entry) return text;
  const events = fieldsOf(valueOfSettings({ file, text }).hooks);
  const groups = listOf(events[hook.event]);
  const sizes = [Object.keys(events).length, groups.length, listOf(fieldsOf(groups[entry.group]).hooks).length];
  const path = ["hooks", hook.event, entry.group, "hooks", entry.index];
  const depth = [1, 2, 3, 5][sizes.findLastIndex((size) => size > 1) + 1];
  return removeEntries({ file, text: remove({ file, text }, path.slice(0, depth)) }, hook, undefined);
}
