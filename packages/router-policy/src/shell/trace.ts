/**
 * Follows file content through a command line. Every node of the syntax tree answers one question: given what is on
 * its input, is file content on its output? A pipeline hands the answer along, a sequence joins the answers, and a
 * redirect into a file ends it. So `cat a | head` is a read, and neither `pytest | tail` nor `cat a > b` is.
 */
import type { Argv } from "@pith/reducer-core";
import { type Command, forEachChild, parse, type Redirection, type SyntaxNode, type Word } from "unbash";
import { consumesInput, handedCommand, isFilter, isInterpreter, printsFile } from "./reads.js";
import { scriptPrintsFile } from "./scripts.js";
import { dumpsSettings } from "./settings-dumps.js";
import { innerCommands, isShell, programName } from "./unwrap.js";

/** What is on a command's input: nothing of a file, a file by `<`, or content from a pipe. */
type Input = "none" | "file" | "pipe";

/** Nodes and wrappers inside one another. Real lines reach 20; a deeper one is taken for a read and not followed. */
const MAX_DEPTH = 100;
const TERMINAL = /^\/dev\/(stdout|stderr|tty|fd\/[12])$/;
const CHANGES_FOLDER = /^(cd|pushd|popd|set-location)$/i;
/** Lines in another shell's syntax, or broken ones, are reads if they so much as name a reader. */
const NAMES_READER = /(^|[\s(;|&])(cat|sed|head|tail|nl|jq|awk|type|gc|get-content)\s/i;
const POWERSHELL_READ = /[(=]\s*(get-content|gc)\s|::ReadAll(Text|Lines)\(/i;

export class Trace {
  readonly commands: Argv[] = [];
  /** The commands whose first word is certain to be a program, and not an argument taken for one. */
  readonly certain: Argv[] = [];
  /** How many pipelines and lone commands the line holds, less changes of folder. */
  steps = 0;
  /** Some output goes into a file. */
  writes = false;
  private depth = 0;
  private unsure = false;
  private variableHoldsFile = false;

  /** Whether a shell line prints file content. */
  line(source: string, input: Input = "none"): boolean {
    // PowerShell calls a quoted path with a leading `&`.
    const script = parse(source.replace(/^\s*& /, ""));
    const broken = (script.errors?.length ?? 0) > 0;
    this.unsure ||= broken;
    return this.node(script, input) || (broken && NAMES_READER.test(source)) || POWERSHELL_READ.test(source);
  }

  /** Whether a program, run with these words, prints file content. */
  words(given: Argv, input: Input = "none", hasMoreFiles = false): boolean {
    if (this.depth >= MAX_DEPTH) return true;
    const name = programName(given[0] as string);
    if (CHANGES_FOLDER.test(name)) return false;
    const argv = name === given[0] ? given : [name, ...given.slice(1)];
    const inner = innerCommands(argv);
    if (inner.length === 0 || inner[0]?.visible) {
      this.commands.push(argv);
      if (!this.unsure) this.certain.push(argv);
    }
    if (inner.length === 0) {
      const passesInput = input === "pipe" ? !consumesInput(name) : input === "file" && isFilter(name);
      return passesInput || printsFile(argv, hasMoreFiles) || dumpsSettings(argv) || this.handsOnRead(argv);
    }
    let prints = false;
    this.depth++;
    for (const { command, addsFiles, unsure } of inner) {
      this.unsure ||= unsure === true;
      const innerInput = addsFiles ? "none" : input;
      if (typeof command === "string") this.steps--;
      if (
        typeof command === "string"
          ? this.line(command, innerInput)
          : this.words(command, innerInput, addsFiles || hasMoreFiles)
      ) {
        prints = true;
      }
    }
    this.depth--;
    return prints;
  }

  /** It is a guess, so it is traced apart and adds nothing to `commands`. */
  private handsOnRead(argv: Argv): boolean {
    const handed = handedCommand(argv);
    if (handed === undefined) return false;
    const apart = new Trace();
    apart.depth = this.depth + 1;
    return typeof handed === "string" ? apart.line(handed) : apart.words(handed);
  }

  private node(node: SyntaxNode, input: Input): boolean {
    this.depth++;
    const prints = this.depth >= MAX_DEPTH || this.follow(node, input);
    this.depth--;
    return prints;
  }

  private follow(node: SyntaxNode, input: Input): boolean {
    switch (node.type) {
      case "Command":
        return this.command(node, input);
      case "Redirected":
        return this.reachesOutput(node.redirects, this.node(node.command, inputAfter(node.redirects, input)));
      case "Pipeline": {
        const steps = this.steps;
        let prints = false;
        for (const [at, stage] of node.commands.entries())
          prints = this.node(stage, at === 0 ? input : prints ? "pipe" : "none");
        this.steps = Math.max(steps + 1, this.steps - node.commands.length + 1);
        return prints;
      }
      default: {
        let prints = false;
        forEachChild(node, (child) => {
          if (this.node(child, input)) prints = true;
        });
        return prints;
      }
    }
  }

  private command(node: Command, outer: Input): boolean {
    const { name, redirects } = node;
    const input = inputAfter(redirects, outer);
    // Without a program, this is `$(<file)` or an assignment such as `text=$(cat file)`.
    if (!name) {
      this.variableHoldsFile ||= node.prefix.some((part) => this.substitutes(part));
      return input === "file";
    }
    const argv = [wordOf(name), ...node.args.map((arg) => (arg.type === "Word" ? arg.value : arg.text))];
    const program = programName(argv[0] as string);
    if (!CHANGES_FOLDER.test(program)) this.steps++;
    let prints = this.words(argv, input);
    if (isFilter(program) && node.args.some((arg) => this.substitutes(arg))) prints = true;
    for (const redirect of redirects) {
      if (redirect.type === "HereString") prints ||= isFilter(program) && this.substitutes(redirect);
      if (redirect.type === "HereString" && isShell(program)) prints ||= this.line(redirect.target?.value ?? "");
      if (redirect.type !== "HereDoc") continue;
      if (isInterpreter(program)) prints ||= scriptPrintsFile(redirect.body.text);
      else if (argv.some((word) => isShell(word) || word === "ssh")) prints = this.line(redirect.body.text) || prints;
    }
    return this.reachesOutput(redirects, prints);
  }

  /** Whether a word expands to file content. Its parts are parsed only if it holds a `$(…)`. */
  private substitutes(node: SyntaxNode): boolean {
    if (!("text" in node)) return node.type === "HereString" && !!node.target && this.substitutes(node.target);
    return (this.variableHoldsFile && node.text.includes("$")) || (/\$\(|`/.test(node.text) && this.node(node, "none"));
  }

  private reachesOutput(redirects: readonly Redirection[], prints: boolean): boolean {
    const intoFile = redirects.some(
      (redirect) =>
        redirect.type === "Redirect" &&
        /^&?>[>|]?$/.test(redirect.operator) &&
        descriptorOf(redirect, 1) === 1 &&
        !TERMINAL.test(redirect.target?.value ?? ""),
    );
    this.writes ||= intoFile;
    return prints && !intoFile;
  }
}

/** A Windows path keeps its backslashes, which Bash would drop. */
const wordOf = ({ text, value }: Word): string => (/^[\w.:-]+\\\w/.test(text) ? text : value);

function descriptorOf({ descriptor }: Redirection, fallback: number): number {
  return descriptor?.type === "FileDescriptor" ? descriptor.value : fallback;
}

function inputAfter(redirects: readonly Redirection[], outer: Input): Input {
  let input = outer;
  for (const redirect of redirects) {
    if (redirect.type !== "Redirect") input = "none";
    else if (redirect.operator === "<" && descriptorOf(redirect, 0) === 0) {
      input = /^(\/dev\/null$|<\()/.test(redirect.target?.text ?? "") ? "none" : "file";
    }
  }
  return input;
}
