/** Applies the `routine` and `keep` patterns of the recognised rules, in one pass over the lines. */
import { upTo } from "../group-by.js";
import type { Draft } from "../plan/draft.js";
import { isQuote } from "../records/borders.js";
import { OPEN, PINNED } from "../records/marked-lines.js";
import { Code } from "../text/code.js";
import { adjustFolds } from "./adjust-folds.js";
import type { CompiledRoutine, CompiledRule, Entry } from "./compiled-rule.js";
import { type Echo, foldEchoes } from "./fold-echoes.js";
import { bitOf, type LinePattern } from "./pattern.js";
import type { Recognised } from "./recognise.js";

/** A block is known only by its edges, and a message of another stream or program may land inside it. */
const INTERRUPTION =
  /(?:[│╷] )?(?:\w*(?:Error|Warning)|error|warning|fatal|panic|ERROR|WARNING|FATAL): +\S|Segmentation fault/y;

interface RuleInUse {
  rule: CompiledRule;
  /** False if only its `always` routines apply. */
  isWhole: boolean;
}

export function foldRoutine(draft: Draft, recognised: Recognised): void {
  const { state, lines } = draft;
  const rules: RuleInUse[] = [];
  for (const [rule, how] of recognised)
    if (how === "all" || rule.always.length > 0) rules.push({ rule, isWhole: how === "all" });
  if (rules.length === 0) return;
  if (rules.length > 1) rules.sort((a, b) => (b.rule.rule.priority ?? 0) - (a.rule.rule.priority ?? 0));

  for (const { rule, isWhole } of rules)
    for (const routine of rule.routines) if (routine.ifSuperseded && isWhole) foldSuperseded(draft, routine);

  // Where a block was refused, so would be those that open inside it, and looking again would be quadratic.
  const refusedUntil = new Map<CompiledRoutine, number>();
  const used = new Set<CompiledRoutine>();
  const echoes: Echo[] = [];
  // What is under a kept line is its details, and among indented sentences an unindented one is a print. Neither is a test.
  let keptUntil = 0;
  let last: CompiledRoutine | undefined;
  const inGroups = new Set<CompiledRoutine>();
  for (let line = 0; line < lines.count; line++) {
    const entry = state[line] === OPEN ? entryAt(draft, rules, line, false) : undefined;
    if (!entry) continue;
    const { routine, pattern } = entry;
    if (!routine) {
      state[line] = PINNED;
      if (line >= keptUntil) keptUntil = draft.blockEnd(line);
    } else if (routine.headings && (line < keptUntil || (draft.indent(line) === 0 && inGroups.has(routine)))) continue;
    else if (routine.unlessNamed && namesOperand(draft, line)) state[line] = PINNED;
    else if (routine.keepFirst && !used.has(routine)) used.add(routine);
    else if (routine.ifRepeated) {
      echoes.push({ line, label: routine.label, texts: pattern.groups(draft.text(line)) });
    } else {
      if (refusedUntil.size > 0 && line < (refusedUntil.get(routine) ?? 0)) continue;
      const end = blockEnd(draft, line, routine);
      if (end < 0) refusedUntil.set(routine, lines.count);
      else if (routine.unlessFailed && upTo(end - line).some((at) => draft.fails(line + at))) line = end - 1;
      else if (routine.followedBy && !isNext(draft, end, routine.followedBy)) refusedUntil.set(routine, end);
      else {
        if (routine !== last) used.add(routine);
        last = routine;
        if (routine.headings && draft.code(line) < Code.firstBeyondAscii && draft.indent(line) > 0)
          inGroups.add(routine);
        draft.fold(line, routine.label, routine.counted);
        for (; line + 1 < end; line++) {
          if (state[line + 1] === OPEN && entryAt(draft, rules, line + 1, true)) state[line + 1] = PINNED;
          else if (!draft.opens(line + 1, INTERRUPTION)) draft.fold(line + 1, routine.label, false);
        }
      }
    }
  }
  foldEchoes(draft, echoes);
  adjustFolds(draft, used, inGroups);
}

function foldSuperseded(draft: Draft, { lines, label, counted }: CompiledRoutine): void {
  const later = new Set<string>();
  for (let line = draft.lines.count - 1; line >= 0; line--) {
    const key = lines
      .find((pattern) => pattern.fits(draft, line))
      ?.groups(draft.text(line))
      .join("\n");
    if (key !== undefined && later.size === later.add(key).size) draft.fold(line, label, counted);
  }
}

/** The first entry that a line fits. What is to be kept wins over any routine. */
function entryAt(draft: Draft, rules: readonly RuleInUse[], line: number, keepOnly: boolean): Entry | undefined {
  if (draft.isBlank(line)) return undefined;
  const first = draft.code(line);
  const second = bitOf(draft.second(line));
  const last = bitOf(draft.last(line));
  let found: Entry | undefined;
  // Until a new process has optimised it, `for…of` makes garbage enough to bring on a collection.
  for (let index = 0; index < rules.length; index++) {
    const { rule, isWhole } = rules[index]!;
    const entries = rule.entriesAt(first);
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at]!;
      if ((entry.seconds & second) === 0 || (entry.pattern.lasts & last) === 0) continue;
      const { routine } = entry;
      if (routine !== undefined) {
        if (keepOnly || found !== undefined) break;
        if (!(isWhole || routine.always) || (routine.onlyOnSuccess && draft.context.exitCode !== 0)) continue;
      }
      if (!entry.pattern.fits(draft, line, entry.openings)) continue;
      if (routine === undefined) return entry;
      found = entry;
    }
  }
  return found;
}

/** Whether the first line from `from` on that is not blank fits a pattern. */
function isNext(draft: Draft, from: number, pattern: LinePattern): boolean {
  let line = from;
  while (line < draft.lines.count && draft.isBlank(line)) line++;
  return line < draft.lines.count && pattern.fits(draft, line);
}

function namesOperand(draft: Draft, line: number): boolean {
  const words = draft.text(line).split(/[^\w.+-]+/);
  return draft.context.commands.some((argv) => argv.some((word, at) => at > 1 && words.includes(word)));
}

/** One past the last line that goes with the routine line, or -1 if its `until` never comes. */
function blockEnd(draft: Draft, line: number, { indented, until, while: goesOn }: CompiledRoutine): number {
  const { count } = draft.lines;
  let end = indented ? draft.blockEnd(line) : line + 1;
  if (goesOn) while (end < count && goesOn.fits(draft, end)) end++;
  while (end < count && isQuote(draft, end) && draft.text(line).includes(": note: ")) end++;
  if (!until) return end;
  while (end < count && !until.fits(draft, end)) end++;
  return end < count ? end : -1;
}
