import type { ToolExecution } from "@pith/fixture-schema";
import type { Argv } from "@pith/reducer-core";
import { words } from "./operands.js";
import { isFilter } from "./reads.js";
import { Trace } from "./trace.js";

export interface CommandAnalysis {
  /** Every program of the line, unwrapped. Empty when the tool is not a shell. */
  commands: Argv[];
  /**
   * `read`: some part prints a file or a tool's settings. `recovery`: Pith's own exact output. `inventory`: a listing of
   * files, through nothing but filters.
   */
  kind: "read" | "recovery" | "inventory" | "other";
  /** The main program's name. Never an argument, so it is safe to log. */
  program?: string;
  /** The line is a sequence, writes to a file, or acts on what it lists. */
  mixed: boolean;
}

/** Hosts' own tools, with or without an MCP server's prefix. */
const READ_TOOL =
  /(^|__|[.:/])(read|view|open|cat|notebook_?read|(read|view|open|get)_?(text_|many_|multiple_)?files?(_contents?)?)$/i;
const EDITOR_TOOL = /str_replace|text_editor/;
const RECOVERY_TOOL = /pith.*(show|expand|retrieve)$/i;

const LISTERS = words("ls find fd fdfind tree dir eza exa Get-ChildItem");
/** Programs that set the stage for the one that matters, as filters only dress its output. */
const PRELUDE = words("export set unset source . true : [ sleep mkdir rm cp mv touch chmod");

/** Works out what a tool execution ran, from `command`, `argv` or `args`. */
export function analyseCommand(input: ToolExecution): CommandAnalysis {
  const { toolName = "" } = input;
  if (RECOVERY_TOOL.test(toolName)) return { commands: [], kind: "recovery", mixed: false };
  if (READ_TOOL.test(toolName) || EDITOR_TOOL.test(toolName)) return { commands: [], kind: "read", mixed: false };

  const trace = new Trace();
  const command = commandOf(input);
  const prints = command !== undefined && (typeof command === "string" ? trace.line(command) : trace.words(command));
  const { commands, certain } = trace;
  const lists = commands.some(isListing);
  const acts = lists && commands.some((argv) => argv.includes("-delete") || !(isListing(argv) || keepsListing(argv)));
  const mixed = trace.steps > 1 || trace.writes || acts;
  const kind = commands.some(isRecovery) ? "recovery" : prints ? "read" : lists && !mixed ? "inventory" : "other";
  const program = (certain.find(([name = ""]) => !PRELUDE.has(name) && !isFilter(name)) ?? certain[0])?.[0];
  return program && /^[\w.+-]{1,32}$/.test(program) ? { commands, kind, program, mixed } : { commands, kind, mixed };
}

/** The command as the caller gave it: a line for a shell, or words. */
export function commandOf({ command, argv, args }: ToolExecution): string | Argv | undefined {
  // Words are exact, where a line beside them may be those words joined without quotes.
  for (const given of [argv, command, args?.command, args?.cmd]) {
    if (typeof given === "string" && given.trim() !== "") return given;
    if (Array.isArray(given) && given.length > 0 && given.every((word) => typeof word === "string")) return given;
  }
  return undefined;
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
  const pith = argv.findIndex((word, at) => at < 3 && /(^|[/\\])pith(\.[cm]?js)?$/.test(word));
  if (pith < 0) return false;
  const end = argv.indexOf("--", pith);
  const own = argv.slice(pith + 1, end < 0 ? undefined : end);
  return own[0] === "show" || own[0] === "outline" || /(^| )--(raw|profile[ =]off)( |$)/.test(own.join(" "));
}
