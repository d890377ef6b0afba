/** Of a repeated event, shows the first line with its count, the last, and those whose numbers stand out. */
import { type Draft, type Label, PINNED } from "../draft.js";
import { isFailure, isTrouble } from "../failure.js";
import { mergeTemplates, wordsOf } from "./merge-templates.js";
import { mineTemplates, type Template } from "./mine-templates.js";
import { extremeLines, oddLines } from "./odd-lines.js";

const SIMILAR: Label = { text: "similar lines", by: { id: "log-templates", family: "log" } };

/**
 * How often a template must occur. Lines that are neither a log's nor progress may be results that the agent asked
 * for, so it takes more of them than anyone would read one by one.
 */
const FEWEST = { log: 5, progress: 10, other: 50 };
/** Fewer repeated lines than this in a whole output are more likely an agent's own debugging than a log. */
const FEWEST_IN_ALL = 25;
const PROGRESS = /\d ?%|\d(?:\/| of )\d|\/s\b|\bETA\b/;
/** With fewer letters a line is data. */
const FEWEST_LETTERS = 4;
/** Errors that differ only in their numbers may still be about different things, so this many of them are shown. */
const SHOWN = { errors: 12, warnings: 4 };
/** With more events than this, the last line of each is no longer worth a line and a mark. */
const MOST_WITH_LAST = 6;
/** An event this frequent is routine even in a new mix of known words, such as another client on a known route. */
const FREQUENT = 20;

export function foldTemplates(draft: Draft): void {
  const { lines, state } = draft;
  const events = repeatedEvents(draft);
  if (events.reduce((sum, event) => sum + event.lines.length, 0) < FEWEST_IN_ALL) return;
  const known = new Set<string>();
  const lastOfAll = events.reduce((last, event) => Math.max(last, event.lines.at(-1)!), 0);
  for (const event of events) {
    const first = event.lines[0]!;
    const last = event.lines.at(-1)!;
    const text = draft.text(first);
    const fails = isFailure(text);
    const isBad = fails || isTrouble(text);
    const words = wordsOf(lines, event);
    const isNews = isBad || !event.isLog || event.lines.length < FREQUENT || words.some((word) => !known.has(word));
    for (const word of words) known.add(word);

    const shown = new Set(oddLines(event));
    if (isNews) shown.add(first);
    if (PROGRESS.test(text)) for (const line of extremeLines(draft, event)) shown.add(line);
    if (isBad) for (const line of distinctRows(event, fails ? SHOWN.errors : SHOWN.warnings)) shown.add(line);
    if (isBad || events.length <= MOST_WITH_LAST || last === lastOfAll || PROGRESS.test(text)) shown.add(last);
    for (const line of event.lines) if (!shown.has(line)) draft.fold(line, SIMILAR);
    if (isNews && event.lines.length - shown.size >= FEWEST.log) {
      draft.rewrite(first, `${lines.get(first)} [${event.lines.length} of this kind]`);
      if (isBad) state[first] = PINNED;
    }
  }
}

/** The templates that occur often enough to be folded, in the order of their first lines. */
function repeatedEvents(draft: Draft): Template[] {
  const templates = mineTemplates(draft).filter((template) => template.letters >= FEWEST_LETTERS);
  const textOf = (template: Template): string => draft.text(template.lines[0]!);
  const isRepeated = (template: Template): boolean => {
    const { length } = template.lines;
    if (template.isLog) return length >= FEWEST.log;
    if (length < FEWEST.progress || template.slots === 0 || isFailure(textOf(template))) return false;
    return length >= FEWEST.other || PROGRESS.test(textOf(template));
  };
  const rare = templates.filter((each) => each.isLog && each.lines.length < FEWEST.log && !isFailure(textOf(each)));
  return [...templates.filter(isRepeated), ...mergeTemplates(draft.lines, rare)].sort(
    (a, b) => a.lines[0]! - b.lines[0]!,
  );
}

/** The first lines of a template whose numbers differ. */
function distinctRows({ lines, values, slots }: Template, most: number): number[] {
  const rows = new Map<string, number>();
  for (let row = 0; row < lines.length && rows.size < most; row++) {
    const key = values.slice(row * slots, (row + 1) * slots).join();
    if (!rows.has(key)) rows.set(key, lines[row]!);
  }
  return [...rows.values()];
}
