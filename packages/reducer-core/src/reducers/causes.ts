/**
 * Groups failed tests by cause. The first of a group stays whole, and under it come the names of the others with what
 * differs in each. What a row leaves out is quoted source, frames, or a line that the first one has.
 */

import { groupBy } from "../group-by.js";
import type { Draft, Label } from "../plan/draft.js";
import { type FailedTest, nameAt, OWNER, ownNameOf, readFailedTest } from "../records/failed-test.js";
import { listWithin } from "../records/list.js";
import { FOLDED, OPEN, PINNED } from "../records/marked-lines.js";
import { isFailure } from "../signals.js";
import { Code } from "../text/code.js";
import { Flag } from "../text/scan.js";
import { templateOf } from "../text/template.js";
import type { Reducer } from "./reducer.js";

export const causes: Reducer = { id: "causes", family: "failures", needs: Flag.failure, apply };
const ALIKE: Label = { text: "failures listed above", by: causes, yields: true };
const NAMES: Label = { text: "names of failed tests", by: causes, yields: true };

/** A name in a runner's list, where no word of failure goes with it. */
const LISTED = /\S+$|rspec |# Subtest: /my;
/** Compared values only mean something together. */
const VALUE = /^(?:E +)?(?:[-+] (?!Expected|Received)|expected|received|actual|got|want|left|right)(?!.*:$)/i;
const QUOTED = /'[^']*'|"[^"]*"|\{.*\}|\[.*\]/g;
/** Fewer are left as they are. Failures that differ in a line at most are grouped sooner. */
const FEWEST = { same: 3, alike: 4 };
/** A row's details must be this much shorter than its record. */
const ROW_SHARE = 0.8;
/** Past this share of the budget, a list of bare names says each file or class once. */
const NAMES_SHARE = 0.4;
/** Past this share, a row has only its message and its place. */
const DETAILS_SHARE = 0.5;
const MOST_ITEMS = 5;

interface Row {
  head: number;
  name: string;
  details: string[];
  /** The lines that name the test again. */
  echoes: number[];
}

function apply(draft: Draft): void {
  const heads = findTests(draft);
  if (heads.length < FEWEST.same) return;
  const tests = heads.map((head) => readFailedTest(draft, head));
  const echoes = new Map<string, number[]>();
  for (const same of groupBy(tests, ({ ownName }) => ownName)) if (same.length === 1) echoes.set(same[0]!.ownName, []);
  for (let line = 0, next = 0; line < draft.lines.count; line++) {
    if (line === heads[next]) line = draft.end[heads[next++]!]! - 1;
    else if (
      draft.isShown(line) ? draft.has(line, Flag.failure) || draft.opens(line, LISTED) : isFoldedName(draft, line)
    )
      echoes.get(ownNameOf(nameAt(draft, line)))?.push(line);
  }

  // Go and GoogleTest open every test alike, and say at its end if it failed.
  const failed = tests.filter(
    ({ head, ownName, told }) =>
      draft.fails(head) ||
      draft.opens(head, /_/y) ||
      echoes.get(ownName)?.some((line) => draft.fails(line)) ||
      told.some(({ text }) => text.includes("FAILED")),
  );
  const fullName = ({ name, ownName }: FailedTest): string =>
    (echoes.get(ownName) ?? [])
      .map((line) => nameAt(draft, line))
      .reduce((a, b) => (b.length > a.length ? b : a), name);
  for (const [first, ...others] of groupBy(failed, causeOf)) {
    const known = new Set(first!.told.map(({ bare }) => bare));
    let all = others.map((other) => differences(first!, known, other));
    // Of many failures with one cause, what each printed is more of the same.
    if (all.flat().join().length > draft.room * DETAILS_SHARE)
      all = others.map((other) => differences(first!, known, { ...other, told: other.told.filter(isMessage) }, true));
    const rows = others.flatMap((other, at): Row[] => {
      const { head, ownName, size } = other;
      const details = all[at]!;
      // Vitest stacks the names of several tests over one message.
      const isStacked = head > 0 && draft.has(head - 1, Flag.test) && draft.opens(head, /FAIL /y);
      if (isStacked || details.join().length > size * ROW_SHARE) return [];
      const listed = echoes.get(ownName) ?? [];
      const name = fullName(other);
      return [
        {
          head,
          name: other.file && other.file !== first!.file ? `${other.file}: ${name}` : name,
          details,
          echoes: listed,
        },
      ];
    });
    if (rows.length + 1 < (rows.some(({ details }) => details.length > 1) ? FEWEST.alike : FEWEST.same)) continue;
    let last = draft.end[first!.head]! - 1;
    while (!draft.isShown(last)) last--;
    draft.append(last, listOf(draft, rows));
    draft.state[last] = PINNED;
    for (const row of rows) foldTest(draft, row);
  }
}

/** A rule may have folded some lines of pytest's summary, which alone has each test's file. */
const isFoldedName = (draft: Draft, line: number): boolean =>
  draft.state[line] === FOLDED && draft.code(line) === Code.F && draft.opens(line, /FAILED \S+::/y);

/** The headings of the innermost tests. */
function findTests(draft: Draft): number[] {
  const heads: number[] = [];
  for (let line = draft.nextShown(0); line < draft.lines.count; line = draft.nextShown(line + 1)) {
    if (!draft.has(line, Flag.test) || !draft.isShown(line) || draft.end[line] === line + 1) continue;
    if (heads.length > 0 && line < draft.end[heads.at(-1)!]!) heads.pop();
    heads.push(line);
  }
  return heads;
}

/** Equal for failures whose messages differ only in values. */
function causeOf({ told }: FailedTest): string | undefined {
  const messages = told.filter(({ bare, isCaptured }, at) => {
    if (isCaptured) return false;
    const above = told[at - 1]?.bare;
    if (above === undefined) return true;
    return bare.startsWith("E ")
      ? !above.startsWith("E ")
      : isFailure(bare) || (above.endsWith(":") && isFailure(above));
  });
  return messages.map(({ bare }) => templateOf(bare.replace(QUOTED, ""))).join() || undefined;
}

const isMessage = ({ bare, isCaptured }: FailedTest["told"][number], at: number): boolean =>
  !isCaptured && (at === 0 || isFailure(bare) || VALUE.test(bare));

function differences(
  first: FailedTest,
  known: ReadonlySet<string>,
  { told, places, pointed }: FailedTest,
  isBrief = false,
): string[] {
  const isNew = told.map(({ bare }) => !known.has(bare));
  const differs = (!isBrief && told.length !== first.told.length) || isNew.includes(true);
  // A line that ends in a colon and the items under it only mean something together.
  for (const [at, { bare }] of told.entries()) {
    let end = at + 1;
    while (
      at > 0 &&
      bare.endsWith(":") &&
      end < Math.min(told.length, at + MOST_ITEMS) &&
      !told[end]!.bare.endsWith(":") &&
      !told[end]!.isCaptured
    )
      end++;
    if (isNew.slice(at, end).includes(true)) isNew.fill(true, at, end);
  }
  const texts = told.filter(({ bare }, at) => isNew[at] || (differs && VALUE.test(bare))).map(({ text }) => text);
  const own = [...places].filter((place) => !first.places.has(place));
  const isSamePlace = own.length < places.size;
  // With the same message from the same place, the way there does not matter.
  if (isSamePlace && !texts.some((text) => isFailure(text) || VALUE.test(text))) return texts;
  const fileAndLine = (place: string): string => /[\w.-]+:\d+/.exec(place)?.[0] ?? place;
  const ends = groupBy([...own.slice(0, isBrief ? 0 : 1), ...own.slice(-1)], fileAndLine).map(([one]) => one!);
  if (!isSamePlace && !isBrief && pointed && pointed !== first.pointed) texts.unshift(pointed);
  return [...texts, ...ends.filter((place) => !texts.some((text) => text.includes(fileAndLine(place))))];
}

function listOf(draft: Draft, rows: readonly Row[]): string {
  const isLong = rows.reduce((sum, { name }) => sum + name.length, 0) > draft.room * NAMES_SHARE;
  const texts = rows.map(({ name, details }) =>
    details.length === 1 ? `${name}  ${details}` : [name, ...details].join("\n    "),
  );
  // A summary may say every failure again, and then two rows may or may not be one test.
  const distinct = [...new Set(texts)];
  const items = groupBy(
    distinct.map((text) => text.replace(isLong || rows.length > 12 ? /^(\w+) \((\S+?)(?:\.\1)?\)/ : /^$/, "$2.$1")),
    (text) => (isLong && !text.includes("  ") && OWNER.exec(text)?.[0]) || text,
  ).map((same) => {
    const owner = OWNER.exec(same[0]!)?.[0] ?? "";
    return same.length === 1
      ? `  ${same[0]}`
      : `  ${owner}{${same.map((name) => name.slice(owner.length)).join(", ")}}`;
  });
  return `\n[${distinct.length === rows.length ? `${rows.length} more` : "these also"} fail like this:]\n${listWithin(draft, items, "\n")}`;
}

/** The headings above a test and above its echoes come back if anything else under them is shown. */
function foldTest(draft: Draft, { head, echoes }: Row): void {
  const { parent, end, state } = draft;
  if (state[head] === PINNED) state[head] = OPEN;
  draft.foldRecord(head, end[head]!, ALIKE);
  if (parent[head]! >= 0 && end[parent[head]!] === end[head]) draft.fold(parent[head]!, ALIKE, false);
  if (head > 0 && draft.opens(head - 1, /test at \S+$/my)) draft.fold(head - 1, ALIKE, false);
  for (const line of echoes) {
    draft.foldRecord(line, Math.min(end[line]!, line + 2), NAMES, false);
    if (parent[line]! >= 0 && draft.indent(parent[line]!) > 0) draft.fold(parent[line]!, NAMES, false);
  }
}
