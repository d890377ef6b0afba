/** What one program does with file content. A doubt is settled in favour of a read: that costs tokens, never an edit. */
import type { Argv } from "@pith/reducer-core";
import { isOption, operandsOf, words } from "./operands.js";
import { namesSource } from "./paths.js";
import { scriptPrintsFile } from "./scripts.js";
import { isPython, isShell } from "./unwrap.js";

/** A program that prints the files that it is given or, without any, its input. */
interface Printer {
  valued?: ReadonlySet<string>;
  /** Its first operand is a script, unless an option that matches this has given one. */
  scriptOption?: RegExp;
  /** With an option that matches this, it prints no file. */
  unless?: RegExp;
}

const ENDS: Printer = { valued: words("-n -c --lines --bytes -s --pid") };
const IN_PLACE = /^(-[a-zA-Z]*i|--in-?place)/;
const COUNTS = /^(-[a-z]*c|--count)/;
const SED: Printer = {
  valued: words("-e -f -l --expression --file"),
  scriptOption: /^(-[nErsuz]*[ef]|--expression|--file)/,
};
const AWK: Printer = { valued: words("-F -v -f"), scriptOption: /^-f/ };
const JQ: Printer = { valued: words("-f --from-file --indent -L -o -p -I"), scriptOption: /^(-[a-z]*f|--from-file)$/ };

const PRINTERS = new Map<string, Printer>([
  ...[
    ...words(`cat gcat tac rev more less most zcat gzcat bzcat xzcat zstdcat zless strings expand unexpand pr comm xxd
      xmllint pygmentize glow type get-content gc import-csv`),
  ].map((name): [string, Printer] => [name, {}]),
  ["head", ENDS],
  ["ghead", ENDS],
  ["tail", ENDS],
  ["gtail", ENDS],
  ["fmt", { valued: words("-w") }],
  ["base64", { valued: words("-w") }],
  ["json.tool", { valued: words("--indent") }],
  ["nl", { valued: words("-b -w -s -v -n -i") }],
  ["bat", { valued: words("-r -l --line-range --language --style") }],
  ["batcat", { valued: words("-r -l --line-range --language --style") }],
  ["cut", { valued: words("-d -f -c -b") }],
  ["sort", { valued: words("-k -t -S -T -o") }],
  ["uniq", { valued: words("-f -s -w"), unless: COUNTS }],
  ["paste", { valued: words("-d -sd") }],
  ["column", { valued: words("-s -c -o -ts") }],
  ["fold", { valued: words("-w") }],
  ["iconv", { valued: words("-f -t") }],
  ["od", { valued: words("-A -t -N -j") }],
  ["hexdump", { valued: words("-n -s -e") }],
  ["sed", { ...SED, unless: IN_PLACE }],
  ["gsed", { ...SED, unless: IN_PLACE }],
  ["awk", AWK],
  ["gawk", AWK],
  ["mawk", AWK],
  ["nawk", AWK],
  ["jq", JQ],
  ["gojq", JQ],
  ["jaq", JQ],
  // With a file alone, yq needs no expression.
  [
    "yq",
    {
      ...JQ,
      scriptOption: /^(--from-file|[\w/~][^ |]*\.(ya?ml|json|toml|xml))$|^\..*\.ya?ml$/,
      unless: /^(-i|--inplace)$/,
    },
  ],
]);

/** These print the formatted file, unless they are asked to rewrite or check it. */
const FORMATTERS = new Map<string, Printer>(
  [...words("prettier gofmt goimports gofumpt clang-format shfmt yapf autopep8")].map((name) => [
    name,
    { unless: /^-[a-z]{0,2}[wlcdin][a-z]{0,2}$|^--(write|check|list|diff|in-place|dry-run)/ },
  ]),
);

/** Node's `-p`. */
const PRINTS_VALUE = /^(-pe?|--print)$/;
const GREP = words("grep egrep fgrep zgrep rg");
const GREP_VALUED = words("-m --max-count -A -B -C");
const GREP_INVERTS = /^(-[EFGPhinw]*v[EFGPhinw]*|--invert-match)$/;
/** A file less its comments or blank lines is read as a file. Less anything else, it is a filtered log. */
const COMMENT_OR_BLANK = /[#;]|\/\/|^\^[^|]*\$$/;
const MATCH_ALL = words(". ^ $ .* ^.*$");
const EDITORS = words("sed gsed perl");
const WHOLE_PRINTERS = words("cat gcat nl less more type tee");
const OTHER_FILTERS = words("tr tee echo printf perl");
const GIT_VALUED = words("-C -c --git-dir --work-tree");
const STANDARD_INPUT = words("- /dev/stdin");

/** Programs that take their input as data or orders, and print something else. */
const CONSUMERS = words(`wc xargs md5sum sha1sum sha256sum shasum patch psql mysql sqlite3 redis-cli kubectl docker
  git curl make pytest npm`);

/** The files that a program prints: none if they cannot be named, and `undefined` if it prints no file. */
export function printedFiles(argv: Argv, hasMoreFiles: boolean): string[] | undefined {
  const name = (argv[0] as string).toLowerCase();
  const printer = PRINTERS.get(name) ?? FORMATTERS.get(name);
  const files = printer ? filesOfPrinter(argv, printer) : GREP.has(name) ? filesOfGrep(argv) : undefined;
  if (files) return files.length > 0 || hasMoreFiles ? files : undefined;
  return printsUnnamedFile(name, argv, hasMoreFiles) ? [] : undefined;
}

/** The files that a program changes in place. */
export function editedFiles(argv: Argv): string[] {
  if (!EDITORS.has(argv[0] as string) || !argv.some((word) => IN_PLACE.test(word))) return [];
  // BSD's `-i ''` has an empty suffix, and Perl's `-pe` a script.
  const rest = argv.filter(Boolean).map((word) => word.replace(/^-[a-z\d]*p[a-z]*e$/, "-e"));
  return filesOfPrinter(rest, SED) ?? [];
}

/** Whether a program prints every line that it is given. */
export const printsWhole = (argv: Argv): boolean => WHOLE_PRINTERS.has(argv[0] as string);

function filesOfGrep(argv: Argv): string[] | undefined {
  const has = (option: RegExp) => argv.some((word) => option.test(word));
  const operands = operandsOf(argv, GREP_VALUED);
  const [pattern = "-"] = operands;
  const patterns = Math.max(1, argv.filter((word) => /^-[a-zA-Z]*e$/.test(word)).length);
  const dropsComments = has(GREP_INVERTS) && operands.some((word) => COMMENT_OR_BLANK.test(word));
  const keepsMost = pattern === "" || MATCH_ALL.has(pattern) || has(/^--passthru$/) || dropsComments;
  return keepsMost ? operands.slice(patterns) : undefined;
}

function printsUnnamedFile(name: string, argv: Argv, hasMoreFiles: boolean): boolean {
  const has = (option: RegExp) => argv.some((word) => option.test(word));
  switch (name) {
    case "git":
      return gitPrintsFile(argv);
    case "perl":
      return has(/^-[alw]*[np][alweE]*$/) && !has(IN_PLACE) && (hasMoreFiles || operandsOf(argv).length > 1);
    case "unzip":
      return has(/^-q*[pc]/);
    case "tar":
      return has(/^(-[a-zA-NP-Z]*O[a-zA-Z]*|--to-stdout)$/) || /^[a-zA-NP-Z]*O[a-zA-Z]*$/.test(argv[1] ?? "");
    case "gzip":
    case "gunzip":
    case "xz":
    case "zstd":
    case "bzip2":
      return has(/^(-d?cd?|--stdout)$/) && operandsOf(argv).length > 0;
    case "curl":
      return !has(/^(-[a-zA-Z]*[oOIT]|--output|--remote-name|--head)$/) && argv.some(isSourceUrl);
    case "wget":
      return /O ?-( |$)/.test(argv.join(" ")) && argv.some(isSourceUrl);
    case "gh":
      // Without one of these, the file comes as Base64 in a record.
      return argv[1] === "api"
        ? has(/\/(contents\/.|readme$|blobs\/)/) && has(/\.content\b|[.+]raw\b/)
        : argv[1] === "gist" && argv[2] === "view";
    case "aws":
    case "gsutil":
      return argv.includes("cp") && argv.includes("-") && argv.some(namesSource);
    case "dd":
      return has(/^if=/) && !has(/^of=/);
    default:
      return (
        isInterpreter(name) &&
        argv.some((word, at) => scriptPrintsFile(PRINTS_VALUE.test(argv[at - 1] ?? "") ? `print(${word})` : word))
      );
  }
}

const isSourceUrl = (word: string): boolean =>
  word.includes("://") &&
  (/\/\/(raw|gist)\.githubusercontent\.com\/|\/raw\//.test(word)
    ? !/\.(log|csv|jsonl?)$/.test(word)
    : namesSource(word.replace(/.*?:\/\/[^/]*/, "")));

export const isInterpreter = (name: string): boolean => name === "node" || name === "ruby" || isPython(name);

const HANDED_READER = /^(\S*\/)?(cat|sed|head|tail|nl|jq|awk)$/;
/** These also stand in lists of things to install. */
const PACKAGE = words("sed jq awk");
const SCRIPT_OPTION = /^(-[eilx]*c|--run|--command)$/;
/** Their words are patterns, paths or names, never a command. */
const TAKES_NAMES = words("git which whereis man ls mkdir rm touch");

/**
 * What a program that is not a known wrapper may be asked to run, as in `mise exec -- cat a`, `svn cat a` or
 * `nix-shell --run 'cat a'`. No table could list every such program.
 */
export function handedCommand(argv: Argv): Argv | string | undefined {
  const name = argv[0] as string;
  if (isFilter(name) || (isInterpreter(name) && argv[1]?.startsWith("-")) || TAKES_NAMES.has(name)) return undefined;
  for (let at = 1; at < argv.length; at++) {
    const [before, word] = [argv[at - 1] as string, argv[at] as string];
    const isScript = isOption(before) && SCRIPT_OPTION.test(before);
    if (isScript && word.includes(" ")) return word;
    const standsOut = !isOption(before) && (!PACKAGE.has(word) || argv[at + 1] === "-n");
    if (HANDED_READER.test(word) && (isScript || before === "--" || standsOut)) return argv.slice(at);
  }
  return undefined;
}

function filesOfPrinter(argv: Argv, { valued, scriptOption, unless }: Printer): string[] | undefined {
  if (unless && argv.some((word) => unless.test(word))) return undefined;
  const files = operandsOf(argv, valued).filter((word) => !STANDARD_INPUT.has(word) && !/^\+\d+$/.test(word));
  const script = scriptOption && !argv.some((word) => scriptOption.test(word)) ? 1 : 0;
  // jq's `--arg NAME VALUE` has two values.
  const bound = argv.filter((word) => word === "--arg" || word === "--argjson").length;
  return files.slice(script + 2 * bound);
}

function gitPrintsFile(argv: Argv): boolean {
  const [subcommand, ...rest] = operandsOf(argv, GIT_VALUED);
  return subcommand === "cat-file" || (subcommand === "show" && rest.some((word) => word.includes(":")));
}

/** Whether a program only selects from, orders or echoes what it is given. */
export function isFilter(name: string): boolean {
  return PRINTERS.has(name) || GREP.has(name) || OTHER_FILTERS.has(name);
}

/** A search's arguments only say what to look for, and where. */
export const mayPrintArguments = (name: string): boolean => isFilter(name) && !GREP.has(name);

/** Whether file content that is piped into a program is known not to come out again. */
export function consumesInput(argv: Argv): boolean {
  const name = argv[0] as string;
  return CONSUMERS.has(name) || isShell(name) || (name === "uniq" && argv.some((word) => COUNTS.test(word)));
}

const PRELUDE = words("export set unset source . true : [ sleep mkdir rm cp mv touch chmod");

/** Whether a program only sets the stage for the one that matters. */
export const isPrelude = (name: string): boolean => PRELUDE.has(name);
