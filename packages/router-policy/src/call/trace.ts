/**
 * Follows file content through a command line. Every node of the syntax tree answers one question: given what is on
 * its input, what is on its output? A pipeline hands the answer along, a sequence joins the answers, and a redirect
 * into a file ends it. So `cat a | head` is a read, and neither `pytest | tail` nor `cat a > b` is.
 */
import type { Argv } from "@pith/reducer-core";
import { type Command, forEachChild, parse, type Redirection, type SyntaxNode, type Word } from "unbash";
import { operandsOf, words } from "./operands.js";
import { holdsOutput, resolvePath } from "./paths.js";
import {
  consumesInput,
  editedFiles,
  handedCommand,
  isFilter,
  isInterpreter,
  isPrelude,
  mayPrintArguments,
  printedFiles,
  printsWhole,
} from "./reads.js";
import { scriptPrintsFile } from "./scripts.js";
import { dumpsSettings } from "./settings-dumps.js";
import { innerCommands, isShell, programName } from "./unwrap.js";

export interface FileAccess {
  path: string;
  access: "read" | "edit" | "write";
  /** Of a read. Absent for the whole file, and otherwise a text that is the same for the same part. */
  range?: string;
}

/** One thing on a stream: the content of a file, or else what a program printed, now or earlier into a log. */
export interface Printed {
  isOutput?: boolean;
  path?: string | undefined;
  range?: string | undefined;
  /** It came by `<`, which only a filter hands on, where most programs hand on a pipe. */
  isRedirected?: boolean;
}
type Stream = readonly Printed[];

const NOTHING: Stream = [];
const OUTPUT: Stream = [{ isOutput: true }];
const SOME_FILE: Stream = [{}];

/** Nodes and wrappers inside one another. Real lines reach 20; a deeper one is taken for a read and not followed. */
const MAX_DEPTH = 100;
const TERMINAL = /^\/dev\/(stdout|stderr|tty|fd\/[12])$/;
const FOLDER_CHANGERS = words("cd pushd popd set-location");
/** Lines in another shell's syntax, or broken ones, are reads if they so much as name a reader. */
const NAMES_READER = /(^|[\s(;|&])(cat|sed|head|tail|nl|jq|awk|type|gc|get-content)\s/i;
const POWERSHELL_READ = /[(=]\s*(get-content|gc)\s|::ReadAll(Text|Lines)\(/i;
const PATCH_HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+?)\r?$/gm;

export const holdsFile = (stream: Stream): boolean => stream.some(({ isOutput }) => !isOutput);

/** The files that a patch in the format of `apply_patch` changes. */
export function patchedFiles(patch: string): FileAccess[] {
  return [...patch.matchAll(PATCH_HEADER)].map(([, verb, path]) => ({
    path: path!,
    access: verb === "Add File" ? "write" : "edit",
  }));
}

export class Trace {
  readonly commands: Argv[] = [];
  /** The commands whose first word is certain to be a program, and not an argument taken for one. */
  readonly certain: Argv[] = [];
  readonly changes: FileAccess[] = [];
  /** How many pipelines and lone commands the line holds, less changes of folder. */
  steps = 0;
  /** Some output goes into a file. */
  writes = false;
  /** For each file that the line has written, whether it holds a program's output. */
  private readonly saved = new Map<string, boolean>();
  private folder: string | undefined;
  /** Inside a container or on another machine, whose paths are not this one's. */
  private isRemote = false;
  private depth = 0;
  private unsure = false;
  private variableHoldsFile = false;

  constructor(folder?: string) {
    this.folder = folder;
  }

  /** What a shell line or a program's words print. */
  run(command: string | Argv, input: Stream = NOTHING, hasMoreFiles = false): Stream {
    if (typeof command !== "string") return this.words(command, input, hasMoreFiles);
    // PowerShell calls a quoted path with a leading `&`.
    const script = parse(command.replace(/^\s*& /, ""));
    const broken = (script.errors?.length ?? 0) > 0;
    this.unsure ||= broken;
    const printed = this.node(script, input);
    return (broken && NAMES_READER.test(command)) || POWERSHELL_READ.test(command) ? SOME_FILE : printed;
  }

  private words(given: Argv, input: Stream, hasMoreFiles = false): Stream {
    if (this.depth >= MAX_DEPTH) return SOME_FILE;
    const name = programName(given[0] as string);
    if (FOLDER_CHANGERS.has(name.toLowerCase())) {
      const [to = "-"] = operandsOf(given);
      this.folder = resolvePath(this.folder, to === "-" ? "$OLDPWD" : to);
      return NOTHING;
    }
    const argv = name === given[0] ? given : [name, ...given.slice(1)];
    const inner = innerCommands(argv);
    if (inner.length === 0 || inner[0]?.visible) {
      this.commands.push(argv);
      if (!this.unsure) this.certain.push(argv);
    }
    if (inner.length === 0) return this.program(argv, input, hasMoreFiles);
    const { folder, isRemote } = this;
    this.depth++;
    const printed = inner.flatMap(({ command, addsFiles, unsure, visible }) => {
      this.unsure ||= unsure === true;
      this.isRemote ||= visible === true && !addsFiles;
      if (typeof command === "string") this.steps--;
      return this.run(command, addsFiles ? NOTHING : input, addsFiles || hasMoreFiles);
    });
    this.depth--;
    this.folder = folder;
    this.isRemote = isRemote;
    return printed;
  }

  private program(argv: Argv, input: Stream, hasMoreFiles: boolean): Stream {
    const name = argv[0] as string;
    for (const path of editedFiles(argv)) this.change(path, "edit");
    if (name === "tee") for (const path of operandsOf(argv)) this.save(path, argv.includes("-a"), input);
    if (name === "apply_patch") this.patch(argv.join("\n"));

    const files = printedFiles(argv, hasMoreFiles);
    const handedOn = input.filter(({ isRedirected }) => (isRedirected ? isFilter(name) : !consumesInput(argv)));
    const printed = selected([...handedOn, ...(files ?? []).map((path) => this.contentOf(path))], argv, files);
    if (files ? files.length === 0 || hasMoreFiles : dumpsSettings(argv) || this.handsOnRead(argv)) printed.push({});
    return printed.length > 0 || isPrelude(name) || name === "echo" || name === "printf" ? printed : OUTPUT;
  }

  private contentOf(file: string): Printed {
    const path = resolvePath(this.folder, file);
    const isSaved = this.saved.get(path);
    return {
      isOutput: isSaved !== false && holdsOutput(path, isSaved === true),
      path: this.isRemote ? undefined : path,
    };
  }

  private change(file: string, access: FileAccess["access"]): void {
    if (!this.isRemote && !file.startsWith("/dev/"))
      this.changes.push({ path: resolvePath(this.folder, file), access });
  }

  private save(file: string, appends: boolean, stream: Stream): void {
    this.change(file, appends ? "edit" : "write");
    // An `echo` into a log leaves it a log.
    if (stream.length > 0) this.saved.set(resolvePath(this.folder, file), !holdsFile(stream));
  }

  private patch(text: string): void {
    for (const { path, access } of patchedFiles(text)) this.change(path, access);
  }

  /** It is a guess, so it is traced apart and adds nothing to `commands`. */
  private handsOnRead(argv: Argv): boolean {
    const handed = handedCommand(argv);
    if (handed === undefined) return false;
    const apart = new Trace(this.folder);
    apart.depth = this.depth + 1;
    return holdsFile(apart.run(handed));
  }

  private node(node: SyntaxNode, input: Stream): Stream {
    const { folder } = this;
    this.depth++;
    const printed = this.depth >= MAX_DEPTH ? SOME_FILE : this.follow(node, input);
    this.depth--;
    if (node.type === "Subshell" || node.type === "CommandExpansion") this.folder = folder;
    return printed;
  }

  private follow(node: SyntaxNode, input: Stream): Stream {
    switch (node.type) {
      case "Command":
        return this.command(node, input);
      case "Redirected":
        return this.reachesOutput(node.redirects, this.node(node.command, this.inputAfter(node.redirects, input)));
      case "Pipeline": {
        const steps = this.steps;
        const printed = node.commands.reduce((stream, stage) => this.node(stage, stream), input);
        this.steps = Math.max(steps + 1, this.steps - node.commands.length + 1);
        return printed;
      }
      default: {
        const printed: Printed[] = [];
        // Whichever child reads the input leaves none for the next, which also keeps a stream from doubling.
        let rest = input;
        forEachChild(node, (child) => {
          const stream = this.node(child, rest);
          if (holdsFile(stream)) rest = NOTHING;
          for (const part of stream) if (!part.isOutput || !printed.at(-1)?.isOutput) printed.push(part);
        });
        return printed;
      }
    }
  }

  private command(node: Command, outer: Stream): Stream {
    const { name, redirects } = node;
    const input = this.inputAfter(redirects, outer);
    // Without a program, this is `$(<file)` or an assignment such as `text=$(cat file)`.
    if (!name) {
      this.variableHoldsFile ||= node.prefix.some((part) => this.substitutes(part));
      return input.filter(({ isRedirected }) => isRedirected);
    }
    const argv = [wordOf(name), ...node.args.map((arg) => (arg.type === "Word" ? wordOf(arg) : arg.text))];
    const program = programName(argv[0] as string);
    if (!FOLDER_CHANGERS.has(program.toLowerCase())) this.steps++;
    const printed = [...this.words(argv, input)];
    if (mayPrintArguments(program) && node.args.some((arg) => this.substitutes(arg))) printed.push({});
    for (const redirect of redirects) {
      if (redirect.type === "HereString") {
        if (isFilter(program) && this.substitutes(redirect)) printed.push({});
        if (isShell(program)) printed.push(...this.run(redirect.target?.value ?? ""));
      }
      if (redirect.type !== "HereDoc") continue;
      const { text } = redirect.body;
      if (program === "apply_patch") this.patch(text);
      // What the agent writes to a file is source, whatever the file is called.
      else if (program === "cat" && redirects.some(isIntoFile)) printed.push({});
      else if (isInterpreter(program)) printed.push(...(scriptPrintsFile(text) ? SOME_FILE : NOTHING));
      else if (argv.some((word) => isShell(word) || word === "ssh"))
        printed.push(...this.run(text).map(({ isOutput = false }) => ({ isOutput })));
    }
    return this.reachesOutput(redirects, printed);
  }

  /** Whether a word expands to file content. Its parts are parsed only if it holds a `$(…)`. */
  private substitutes(node: SyntaxNode): boolean {
    if (!("text" in node)) return node.type === "HereString" && !!node.target && this.substitutes(node.target);
    if (this.variableHoldsFile && node.text.includes("$")) return true;
    if (!/\$\(|`/.test(node.text)) return false;
    // What only yields a word is not the line's main program.
    const { length } = this.certain;
    const printed = this.node(node, NOTHING);
    this.certain.length = length;
    return holdsFile(printed);
  }

  private reachesOutput(redirects: readonly Redirection[], printed: Stream): Stream {
    const into = redirects.findLast(isIntoFile);
    if (into?.type !== "Redirect") return printed;
    this.writes = true;
    this.save(into.target?.value ?? "", into.operator.endsWith(">>"), printed);
    return NOTHING;
  }

  private inputAfter(redirects: readonly Redirection[], outer: Stream): Stream {
    let input = outer;
    for (const redirect of redirects) {
      if (redirect.type !== "Redirect") input = NOTHING;
      else if (redirect.operator === "<" && descriptorOf(redirect, 0) === 0) {
        const { text = "", value = "" } = redirect.target ?? {};
        input = /^(\/dev\/null$|<\()/.test(text) ? NOTHING : [{ ...this.contentOf(value), isRedirected: true }];
      }
    }
    return input;
  }
}

/** What is left of some streams once a program has picked from them. */
function selected(streams: Printed[], argv: Argv, files: readonly string[] | undefined): Printed[] {
  if (streams.length === 0) return streams;
  const named = new Set(files);
  const selection = printsWhole(argv) ? undefined : argv.filter((word) => !named.has(word)).join(" ");
  return streams.map(({ isOutput = false, path, range }) => ({
    isOutput,
    path,
    range: range && selection ? `${range} | ${selection}` : (range ?? selection),
  }));
}

const isIntoFile = (redirect: Redirection): boolean =>
  redirect.type === "Redirect" &&
  /^&?>[>|]?$/.test(redirect.operator) &&
  descriptorOf(redirect, 1) === 1 &&
  !TERMINAL.test(redirect.target?.value ?? "");

/** A Windows path keeps its backslashes, which Bash would drop. */
const wordOf = ({ text, value }: Word): string => (text !== value && /^[\w.:-]+\\\w/.test(text) ? text : value);

function descriptorOf({ descriptor }: Redirection, fallback: number): number {
  return descriptor?.type === "FileDescriptor" ? descriptor.value : fallback;
}
