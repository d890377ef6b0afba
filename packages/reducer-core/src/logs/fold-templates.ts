/** Of a repeated event, shows the first line with its count, the last, and those whose numbers stand out. */
import { type Draft, type Label, OPEN, PINNED } from "../draft.js";
import { isFailure, isTrouble } from "../failure.js";
import { mergeTemplates, type Worded, wordsOf } from "./merge-templates.js";
import { mineTemplates, type Template } from "./mine-templates.js";
import { oddLines } from "./odd-lines.js";

const SIMILAR: Label = { text: "similar lines", by: { id: "log-templates", family: "log" } };

/**
 * How often a template must occur. Lines that are neither a log's nor progress may be results that the agent asked
 * for, so it takes more of them than anyone would read one by one.
 */
const FEWEST = { log: 5, progress: 10, other: 50 };
const PROGRESS = /\d ?%|\d(?:\/| of )\d|\/s\b|\bETA\b/;
/** With fewer letters a line is data. */
const FEWEST_LETTERS = 4;
/** Errors that differ only in their numbers may still be about different things, so this many of them are shown. */
const ERRORS_SHOWN = 8;
/** With more events than this, the last line of each is no longer worth a line and a mark. */
const MOST_WITH_LAST = 6;
/** An event this frequent is routine even in a new mix of known words, such as another client on a known route. */
const FREQUENT = 20;

export function foldTemplates(draft: Draft): void {
  const { lines, state } = draft;
  const worded = (template: Template): Worded => ({
    template,
    words: wordsOf(lines.text.slice(template.start, lines.end(template.lines[0]!))),
  });
  const templates = mineTemplates(draft).filter((template) => template.letters >= FEWEST_LETTERS);
  const fails = ({ lines: [first] }: Template): boolean => isFailure(draft.text(first!));
  const isRepeated = (template: Template): boolean => {
    const { length, 0: first } = template.lines;
    if (length < FEWEST.progress || template.slots === 0 || fails(template)) return false;
    return length >= FEWEST.other || PROGRESS.test(draft.text(first!));
  };
  const logs = templates.filter((template) => template.isLog);
  const failures = new Set(logs.filter(fails));
  const events = [
    ...mergeTemplates(logs.filter((template) => !failures.has(template)).map(worded)),
    ...[...failures, ...templates.filter((template) => !template.isLog && isRepeated(template))].map((each) => [worded(each)]),
  ]
    .map((group) => ({ group, all: group.flatMap(({ template }) => template.lines).sort((a, b) => a - b) }))
    .filter(({ all }) => all.length >= FEWEST.log)
    .sort((a, b) => a.all[0]! - b.all[0]!);
  if (events.length === 0) return;

  const known = new Set<string>();
  const lastOfAll = events.reduce((last, { all }) => Math.max(last, all.at(-1)!), 0);
  for (const { group, all } of events) {
    const { template, words } = group[0]!;
    const text = draft.text(all[0]!);
    const isBad = failures.has(template) || isTrouble(text);
    const isNews = isBad || all.length < FREQUENT || words.some((word) => !known.has(word));
    for (const word of words) known.add(word);

    const shown = group.flatMap((each) => (each.template.lines.length >= FEWEST.log ? oddLines(each.template) : []));
    if (isNews) shown.push(all[0]!);
    if (failures.has(template)) shown.push(...distinctRows(template));
    if (isBad || events.length <= MOST_WITH_LAST || PROGRESS.test(text) || all.at(-1) === lastOfAll) shown.push(all.at(-1)!);
    const kept = new Set(shown);
    for (const line of all) if (!kept.has(line)) draft.fold(line, SIMILAR);
    if (isNews && all.length - kept.size >= FEWEST.log && state[all[0]!] === OPEN) {
      draft.rewrite(all[0]!, `${lines.get(all[0]!)} [×${all.length}]`);
      if (isBad) state[all[0]!] = PINNED;
    }
  }
}

/** The first lines of a template whose numbers differ. */
function distinctRows({ lines, values, slots }: Template): number[] {
  const rows = new Map<string, number>();
  for (let row = 0; row < lines.length && rows.size < ERRORS_SHOWN; row++) {
    const key = values.slice(row * slots, (row + 1) * slots).join();
    if (!rows.has(key)) rows.set(key, lines[row]!);
  }
  return [...rows.values()];
}
