/** Pith's entry in the `hooks` of a settings file. Claude Code, Codex and Gemini CLI nest it the same way. */
import type { Host } from "../hosts/host.js";
import { fieldsOf } from "../json-value.js";
import { add, type Edited, remove, type SettingsText, valueOfSettings } from "./settings-text.js";

export type Hook = NonNullable<Host["hook"]>;

/** Runs Pith's hook and nothing else. A command in which the user has combined it with others is theirs. */
const OURS = /^(?:[^\s'\\;&|]|\\.|'[^']*')+(?<=(?:^|[/'])pith'?) hook [\w-]+(?: 2>\/dev\/null)?(?: \|\| true)?$/;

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
export function addEntry(settings: SettingsText, { event, matcher, timeout }: Hook, command: string): Edited {
  return add(settings, ["hooks", event], [{ matcher, hooks: [{ type: "command", command, timeout }] }]);
}

/** Takes out Pith's entries, each with the group, event and `hooks` that it leaves empty. */
export function removeEntries({ file, text }: SettingsText, hook: Hook): string {
  const [entry] = findEntries({ file, text }, hook);
  if (!entry) return text;
  const events = fieldsOf(valueOfSettings({ file, text }).hooks);
  const groups = listOf(events[hook.event]);
  const sizes = [Object.keys(events).length, groups.length, listOf(fieldsOf(groups[entry.group]).hooks).length];
  const path = ["hooks", hook.event, entry.group, "hooks", entry.index];
  const depth = [1, 2, 3, 5][sizes.findLastIndex((size) => size > 1) + 1];
  return removeEntries({ file, text: remove({ file, text }, path.slice(0, depth)) }, hook);
}
