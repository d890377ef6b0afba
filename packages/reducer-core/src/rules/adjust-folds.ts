/** What a routine asks for once all its lines are known: the headings over them, and the lines that are shown after all. */
import { hasWord } from "../content/hints.js";
import type { Draft } from "../plan/draft.js";
import { FOLDED, OPEN, PINNED } from "../records/marked-lines.js";
import type { CompiledRoutine } from "./compiled-rule.js";

/** Options that pick tests by name. Of more than so many tests, the names are a list like any other. */
const SELECTS = /^(?:-k|-t|-g|-run|--(?:grep|filter|example|testNamePattern|test-name-pattern|tests)|-Dtest)(?:=|$)/;
const MOST_SELECTED = 30;
const MOST_PASSING_SHOWN = 10;

export function adjustFolds(draft: Draft, used: Set<CompiledRoutine>, inGroups: Set<CompiledRoutine>): void {
  const selects = hasWord(draft.context, SELECTS);
  for (const routine of used) {
    if (routine.headings) foldHeadings(draft, routine, inGroups.has(routine));
    if (routine.keepLast) showLastOfRuns(draft, routine);
    if (routine.keepAbove) showAroundOutput(draft, routine, selects);
  }
  if (selects) showSelectedTests(draft);
}

/** A run that was asked for certain tests is read to see which ones ran. */
function showSelectedTests(draft: Draft): void {
  const passed = [...draft.state.keys()].filter(
    (line) => draft.labelOf(line)?.text.startsWith("passing") && draft.folds[line]! & 1,
  );
  if (passed.length <= MOST_SELECTED) for (const line of passed) draft.state[line] = OPEN;
}

/**
 * Shows a line that names the test whose output follows, and the later line that says that it passed. Where a run failed
 * and many passing tests print, that is routine, and each is folded whole. So are the errors and usage text
 * that a test of a passing run provoked, and over the budget all that it printed.
 */
function showAroundOutput(draft: Draft, { label }: CompiledRoutine, selects: boolean): void {
  const starts = new Map<string, number[]>();
  const passed: Array<{ starts: number[]; end: number }> = [];
  for (let line = 0; line < draft.lines.count; line++) {
    const own = draft.labelOf(line);
    if (own?.by !== label.by || (own !== label && starts.size === 0)) continue;
    let next = line + 1;
    while (own === label && next < draft.lines.count && draft.isBlank(next)) next++;
    if (own === label && !draft.isShown(next)) continue;
    const words = draft.text(line).split(" ");
    const name = own === label ? words.at(-1)! : words.find((word) => starts.has(word));
    if (own !== label && name) passed.push({ starts: starts.get(name)!, end: line });
    if (own !== label) starts.delete(name!);
    else if (words.length > 1 && !draft.text(next).includes(` ${name!.split("/")[0]}`)) {
      if (starts.get(name!)?.push(line) === undefined) starts.set(name!, [line]);
    }
  }
  const isRoutine = draft.context.exitCode !== 0 && passed.length > MOST_PASSING_SHOWN;
  const hasPassed = passed.length > 0 && starts.size === 0 && !selects && !draft.lines.text.includes("FAIL");
  const isOver = hasPassed && draft.isOver();
  const outputOf = (start: number): number[] => {
    const output: number[] = [];
    for (let line = start + 1; line < draft.lines.count && draft.state[line] === OPEN; line++) output.push(line);
    return output;
  };
  for (const line of [...starts.values()].flat()) draft.state[line] = OPEN;
  const printed = { ...label, text: "their output" };
  for (const test of passed) {
    const isIndented = test.starts.every((line) => draft.blockEnd(line) > line + 1);
    if (isRoutine && isIndented) for (const line of test.starts) draft.foldRange(line, draft.blockEnd(line), label);
    else {
      const output = hasPassed ? test.starts.flatMap(outputOf) : [];
      const isProvoked = isOver || output.some((line) => draft.fails(line) || draft.opens(line, /usage\b/iy));
      if (isProvoked) for (const line of output) draft.fold(line, printed, false);
      else for (const line of [...test.starts, test.end]) draft.state[line] = OPEN;
    }
  }
}

/** Folds an indented line when all that is indented under it is folded as this routine: a group of passing tests. */
function foldHeadings(draft: Draft, { label }: CompiledRoutine, unindentedToo: boolean): void {
  // Going up, the blocks below that no shallower line has taken in yet: twice the indentation, plus 1 if all is routine.
  const blocks: number[] = [];
  let count = 0;
  for (let line = draft.lines.count - 1; line >= 0; line--) {
    if (draft.isBlank(line)) continue;
    const indent = draft.indent(line);
    const before = count;
    let routine = 1;
    while (count > 0 && blocks[count - 1]! >> 1 > indent) routine &= blocks[--count]!;
    if (
      routine &&
      count < before &&
      (indent > 0 || unindentedToo || draft.lines.indent(line) > 0) &&
      !draft.fails(line)
    )
      draft.fold(line, label, false);
    if (draft.labelOf(line)?.text !== label.text) routine = 0;
    // Blocks of one indentation are taken in together.
    if (count > 0 && blocks[count - 1]! >> 1 === indent) routine &= blocks[--count]!;
    blocks[count++] = indent * 2 + routine;
  }
}

function showLastOfRuns(draft: Draft, { label }: CompiledRoutine): void {
  let last = -1;
  for (let line = 0; line <= draft.lines.count; line++) {
    const inside = line < draft.lines.count;
    if (inside && draft.labelOf(line) === label) last = line;
    else if (last >= 0 && !(inside && (draft.state[line] === FOLDED || draft.isBlank(line)))) {
      draft.state[last] = PINNED;
      last = -1;
    }
  }
}
