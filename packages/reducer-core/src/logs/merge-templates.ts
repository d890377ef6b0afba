/**
 * Names vary as numbers do: users, hosts, keys. Templates that are equal but for a rare word or two in the same places
 * are one event, provided that there are many of them. A rare word in a place where few vary is news, and stays apart.
 */
import type { Template } from "./mine-templates.js";

/** A place must have held this many different words to count as a name. */
const FEWEST_NAMES = 10;
const MOST_NAMES_IN_A_LINE = 2;

export interface Worded {
  template: Template;
  /** The words of its first line that have no digit. */
  words: string[];
}

export function wordsOf(text: string): string[] {
  return text.match(/(?<![\w\u00c0-\uffff])[A-Za-z_\u00c0-\uffff]+(?![\w\u00c0-\uffff])/g) ?? [];
}

/** Each group holds the templates of one event, in the order of their first lines. */
export function mergeTemplates(templates: readonly Worded[]): Worded[][] {
  if (templates.length < FEWEST_NAMES) return templates.map((each) => [each]);
  const spread = new Map<string, number>();
  for (const { words } of templates) for (const word of words) spread.set(word, (spread.get(word) ?? 0) + 1);

  const groups = new Map<string | Worded, Worded[]>();
  for (const each of templates) {
    const pattern = each.words.map((word) => (spread.get(word)! < FEWEST_NAMES ? "*" : word));
    const names = pattern.filter((word) => word === "*").length;
    const key = names > 0 && names <= MOST_NAMES_IN_A_LINE && names * 3 <= pattern.length ? pattern.join(" ") : each;
    const group = groups.get(key);
    if (group) group.push(each);
    else groups.set(key, [each]);
  }
  return [...groups.values()].flatMap((group) => (group.length >= FEWEST_NAMES ? [group] : group.map((each) => [each])));
}
