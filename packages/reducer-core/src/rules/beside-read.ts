/**
 * For an output that holds a file's text, in which anything may look routine. A tool's stretch runs from the first to the
 * last line that gives the tool away. Only there are runs of single routine lines folded, and no reducer sees the rest.
 */

import { upTo } from "../group-by.js";
import type { Draft } from "../plan/draft.js";
import { OPEN } from "../records/marked-lines.js";
import { ESCAPE } from "../text/clean-terminal.js";
import { Lines } from "../text/lines.js";
import { Scan } from "../text/scan.js";
import type { CompiledRoutine } from "./compiled-rule.js";
import { fitsAny } from "./pattern.js";
import type { Recognised } from "./recognise.js";

const SHORTEST_RUN = 5;
const NOT_SINGLE = ["indented", "until", "while", "ifRepeated", "ifSuperseded", "onlyOnSuccess"] as const;

export function foldRoutineBesideRead(draft: Draft, recognised: Recognised): void {
  const { count, original } = draft.lines;
  // A read keeps its colour codes, which no pattern expects.
  const text = original.replace(ESCAPE, "");
  const plain = text.length < original.length ? new Scan(new Lines(original, text)) : draft;
  const isKnown = new Uint8Array(count);
  for (const { detect, keep, routines } of recognised.keys()) {
    const single = routines.filter((routine) => !NOT_SINGLE.some((key) => routine[key]));
    const routineAt = (line: number): CompiledRoutine | undefined =>
      line < count && !fitsAny(keep, plain, line) ? single.find(({ lines }) => fitsAny(lines, plain, line)) : undefined;
    const telling = upTo(count).filter((line) => fitsAny(detect, plain, line));
    const [first = -1, last = -1] = [telling[0], telling.at(-1)];
    if (first < 0) continue;
    isKnown.fill(1, first, last + 1);
    for (let line = first; line <= last; line++) {
      const run: CompiledRoutine[] = [];
      for (let routine = routineAt(line); routine; routine = routineAt(++line)) run.push(routine);
      if (run.length < SHORTEST_RUN) continue;
      for (const [at, { label, counted }] of run.entries()) draft.fold(line - run.length + at, label, counted);
    }
  }
  for (let from = 0, to = 0; from < count; from = ++to) {
    while (isKnown[to] === 0 && draft.state[to] === OPEN) to++;
    if (to > from) draft.claim([{ kind: "show", from, to }], { id: "read", family: "read" });
  }
}
