/**
 * Says a diagnostic once when a compiler or linter says it for many places: the first stays whole, followed by the
 * other places. Two diagnostics are the same when their messages and all their remarks are, or when they are one error
 * in a template, which is then listed by the places that require it.
 */

import { groupBy } from "../group-by.js";
import type { Draft, Label } from "../plan/draft.js";
import { isQuote } from "../records/borders.js";
import { listWithin } from "../records/list.js";
import { FOLDED, OPEN, PINNED } from "../records/marked-lines.js";
import { Code, isCapital, isDigit } from "../text/code.js";
import { standsAt } from "../text/match-at.js";
import { Flag } from "../text/scan.js";
import type { Reducer } from "./reducer.js";

export const diagnostics: Reducer = {
  id: "diagnostics",
  family: "diagnostics",
  needs: Flag.field | Flag.failure,
  apply,
};
const REPEATS: Label = { text: "diagnostics listed above", by: diagnostics, yields: true };
const DETAILS: Label = { text: "details", by: diagnostics };
const WARNINGS: Label = { ...REPEATS, text: "warnings as above" };

/** `a.c:3:5: warning: …`, `a.ts(3,5): error …`, `a.ts:3:5 - error …`, `a.py:3: XWarning: …`, `a.py:3:1: E501 …`. */
const PLACE_FIRST =
  /^(?:\[[A-Z]+\] |[we]: |\d+>|[.sxEF]+(?=\/\S+ \w+Warning: ))?((?:[A-Z]:)?[^\s:()]+(?::\d+(?::\d+)?|\(\d+,\d+\)|:\[\d+,\d+\]))(?::| -)? +((?:fatal |[A-Za-z]*)(?:[Ee]rror|[Ww]arning)\b.{3,}|[A-Z]+\d{3,}\b.*|(?<=:\d+:\d+: |\d\] )(?!note:)\S.*)/;
/** ESLint's and stylelint's `3:5  warning  …`, under a line with the file. */
const UNDER_FILE = /^(\d+:\d+) +((?:error|warning|[✖⚠]) .*)/;
/** The summary of pytest, where it has not cut the message short. */
const TEST_FIRST = /^(?:FAILED|ERROR) (\S+\.py(?:::.+?)?) - (.*[^.])$/;
const FILE = /^(?:[A-Z]:)?[^:]+\.\w+$/;
/** How GCC leads up to a diagnostic. */
const LEAD =
  /^(?:In file included )?from \S+[:,]$|^\S+: +(?:In (?:instantiation|substitution) of|(?:recursively )?required (?:from|by)) /;
const ORIGIN = /^(\S+?): +(?:required from here|note: in instantiation of .* requested here)$/;
/** A rule's code or name. Where there is none, a message less its names stands for it. */
const RULE = /\b[A-Z]{1,5}\d{3,5}\b|\[[\w/=+-]{4,}\]$|^lint\/\S+/;
const NAMED = /`.*?`|‘.*?’|'.*?'|".*?"|\d+/g;
const IS_ERROR = /^(?:fatal )?\w*[Ee]rror|^✖/;

/** Fewer of the same are left as they are, since the list and the marks would save nothing. */
const FEWEST_REPEATS = 3;
/** How many other places are listed. Past that they are counted, as warnings are where errors need the attention. */
const PLACES = { ofErrors: Number.POSITIVE_INFINITY, ofWarnings: 100, ofWarningsAmongErrors: 6 };
/** So many rules have a whole example, of up to so many lines, and so many at least a message and its place. */
const WHOLE = { rules: 30, lines: 20, named: 100 };

interface Diagnostic {
  from: number;
  /** The line with the message. */
  head: number;
  /** The line with the place, which the other places follow. */
  at: number;
  to: number;
  place: string;
  message: string;
  /** For an error in a template, the place that requires it. */
  origin?: string | undefined;
  /** The line that names its file or function, which goes when all the diagnostics under it go. */
  heading: number;
}

function apply(draft: Draft): void {
  const all = findDiagnostics(draft);
  if (all.length < 2) return;
  const amongErrors = all.some(({ message }) => IS_ERROR.test(message));
  const alike = groupBy(all, (diagnostic) => keyOf(draft, diagnostic));
  for (const group of alike) {
    // At the same place too, it is a summary that says it again.
    if (group.length === 1) continue;
    const byPlace = groupBy(group, ({ place, origin, message }) => (origin ? origin + message : place));
    const [first, ...others] = byPlace.map(([one]) => one!);
    const isWarning = /^\w*[Ww]arning|^⚠/.test(first!.message);
    const label = isWarning ? WARNINGS : REPEATS;
    const isMany = others.length >= FEWEST_REPEATS;
    for (const same of byPlace)
      for (let at = 1; at < same.length; at++) draft.foldRecord(same[at]!.from, same[at]!.to, label, !isMany);
    if (!isMany) continue;
    const { at, place, origin } = first!;
    const most = isWarning ? (amongErrors ? PLACES.ofWarningsAmongErrors : PLACES.ofWarnings) : PLACES.ofErrors;
    const places = [...new Set(others.map((other) => other.origin ?? other.place))];
    const list =
      places.length > most
        ? countOf(place, places, most)
        : `${origin ? "for other types, required from" : "at"} ${listWithin(draft, shorten(origin ?? place, places), " ")}`;
    draft.append(at, ` [also ${list}]`);
    draft.state[at] = PINNED;
    for (const { from, to } of others) draft.foldRecord(from, to, label);
  }

  if (draft.isOver()) showEachRule(draft, alike);

  const needed = new Set<number>();
  for (const { at, heading } of all) if (heading >= 0 && draft.state[at] !== FOLDED) needed.add(heading);
  for (const { at, heading } of all)
    if (heading >= 0 && !needed.has(heading)) draft.fold(heading, draft.labelOf(at)!, false);
}

/** Each rule keeps one whole example and its count. Its other findings take turns with other rules', and warnings lose their details. */
function showEachRule(draft: Draft, all: readonly Diagnostic[][]): void {
  const ruleOf = ([one]: Diagnostic[]): string => RULE.exec(one!.message)?.[0] ?? one!.message.replace(NAMED, "");
  for (const [index, groups] of groupBy(all, ruleOf).entries()) {
    const same = groups.flatMap((group) => group.filter(({ at }) => draft.isShown(at)));
    const [first, ...others] = same;
    if (!first || index >= WHOLE.named) continue;
    const count = (): number => groups.reduce((sum, group) => sum + new Set(group.map(({ place }) => place)).size, 0);
    if (others.length > 0 && !draft.isPart) draft.append(first.at, ` [${count()} of this kind]`);
    const to = index < WHOLE.rules ? Math.min(first.to, first.at + WHOLE.lines) : first.at + 1;
    for (let line = first.head; line < to; line++) if (draft.isShown(line)) draft.state[line] = PINNED;
    for (const { head, at, to, message } of others) {
      draft.template[head] = draft.template[first.head]!;
      if (!IS_ERROR.test(message)) draft.foldRange(at + 1, to, DETAILS);
    }
  }
}

function countOf(first: string, places: readonly string[], mostFiles: number): string {
  const files = [...new Set(places.map((other) => other.replace(/[:(]\[?\d.*/, "")))];
  return `at ${places.length} more places${files.length > mostFiles ? "" : ` in ${shorten(first, files).join(" ")}`}`;
}

/** The message and what the lines under it add, less the quoted source, carets and places. */
function keyOf(draft: Draft, { at, to, message, origin }: Diagnostic): string {
  if (origin) return message.replace(/‘.*?’|'.*?'/g, "");
  // Python's warnings quote objects, whose ports and addresses differ each time, and one line of source.
  if (to <= at + 3 && /^\w+Warning: /.test(message)) return message.replace(/<.*>/, "");
  // MSBuild names the project last.
  let key = message.includes("proj") ? message.replace(/ \[\S+proj\S*\]$/, "") : message;
  for (let line = at + 1; line < to; line++) {
    if (draft.state[line] === FOLDED || isQuote(draft, line) || /^\d+(?: *[|│]| [-+~] )/.test(draft.text(line)))
      continue;
    key += draft.text(line).replace(/^[\s|│^~+-]+|^\S+:\d+(?::\d+)?: /, "");
  }
  return key;
}

/** Absolute paths lose the folder that they share with the first, which is shown in full. */
function shorten(first: string, places: readonly string[]): string[] {
  let folder = /^(?:[A-Z]:)?[/\\]/.test(first) ? first.replace(/[^/\\]*$/, "") : "";
  while (!places.every((place) => place.startsWith(folder))) folder = folder.replace(/[^/\\]*[/\\]$/, "");
  return places.map((place) => place.slice(folder.length > 3 ? folder.length : 0));
}

function findDiagnostics(draft: Draft): Diagnostic[] {
  const { lines, state, flags } = draft;
  const found: Diagnostic[] = [];
  let heading = -1;
  for (let line = draft.nextShown(0); line < lines.count; line = draft.nextShown(line + 1)) {
    if (state[line] !== OPEN || draft.has(line, Flag.prose) || !draft.has(line, Flag.field | Flag.failure)) continue;
    const first = draft.code(line);
    const mayBeTest = first === Code.F || first === Code.E;
    const isTagged = first === Code.openBracket && isCapital(draft.second(line));
    if (draft.has(line, Flag.log) && first !== Code.openBracket && first !== Code.E) continue;
    const isArrow =
      first === Code.minus && standsAt(draft.codes, draft.body[line]!, "--> ") && line > 0 && state[line - 1] === OPEN;
    const mayHavePlace = isTagged || draft.mayOpenWithPlace(line);
    if (!isArrow && !mayHavePlace && !mayBeTest) continue;
    const text = draft.text(line);
    if (isArrow && !text.includes(":")) continue;
    const underFile = line > 0 && isDigit(first) ? UNDER_FILE.exec(text) : null;
    const match = isArrow
      ? ["", text.slice(4), draft.text(line - 1)]
      : (underFile ?? (mayHavePlace ? PLACE_FIRST.exec(text) : null) ?? (mayBeTest ? TEST_FIRST.exec(text) : null));
    if (!match) continue;
    const place = match[1]!;
    const message = match[2]!;

    const done = found.at(-1)?.to ?? 0;
    const head = isArrow ? line - 1 : line;
    let from = head;
    while (from > done && !isArrow && LEAD.test(draft.text(from - 1))) from--;
    if (isArrow) heading = -1;
    else if (from > done) {
      const above = draft.text(from - 1);
      if (underFile ? FILE.test(above) : namesFileOf(above, place)) heading = from - 1;
      // A file's findings go on after a line that interrupts them, but not after a blank one.
      else if (!underFile || (from > 1 && draft.isBlank(from - 2))) heading = -1;
    }
    // The same message may be a record of its own further on, and a blank line ends it.
    let to = line + 1;
    while (to < draft.end[head]! && !draft.isBlank(to) && !opensWithPlace(draft, to)) to++;
    let origin: string | undefined;
    for (let each = from; each < to && to - from > 1; each++)
      if (draft.last(each) === Code.e) origin = ORIGIN.exec(draft.text(each))?.[1] ?? origin;
    const file = underFile && heading >= 0 ? `${draft.text(heading)}:` : "";
    found.push({
      from,
      head,
      at: line,
      to,
      place: file + place,
      message: message.includes("  ") ? message.replace(/ {2,}/g, " ") : message,
      origin,
      heading,
    });
    flags[head]! |= Flag.diagnostic;
    line = to - 1;
  }
  return found;
}

const opensWithPlace = (draft: Draft, line: number): boolean =>
  (draft.code(line) === Code.openBracket || draft.mayOpenWithPlace(line)) && PLACE_FIRST.test(draft.text(line));

function namesFileOf(text: string, place: string): boolean {
  const file = /^[^\s:]+(?=:\d+$|: In )/.exec(text)?.[0];
  return file !== undefined && place.includes(file);
}
