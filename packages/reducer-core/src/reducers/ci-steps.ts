/**
 * In the log of a failed GitHub Actions or Azure job, the steps that passed are routine. A step has failed when the
 * runner put `##[error]` in it, wherever in the log that is.
 */

import { ranSearch } from "../content/hints.js";
import type { Draft, Label } from "../plan/draft.js";
import { OPEN, PINNED } from "../records/marked-lines.js";
import { hasPlace } from "../signals.js";
import { Code } from "../text/code.js";
import { opensWithAny } from "../text/match-at.js";
import type { Reducer } from "./reducer.js";

export const ciSteps: Reducer = { id: "ci/steps", family: "ci", needs: 0, apply };
const OTHER_STEPS: Label = { text: "other steps", by: ciSteps };
const SETTINGS: Label = { text: "step settings", by: ciSteps };

const RUNNERS_OWN = ["##[", "Post job cleanup.", "Complete job name: "];
const STEP = /^(?:##\[group\]Run |##\[section\]Starting: |Post job cleanup\.)/;
const SETTING = /^(?:shell: |with:$|env:$)/;
const ALWAYS_SHOWN = /^(?:Complete job name: |##\[warning\])/;
/** A failed step with less output than this usually only reports on an earlier one that was allowed to fail. */
const BRIEF_STEP_LINES = 8;
/** Enough of a step's script to tell what it runs. */
const SCRIPT_LINES = 12;
/** Steps that passed may still have a failure to tell near their end: one that was allowed to fail, or one that prints logs. */
const STRAY_FAILURES = { inAStep: 4, inAll: 12, lastLines: 300 };
const PASSES = /PASS|[✓✔]|\bok\b|\b0 (?:error|fail)/;

interface Step {
  from: number;
  /** Where its output begins, after the script and settings. Equal to `from` for the runner's own clean-up. */
  output: number;
  to: number;
  failed: boolean;
  isFirst?: true;
}

function apply(draft: Draft): void {
  // Timestamps are taken off only CI logs, in which the search would cost more than it could save.
  if (!draft.lines.isStamped && !draft.lines.text.includes("##[error]")) return;
  // What a search picked from a log is the answer.
  if (ranSearch(draft.context) && !draft.isOver()) return;
  const steps = splitSteps(draft);
  const failed = steps.filter((step) => step.failed);
  if (steps.length < 2 || failed.length === 0) return;

  const causeIsEarlier = failed.every((step) => step.to - step.output < BRIEF_STEP_LINES);
  let room = STRAY_FAILURES.inAll;
  for (const step of steps.toReversed()) {
    // What comes before the first step is the runner's set-up, unless the log was cut or follows other output.
    const isSuspect = step.isFirst || (causeIsEarlier && step.to <= failed.at(-1)!.from);
    const strays =
      step.failed || (room === 0 && !isSuspect)
        ? []
        : strayFailures(draft, step, isSuspect ? Infinity : STRAY_FAILURES.lastLines);
    if (step.failed || (isSuspect && (strays.length > 0 || hasFindings(draft, step)))) {
      foldSettings(draft, step);
      continue;
    }
    const shown = strays.slice(0, room);
    room -= shown.length;
    draft.fold(step.from, OTHER_STEPS, !step.isFirst);
    draft.foldRange(step.from, step.to, OTHER_STEPS);
    if (shown.length > 0) for (const line of [step.from, ...shown]) draft.state[line] = OPEN;
  }
}

/** The last distinct failures in the output of a step that passed. */
function strayFailures(draft: Draft, { from, output, to, isFirst }: Step, within: number): number[] {
  const found = new Map<string, number>();
  const first = output > from || isFirst ? Math.max(output, to - within) : to;
  for (let line = to - 1; line >= first && found.size < STRAY_FAILURES.inAStep; line--) {
    if (draft.fails(line) && !PASSES.test(draft.text(line))) found.set(draft.message(line), line);
  }
  return [...found.values()];
}

/** A linter's findings may have a place and no word of failure. */
function hasFindings(draft: Draft, { from, output, to }: Step): boolean {
  for (let line = output; output > from && line < to; line++) if (hasPlace(draft.text(line))) return true;
  return false;
}

function splitSteps(draft: Draft): Step[] {
  const { lines } = draft;
  // Lines with no timestamp before or after the log are another command's.
  const isForeign = (line: number): boolean => lines.isStamped && draft.margin[line] === lines.breaks[line];
  let [start, end] = [0, lines.count];
  while (start < end && isForeign(start)) start++;
  while (end > start && isForeign(end - 1)) end--;
  const steps: Step[] = [{ from: start, output: start, to: end, failed: false, isFirst: true }];
  for (let line = start; line < end; line++) {
    const code = draft.code(line);
    if (
      (code !== Code.hash && code !== Code.C && code !== Code.P) ||
      !opensWithAny(draft.codes, draft.body[line]!, RUNNERS_OWN)
    )
      continue;
    const text = draft.text(line);
    const step = steps.at(-1)!;
    if (line > start && STEP.test(text) && !isOwnGroup(draft, line)) {
      step.to = line;
      steps.push({
        from: line,
        output: text.startsWith("##[section]") ? line + 1 : line,
        to: end,
        failed: false,
      });
    } else if (text.includes("##[error]")) step.failed = true;
    else if (text === "##[endgroup]" && step.output === step.from) step.output = line + 1;
    else if (ALWAYS_SHOWN.test(text)) draft.state[line] = PINNED;
  }
  return steps;
}

/** A script may open a group called "Run …" too. The runner's own names an action, or lists the step's settings. */
function isOwnGroup(draft: Draft, from: number): boolean {
  if (!/##\[group\]Run (?!\S+@\S+$|\.\/\S*$|docker:\/\/)/.test(draft.text(from))) return false;
  for (let line = from + 1; line < draft.lines.count; line++) {
    const text = draft.text(line);
    if (SETTING.test(text)) return false;
    if (text.includes("##[group]") || text === "##[endgroup]") break;
  }
  return true;
}

/** Keeps a step's name and the start of its script, and folds the shell, inputs and environment under them. */
function foldSettings(draft: Draft, { from, output }: Step): void {
  if (!draft.text(from).includes("##[group]Run ")) return;
  draft.state[from] = PINNED;
  let line = from + 1;
  for (; line < output && line <= from + SCRIPT_LINES && !SETTING.test(draft.text(line)); line++) {
    if (draft.text(from).endsWith(draft.text(line))) draft.fold(line, SETTINGS, false);
    else if (draft.state[line] === OPEN) draft.state[line] = PINNED;
  }
  draft.foldRange(line, output, SETTINGS);
}
