/** What a call and its result are to the agent, which decides how long they stay. */
import type { ToolExecution } from "@pith/fixture-schema";
import { isFailure } from "@pith/reducer-core";
import { analyseCommand } from "../call/analyse.js";
import { filesOf } from "../call/files.js";
import { toolOf } from "../call/tool.js";
import type { FileAccess } from "../call/trace.js";
import { originalOf } from "../original.js";
import type { Settings } from "../types.js";

export interface Purpose {
  /** Instructions, plans and answers hold for the rest of the conversation, or until their file has a newer copy. */
  lasts: boolean;
  files: readonly FileAccess[];
  /** It changes files, runs a script or briefs another agent, so its long arguments have done their work once it has ended. */
  acts: boolean;
  /** The program that printed the result, unless the line ran several. */
  program?: string | undefined;
  /** Of a program that ran: its name and arguments. */
  run?: readonly string[] | undefined;
  failed: boolean;
  /** The agent asked Pith for this text back. */
  fetches: boolean;
}

/** Tools, by their name's words, whose result is said by a person or another agent, or tells the agent how to work. */
const LASTING_TOOL =
  /(?:^|_)(?:skills?|agents?|subagents?|plan|todos?|todoread|todowrite|question|memory|instructions?)(?:_|$)|^(?:task|task_(?:output|get|list)|ask_user\w*|request_user_input|send_message|slash_command|tool_search|delegate\w*|codebase_investigator)$/;
const BRIEFS = /^(?:task|agent|spawn_agent)$/;
const LASTING_FILE =
  /(?:^|[/\\])(?:(?:AGENTS?|CLAUDE|GEMINI|SKILL|MEMORY|copilot-instructions)(?:\.\w+)?\.md|(?:[\w.-]*[_.-])?plans?(?:[_.-][\w.-]*)?\.md|\.cursorrules|(?:skills|plans|rules)[/\\].*\.mdc?)$/i;
/** The words of a command line that say nothing of what it checks. */
const PLUMBING = /^(?:cd|env|export|echo|head|tail|grep|tee|cat|sed|wc|sort|true)$/;

/** A runner's verdict is in its last lines. Above them, a diff or a log may speak of any failure. */
const VERDICT_LINES = 3;

export function purposeOf(input: ToolExecution, view: string, recovery: Settings["recovery"]): Purpose {
  const tool = toolOf(input);
  const files = filesOf(input);
  const { kind, commands, program, alsoRuns } = analyseCommand(input, recovery);
  // A search or a diff has no verdict, and may speak of any failure.
  const isSearch = tool.kind === "search" || /^(?:e?grep|rg)$/.test(program ?? "");
  const isDiff = !input.exitCode && /^(?:diff --git |@@ -\d)/m.test(originalOf(input));
  const isOutput = (kind === "other" || alsoRuns === true) && !isSearch && !isDiff;
  const checks = commands.filter(([name = ""]) => !PLUMBING.test(name));
  const words = checks.flat();
  return {
    lasts: LASTING_TOOL.test(tool.name) || files.some(({ path }) => LASTING_FILE.test(path)),
    files,
    program: checks.every(([name]) => name === program) ? program : undefined,
    fetches: kind === "recovery",
    acts: tool.kind === "shell" || BRIEFS.test(tool.name) || files.some(({ access }) => access !== "read"),
    run: isOutput && !input.partial ? (words.length > 0 ? words : [tool.name]) : undefined,
    // A pipe into `tail` hides the exit code, so the output counts too.
    failed: Boolean(input.exitCode) || (isOutput && endsInFailure(view)),
  };
}

function endsInFailure(view: string): boolean {
  const lines = view
    .slice(-1000)
    .split("\n")
    .filter((line) => line.trim() !== "");
  return lines.slice(-VERDICT_LINES).some((line) => isFailure(line.trim().replace(/\b0 failed/gi, "")));
}
