/**
 * Rules in the format of tokenjuice and TinyJuice, which filter lines and keep a head and a tail. What they would drop
 * is folded, a failure's lines are spared, and their canned messages only label a run that did not fail.
 */
import type { Rule } from "@pith/fixture-schema";
import { upTo } from "../group-by.js";
import type { Draft, Label } from "../plan/draft.js";
import { OPEN, PINNED } from "../records/marked-lines.js";
import { type Invocation, matchesCommand, specificity } from "./match-command.js";
import { compilePattern } from "./pattern.js";

/** The sizes that the format implies where a rule gives none. */
const DEFAULT_ENDS = { head: 6, tail: 6, failedTail: 12 };
const FILTER_KEYS = ["filters", "transforms", "summarize", "failure", "counters", "matchOutput", "onEmpty"] as const;

/** Of the rules in that format, the one that fits the command best. Only one applies to an output. */
export function bestFilterRule(rules: readonly Rule[], invocation: Invocation): Rule | undefined {
  return rules
    .filter((rule) => FILTER_KEYS.some((key) => rule[key]) && rule.match && matchesCommand(rule.match, invocation))
    .sort(
      (a, b) =>
        (b.priority ?? 0) - (a.priority ?? 0) || specificity(b.match) - specificity(a.match) || (a.id < b.id ? -1 : 1),
    )[0];
}

export function applyFilterRule(draft: Draft, rule: Rule): void {
  const { lines, state } = draft;
  const { exitCode } = draft.context;
  const all = upTo(lines.count).filter((line) => draft.isShown(line));
  const fails = (line: number): boolean => draft.fails(line);
  const failed = exitCode === undefined ? all.some(fails) : exitCode !== 0;
  const canned = (text: string): void => draft.foldRange(0, lines.count, { text, by: rule });

  const matched = rule.matchOutput?.find(({ pattern, flags }) =>
    compilePattern(pattern, flags).test(lines.text.trim()),
  );
  if (matched && !failed) {
    canned(matched.message);
    return;
  }

  const matching = (patterns: readonly string[], flags?: string): ((line: number) => boolean) => {
    const compiled = patterns.map((pattern) => compilePattern(pattern, flags));
    return (line) => compiled.some((regex) => regex.test(lines.get(line)));
  };
  const skipped = matching(rule.filters?.skipPatterns ?? []);
  const unskipped = all.filter((line) => !skipped(line));
  const wanted = unskipped.filter(matching(rule.filters?.keepPatterns ?? []));
  let kept = wanted.length > 0 ? wanted : unskipped;
  if (rule.transforms?.trimEmptyEdges) {
    const filled = (line: number): boolean => !lines.isBlank(line);
    kept = kept.slice(Math.max(0, kept.findIndex(filled)), kept.findLastIndex(filled) + 1);
  }
  if (rule.transforms?.dedupeAdjacent) {
    kept = kept.filter((line, at, list) => at === 0 || lines.get(line) !== lines.get(list[at - 1]!));
  }
  if (kept.length === 0 && rule.onEmpty && !failed) {
    canned(rule.onEmpty);
    return;
  }

  const totals = (rule.counters ?? []).flatMap(({ name, pattern, flags }) => {
    const total = (rule.counterSource === "preKeep" ? unskipped : kept).filter(matching([pattern], flags)).length;
    return total > 0 ? [`${total} ${name}${total === 1 || name.endsWith("s") ? "" : "s"}`] : [];
  });

  const onFailure = failed && rule.failure?.preserveOnFailure;
  const ends = onFailure ? rule.failure : rule.summarize;
  const head = ends?.head ?? DEFAULT_ENDS.head;
  const tail = ends?.tail ?? (onFailure ? DEFAULT_ENDS.failedTail : DEFAULT_ENDS.tail);
  for (const [at, line] of kept.entries()) if (at < head || at >= kept.length - tail) state[line] = PINNED;
  if (failed) for (const line of unskipped) if (fails(line)) state[line] = PINNED;

  const label: Label = { text: "lines", by: rule };
  for (const line of all) if (state[line] === OPEN) draft.fold(line, label);
  const last = all.findLast((line) => state[line] === PINNED) ?? all.at(-1);
  if (totals.length > 0 && last !== undefined) {
    state[last] = PINNED;
    draft.rewrite(last, `${lines.get(last)}\n[counted: ${totals.join(", ")}]`);
  }
}
