/** Reads the record of a failed test, in any runner's notation, into its name, its message and its places. */

import type { Draft } from "../plan/draft.js";
import { hasPlace, isFailure } from "../signals.js";
import { Flag } from "../text/scan.js";
import { FRAME } from "./borders.js";

export interface FailedTest {
  head: number;
  name: string;
  file: string | undefined;
  /** The name as a runner's list of failures ends. */
  ownName: string;
  /** The lines that are neither frames nor source: each as it is, and without its place and the test's name. */
  told: Array<{ text: string; bare: string; isCaptured: boolean }>;
  places: Set<string>;
  /** The line of source that failed. */
  pointed?: string;
  size: number;
}

/** What runners put around a test's name, in its heading and in their lists. */
const AROUND_NAME =
  /^(?:_+(?: ERROR (?:at \w+ of|collecting))?|-{3,4}(?: FAIL:)?|=== [A-Z]+|FAIL(?:ED|:)?|ERROR:?|\[(?:ERROR| RUN +| +FAILED +)\]|Failed|[●✕×✖✗]|\d+\)|not ok \d+(?: -)?|# Subtest:|test|rspec) +| (?:_+|std(?:out|err) ----|\(?[\d.]+ ?m?s\)?|\[[^[]*s\]|(?:\.\.\. )?(?:FAILED|ERROR)(?: +\[.*%\])?|(?:-- )?Time elapsed.*)$| - (?<=(?:::.*|\.py) - ).*/g;
/** A name's file, class or suite. */
export const OWNER: RegExp = /^.*(?:::|\.(?=test)| [>›#] )/;
/** The place that opens a message, as Go has it, the number of a Rust thread, and TAP's place. */
const OWN_PLACE = /^\S+\.\w+:\d+: |\(\d+\) (?=panicked)|^location: .*/;
const SOURCE =
  /(?:> *)?\d* *[|│]|[~^]+$|_ _ _|\d+: +\S|Failure\/Error: |-{3,}$|\.{3}$|.*\((?:index \d+|<anonymous>)\)$/my;
const POINTED = /^(?:>|\d+\||Failure\/Error: )/;
/** How far from its heading the rest of a test's name may be. */
const NAME_WITHIN = { below: 5, above: 500 };

export function nameAt(draft: Draft, line: number): string {
  return draft.text(line).replace(AROUND_NAME, "");
}

/** pytest writes `a.py::Cart::test_tax` in its lists and `Cart.test_tax` in its headings. */
export function ownNameOf(name: string): string {
  return /^\S+\.py::/.test(name) ? name.replace(/^\S+?::/, "").replace(/::(?<!\[.*)/g, ".") : name.replace(OWNER, "");
}

export function readFailedTest(draft: Draft, head: number): FailedTest {
  const end = draft.end[head]!;
  const { name, ownName, from } = readName(draft, head);
  // Jest names the file above its failures.
  const file = draft.parent[head]! >= 0 ? /^FAIL +(\S+)/.exec(draft.text(draft.parent[head]!))?.[1] : undefined;
  const test: FailedTest = {
    head,
    name,
    file,
    ownName,
    told: [],
    places: new Set(),
    size: draft.size(head),
  };
  const lines: number[] = [];
  for (let line = from; line < end; line++) if (draft.isShown(line) && !draft.isBlank(line)) lines.push(line);
  // Up to its captured output, pytest quotes source and arguments on every line that it does not mark.
  let quotes = draft.opens(head, /_/y) && lines.some((line) => draft.opens(line, /E {2}/y));
  let isCaptured = false;
  for (const line of lines) {
    const text = draft.text(line);
    test.size += draft.size(line);
    isCaptured ||= text.startsWith("---") && text.includes("- Captured ");
    quotes &&= !text.startsWith("---");
    if (POINTED.test(text)) test.pointed = text;
    const placeless = text.includes(": ") || text.includes(") p") ? text.replace(OWN_PLACE, "") : text;
    const bare = placeless.includes(file ?? name) ? placeless.replaceAll(file ?? name, "") : placeless;
    const isPlaced = draft.has(line, Flag.field) && hasPlace(text);
    if (bare === "" || (isPlaced && draft.opens(line, FRAME))) test.places.add(text);
    else if (
      quotes ? /^E +\S/.test(text) : !draft.opens(line, SOURCE) && !draft.opens(draft.parent[line]!, /File "/y)
    ) {
      test.told.push({ text, bare, isCaptured });
      if (isPlaced && !isCaptured) test.places.add(/^\S+:\d+(?=: )/.exec(text)?.[0] ?? bare);
    }
  }
  return test;
}

/** `from` is the first line after the name. */
function readName(draft: Draft, head: number): { name: string; ownName: string; from: number } {
  let name = nameAt(draft, head);
  // Minitest has the name on the next line. Mocha gives each of its suites a line, and ends it with a colon.
  if (/^(?:Error|Failure):$/.test(name)) name = "";
  for (
    let line = head + 1, more = name;
    draft.opens(head, /\d/y) && line < Math.min(draft.end[head]!, head + NAME_WITHIN.below);
    line++
  ) {
    const text = draft.text(line);
    if (text === "" || more.endsWith(":") || (name !== "" && isFailure(text.replace(/^[a-z].*/, "")))) break;
    more += ` ${text}`;
    if (more.endsWith(":")) return { name: more.slice(0, -1).trim(), ownName: text.slice(0, -1), from: line + 1 };
  }
  const ownName = draft.opens(head, /_/y) ? name : ownNameOf(name);
  // Tape names the assertion, and a comment above it the test.
  for (
    let line = head - 1;
    line >= Math.max(0, head - NAME_WITHIN.above) && draft.opens(head, /not ok \d+ [^-]/y);
    line--
  ) {
    if (draft.opens(line, /# /y)) return { name: `${draft.text(line).slice(2)}: ${name}`, ownName, from: head + 1 };
  }
  // Under its name, unittest has the test's docstring.
  return { name, ownName, from: head + (draft.opens(head + 2, /-{70}/y) ? 2 : 1) };
}
