/** What a call and its result are to the agent, which decides how long they stay. */
import type { Purpose } from "@pith/fixture-schema";
import { isFailure } from "@pith/reducer-core";
import type { Call } from "../call/analyse.js";
import type { FramedResult } from "../history-types.js";
import { originalOf } from "../original.js";

/** Tools, by their name's words, whose result tells the agent how to work, or is said by a person or another agent. */
const INSTRUCTING_TOOL =
  /(?:^|_)(?:skills?|plan|todos?|todoread|todowrite|question|memory|instructions?)(?:_|$)|^(?:ask_user\w*|request_user_input|slash_command|tool_search)$/;
const ANSWERING_TOOL =
  /(?:^|_)(?:agents?|subagents?)(?:_|$)|^(?:task|task_(?:output|get|list)|send_message|delegate\w*|codebase_investigator)$/;
const INSTRUCTION_FILE =
  /(?:^|\/)(?:(?:AGENTS?|CLAUDE|GEMINI|MEMORY|copilot-instructions)(?:\.\w+)?\.md|\.cursorrules)$/i;
const SKILL_FILE = /(?:^|\/)(?:SKILL(?:\.\w+)?\.md|(?:skills|rules)\/.*\.mdc?)$/i;
const PLAN_FILE = /(?:^|\/)(?:(?:[\w.-]*[_.-])?plans?(?:[_.-][\w.-]*)?|plans\/.*)\.md$/i;
const DOCUMENT = /\.(?:mdx?|rst|txt|adoc)$/i;
/** It puts a whole plan before the user. */
const PROPOSING_TOOL = /^(?:exit_plan_mode|plan_exit)$/;
const PLAN_TOOL = /^(?:todo_?write|write_todos|update_plan|update_todo\w*|task_update)$/;
/** How hosts open their word that the user would not allow a call. What the user said instead follows it. */
const DENIAL =
  /^\W*(?:\w+\W+){0,8}?(?:user (?:doesn't want|does not want|rejected|denied|declined|cancell?ed)|(?:rejected|denied|declined|cancell?ed) by (?:the )?user|permission (?:to use|for this) .{0,200}(?:denied|rejected))/i;
/** How hosts open the answer to an edit that they did not make. */
const NOT_MADE = /^\s*(?:<tool_use_error>|error\b|failed\b|could not\b|\w+ (?:verification )?failed\b)/i;
/** The words of a command line that say nothing of what it checks. */
const PLUMBING = /^(?:cd|env|export|echo|head|tail|grep|tee|cat|sed|wc|sort|true)$/;
/** A runner's verdict is in its last lines. Above them, a diff or a log may speak of any failure. */
const VERDICT_LINES = 3;
/** Enough of a command line to tell it from another. */
const RUN = { words: 24, chars: 120 };

export const isDenial = (output: string): boolean => DENIAL.test(output.slice(0, 400));

/** `isGuide` says whether the instructions so far point to a document. */
export function purposeOf(
  call: Call,
  { outputs, isError = false, isPoll = false }: FramedResult,
  isGuide: (path: string) => boolean,
): Purpose {
  const { tool, analysis, files } = call;
  const text = outputs.map(originalOf).join("\n");
  if (isDenial(text)) return { kind: "output", lasts: "instructions", failed: true };
  const exitCode = outputs.find((output) => output.exitCode)?.exitCode;
  const changes = files.some(({ access }) => access !== "read");
  const kind = analysis.kind === "recovery" ? "fetch" : changes ? "change" : files.length > 0 ? "read" : "output";
  // A search or a diff has no verdict, and may speak of any failure.
  const isSearch = tool.kind === "search" || /^(?:e?grep|rg)$/.test(analysis.program ?? "");
  const isDiff = !exitCode && /^(?:diff --git |@@ -\d)/m.test(text);
  const runs = (analysis.kind === "other" || analysis.alsoRuns === true) && !isSearch && !isDiff;
  // A pipe into `tail` hides the exit code, so the output counts too.
  const failed = isError || Boolean(exitCode) || (runs ? endsInFailure(text) : changes && NOT_MADE.test(text));

  const purpose: Purpose = { kind };
  if (files.length > 0) purpose.files = files;
  if (failed) purpose.failed = true;
  if (runs && !outputs[0]?.partial) {
    const words = analysis.commands.filter(([name = ""]) => !PLUMBING.test(name)).flat();
    purpose.run = words.length > 0 ? words.slice(0, RUN.words).map((word) => word.slice(0, RUN.chars)) : [tool.name];
  }
  const hasFile = (pattern: RegExp): boolean => files.some(({ path }) => pattern.test(path));
  const [instructs, isSkill] = [hasFile(INSTRUCTION_FILE), hasFile(SKILL_FILE)];
  if (PROPOSING_TOOL.test(tool.name) && !failed) purpose.lasts = "plan";
  else if (instructs || INSTRUCTING_TOOL.test(tool.name)) purpose.lasts = "instructions";
  else if (hasFile(PLAN_FILE)) purpose.lasts = "plan";
  else if (isSkill || files.some(({ path }) => DOCUMENT.test(path) && isGuide(path))) purpose.lasts = "guide";
  else if (ANSWERING_TOOL.test(tool.name)) purpose.lasts = "answer";
  else if (analysis.commands.some((argv) => isGit(argv, /^status$/))) purpose.lasts = "status";
  if (instructs || isSkill || tool.name === "skill") purpose.pointsTo = documentsIn(text);

  const commits = analysis.commands.some((argv) => isGit(argv, /^(?:commit|push)$/) || isPullRequest(argv));
  // A commit that still runs has ended the work all the same. By the time of a poll, the model may have gone on to other work.
  if (commits && !failed && !isPoll) purpose.finishes = "commit";
  else if (PLAN_TOOL.test(tool.name)) {
    const done = JSON.stringify(tool.args).match(/"status":"completed"/g)?.length ?? 0;
    // This tool speaks of one step, and the others of the whole plan.
    if (tool.name !== "task_update") purpose.stepsDone = done;
    else if (done > 0) purpose.finishes = "step";
  }
  return purpose;
}

/** The paths of the documents that a text names. */
export function documentsIn(text: string): string[] {
  const paths = text.match(/(?<![\w./-])[\w./-]{1,200}\.(?:mdx?|rst|txt|adoc)\b/gi) ?? [];
  return [...new Set(paths.map((path) => path.replace(/^(?:\.{0,2}\/)+/, "")))];
}

function isGit([name, ...args]: readonly string[], subcommand: RegExp): boolean {
  const verb = args.find((word, at) => !word.startsWith("-") && !/^-[cC]$/.test(args[at - 1] ?? ""));
  return name === "git" && subcommand.test(verb ?? "") && !args.includes("--dry-run");
}

const isPullRequest = ([name, noun, verb]: readonly string[]): boolean =>
  name === "gh" && noun === "pr" && (verb === "create" || verb === "merge");

function endsInFailure(text: string): boolean {
  const lines = text
    .slice(-1000)
    .split("\n")
    .filter((line) => line.trim() !== "");
  return lines.slice(-VERDICT_LINES).some((line) => isFailure(line.trim().replace(/\b0 failed/gi, "")));
}
