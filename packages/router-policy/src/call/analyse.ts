import type { ToolExecution } from "@pith/fixture-schema";
import type { Argv } from "@pith/reducer-core";
import type { Settings } from "../types.js";
import { filesOfLine, filesOfTool } from "./files.js";
import { words } from "./operands.js";
import { isFilter, isPrelude } from "./reads.js";
import { isSourceText } from "./source-text.js";
import { commandOf, isSameTool, type Tool, toolOf } from "./tool.js";
import { type FileAccess, holdsFile, Trace } from "./trace.js";

export { commandOf } from "./tool.js";

export interface CommandAnalysis {
  /** Every program of the line, unwrapped. Empty when the tool is neither a shell nor a search. */
  commands: Argv[];
  /**
   * `read`: some part prints a file or a tool's settings, or the output is source code. `recovery`: Pith's own exact
   * output. `inventory`: a listing of files, through nothing but filters.
   */
  kind: "read" | "recovery" | "inventory" | "other";
  /** The main program's name. Never an argument, so it is safe to log. */
  program?: string;
  /** The line is a sequence, writes to a file, or acts on what it lists. */
  mixed: boolean;
  /** Of a read: the line also prints a program's output or a log, as `sed -n 1,9p a.py && pytest` does. */
  alsoRuns?: true;
}

export const RECOVERY_TOOL = /pith.*(show|expand|retrieve)$/i;
const LISTERS = words("ls find fd fdfind tree dir eza exa Get-ChildItem");
/** Their output is made of lines of source, and is no file. */
const SEARCHES = words("grep egrep fgrep rg ag ack");

/** All that one reading of a call tells. */
export interface Call {
  tool: Tool;
  analysis: CommandAnalysis;
  files: FileAccess[];
}

/** Works out what a tool execution ran and, if it has its output, whether that is source code. */
export const analyseCommand = (input: ToolExecution, recovery?: Settings["recovery"]): CommandAnalysis =>
  readCall(input, recovery, false).analysis;

/**
 * The files that a call reads, edits or writes whole. A path is absolute where the call or its `cwd` makes it so. Logs
 * are not among the reads, and neither are files named by a variable or a glob, or on another machine.
 */
export const filesOf = (input: ToolExecution): FileAccess[] => readCall(input).files;

export function readCall(input: ToolExecution, recovery?: Settings["recovery"], withFiles = true): Call {
  const tool = toolOf(input);
  if (isRecoveryTool(input, recovery)) {
    return { tool, analysis: { commands: [], kind: "recovery", mixed: false }, files: [] };
  }
  if (tool.kind === "read")
    return { tool, analysis: { commands: [], kind: "read", mixed: false }, files: withFiles ? filesOfTool(tool) : [] };

  const trace = new Trace();
  // The reducers know a host's search or listing by the program that would have printed it.
  const command = tool.command ?? (tool.kind === "search" && [/grep|content/.test(tool.name) ? "grep" : "find"]);
  const printed = command ? trace.run(command) : [];
  const { commands, certain } = trace;
  const lists = commands.some(isListing);
  const acts = lists && commands.some((argv) => argv.includes("-delete") || !(isListing(argv) || keepsListing(argv)));
  const mixed = trace.steps > 1 || trace.writes || acts;
  const program = (certain.find(([name = ""]) => !isPrelude(name) && !isFilter(name)) ?? certain[0])?.[0];
  const analysis: CommandAnalysis = { commands, kind: "other", mixed };
  if (program && /^[\w.+-]{1,32}$/.test(program)) analysis.program = program;

  if (commands.some(isRecovery)) analysis.kind = "recovery";
  else if (holdsFile(printed)) {
    analysis.kind = "read";
    if (printed.some(({ isOutput }) => isOutput)) analysis.alsoRuns = true;
  } else if (lists && !mixed) analysis.kind = "inventory";
  else if (!input.exitCode && !SEARCHES.has(program ?? "") && isSourceText(input.combinedText || input.stdout || "")) {
    analysis.kind = "read";
  }
  return { tool, analysis, files: withFiles ? filesOfLine(trace.changes, printed, tool.cwd) : [] };
}

function isRecoveryTool({ toolName = "" }: ToolExecution, recovery: Settings["recovery"]): boolean {
  return RECOVERY_TOOL.test(toolName) || Boolean(recovery && "tool" in recovery && isSameTool(toolName, recovery.tool));
}

/** False only if the kind would not be `recovery`. It parses no command. */
export function mayBeRecovery(input: ToolExecution, recovery: Settings["recovery"]): boolean {
  return isRecoveryTool(input, recovery) || /pith|p\d{15}/.test(`${commandOf(input)}`);
}

function isListing(argv: Argv): boolean {
  const [name = ""] = argv;
  return (
    LISTERS.has(name) || (name === "rg" && argv.includes("--files")) || (name === "git" && argv.includes("ls-files"))
  );
}

const keepsListing = ([name = ""]: Argv): boolean => name === "wc" || isFilter(name);

/** `pith show` or `pith … --raw`, also as `node …/pith.js`, `pnpm pith` or `npx @pith/cli`, which is named `cli`. */
function isRecovery(argv: Argv): boolean {
  const show = argv.indexOf("show");
  if (show > 0 && /^p\d{15,}$/.test(argv[show + 1] ?? "")) return true;
  const pith = argv.findIndex((word, at) => at < 3 && word.includes("pith") && /(^|[/\\])pith(\.[cm]?js)?$/.test(word));
  if (pith < 0) return false;
  const end = argv.indexOf("--", pith);
  const own = argv.slice(pith + 1, end < 0 ? undefined : end);
  return own[0] === "show" || own[0] === "outline" || /(^| )--(raw|profile[ =]off)( |$)/.test(own.join(" "));
}
