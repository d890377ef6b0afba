import type { ReduceOptions } from "../options.js";
import type { Draft } from "../plan/draft.js";
import { foldRoutineBesideRead } from "./beside-read.js";
import { applyFilterRule, bestFilterRule } from "./filter-rule.js";
import { foldRoutine } from "./fold-routine.js";
import { specificity } from "./match-command.js";
import { recognise } from "./recognise.js";

export function applyRules(draft: Draft, { rules = [], commandLine = "", toolName = "", scope }: ReduceOptions): void {
  // The line as it was typed counts too, for a rule about a wrapper such as `uv run`.
  const typed = rules.length > 0 ? [commandLine.split(" ")] : [];
  const invocation = { commands: [...draft.context.commands, ...typed], commandLine, toolName };
  (scope === "read" ? foldRoutineBesideRead : foldRoutine)(draft, recognise(draft, invocation, rules));
  const filter = scope === "read" ? undefined : bestFilterRule(rules, invocation);
  // A filter for any command at all is a fallback, for outputs that no other rule knows.
  if (filter && (specificity(filter.match) > 0 || draft.labels.length === 0)) applyFilterRule(draft, filter);
}
