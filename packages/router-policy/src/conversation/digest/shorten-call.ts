/**
 * Shortens the arguments of an old call that wrote or edited files. A model takes its own earlier calls for examples, so a
 * shortened one holds nothing but the model's own lines, in a form that the tool would accept, and never a placeholder.
 * That something is missing, and how much, is said in the call's result. Scripts and commit messages stay whole.
 */
import { estimateTokens } from "@pith/reducer-core";
import type { Arguments } from "../../history-types.js";
import { contentsOf, testsIn } from "./contents.js";
import { firstChange, openingOf, sizeOfEdit } from "./shorten-edit.js";

export interface Shortened {
  args: Arguments;
  /** The arguments that changed, whole, each under its name if there are several. */
  original: string;
  cutTokens: number;
  /** The size of the whole change, in words. */
  did: string;
  /** What the lines that it put in define and test. */
  contents: string[];
}

/** Deeper than any tool's arguments. */
const MAX_DEPTH = 4;
/** Each try goes over the whole patch. */
const TRIED_HUNKS = 8;
const OLD_TEXT = /^(?:old_?(?:string|str|text)|search)$/i;
const NEW_TEXT = /^(?:new_?(?:string|str|text)|replace)$/i;
const FILE_TEXT = /^(?:contents?|file_?text|new_source|text)$/i;
const SCRIPT = /^(?:command|commands|cmd|script|input)$/;
const BRIEF = /^(?:prompt|message|plan)$/;
const BRIEF_CHARS = 200;
const PATH = /^(?:file_?path|path|target_file|filename)$/i;
/** A here-document that goes into a file. One in a temporary folder is a script or a message, and is used at once. */
const INTO_FILE =
  /(^|[;&]\s*)((?:cat|tee)\b(?=[^\n]*>|(?<=tee))(?![^\n]*(?:\/tmp\/|TMPDIR|\$\(|\||MSG))[^\n]*<<-?[ \t]*(["']?)(\w+)\3[^\n]*\n)([\s\S]*?)(\n\t*\4(?=\n|$))/gm;

/** Counts what a call does as its arguments are cut. */
class Tally {
  added: string[] = [];
  counts = { added: 0, removed: 0, written: 0 };

  edit(before: readonly string[], after: readonly string[], { added, removed } = sizeOfEdit(before, after)): void {
    const old = new Set(before);
    this.counts.added += added;
    this.counts.removed += removed;
    this.added = this.added.concat(after.filter((line) => !old.has(line)));
  }

  /** Gives the opening of a new file's lines. */
  write(lines: readonly string[]): string[] {
    this.counts.written += lines.length;
    this.added = this.added.concat(lines);
    return openingOf(lines);
  }

  get did(): string {
    const { added, removed, written } = this.counts;
    const lines = (count: number): string => `${count} line${count === 1 ? "" : "s"}`;
    const change =
      added && removed
        ? `replaced ${lines(removed)} with ${added}`
        : removed
          ? `removed ${lines(removed)}`
          : `added ${lines(added)}`;
    const edited = added + removed > 0 || written === 0 ? [change] : [];
    return [...(written > 0 ? [`wrote ${lines(written)}`] : []), ...edited].join(", and ");
  }
}

/** Nothing if no argument can be cut. */
export function shortenCall(args: Arguments): Shortened | undefined {
  const changed: [name: string, text: string, short: string][] = [];
  const tally = new Tally();
  let isWholeFile = false;

  function shortenText(text: string, key: string): string {
    if (text.includes("*** Begin Patch")) return shortenPatch(text, tally);
    if (SCRIPT.test(key))
      return text.replace(INTO_FILE, (_, lead, open, _quote, _word, body, close) =>
        [lead, open, tally.write(body.split("\n")).join("\n"), close].join(""),
      );
    if (!FILE_TEXT.test(key)) return text;
    isWholeFile = true;
    const ending = text.endsWith("\n") ? "\n" : "";
    return tally.write(text.replace(/\n$/, "").split("\n")).join("\n") + ending;
  }

  function shorten(value: unknown, path: readonly string[], short?: string): unknown {
    if (typeof value === "string") {
      short ??= shortenText(value, path.findLast((key) => !/^\d+$/.test(key)) ?? "");
      changed.push([path.join("."), value, short]);
      return short;
    }
    if (typeof value !== "object" || value === null || path.length >= MAX_DEPTH) return value;
    if (Array.isArray(value)) return value.map((item, at) => shorten(item, [...path, String(at)]));
    const edit = shortenEdit(value as Arguments, tally);
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, shorten(item, [...path, key], edit[key])]),
    );
  }

  const shortened = shorten(args, []) as Arguments;
  const cut = changed.filter(([, text, short]) => text !== short);
  if (cut.length === 0) return undefined;
  const path = String(Object.entries(args).find(([key]) => PATH.test(key))?.[1] ?? "");
  return {
    args: shortened,
    original: cut.length === 1 ? readable(cut[0]![1]) : cut.map(([name, text]) => `=== ${name}\n${text}\n`).join(""),
    cutTokens: cut.reduce((sum, [, text, short]) => sum + estimateTokens(text) - estimateTokens(short), 0),
    did: tally.did,
    contents: [
      ...contentsOf(path, tally.added, isWholeFile && cut.length === 1 ? 1 : undefined),
      ...testsIn(tally.added),
    ],
  };
}

/** A patch that a script holds in one string is fetched by its own lines. The rest of the script is still in the call. */
function readable(text: string): string {
  const [, ...literals] = text
    .split(/"(\*\*\* Begin Patch\\n[^\n]*?\*\*\* End Patch(?:\\n)?)"/)
    .filter((_, at) => at === 0 || at % 2 === 1);
  try {
    const isAll = literals.length === text.split("*** Begin Patch").length - 1;
    return isAll && literals.length > 0 ? literals.map((literal) => JSON.parse(`"${literal}"`)).join("") : text;
  } catch {
    return text;
  }
}

/** Keeps the first paragraphs of a plan, or of what another agent was told to do. They say what the rest is about. */
export function shortenBrief(args: Arguments): Shortened | undefined {
  const key = Object.keys(args).find((name) => BRIEF.test(name) && typeof args[name] === "string");
  const original = String(args[key ?? ""] ?? "");
  const end = original.slice(BRIEF_CHARS).search(/(?<=[.!?)`"])\n\n/);
  if (end < 0) return undefined;
  const short = original.slice(0, BRIEF_CHARS + end);
  const did = `gave a ${key === "plan" ? key : "brief"} of ${original.trimEnd().split("\n").length} lines`;
  const cutTokens = estimateTokens(original) - estimateTokens(short);
  return { args: { ...args, [key!]: short }, original, cutTokens, did, contents: [] };
}

/** The two texts of an edit, by their keys, if these are an edit's arguments. */
function shortenEdit(args: Arguments, tally: Tally): Record<string, string> {
  const [oldKey = "", newKey = ""] = [OLD_TEXT, NEW_TEXT].map((name) =>
    Object.keys(args).find((key) => name.test(key)),
  );
  const [oldText, newText] = [args[oldKey], args[newKey]];
  if (typeof oldText !== "string" || typeof newText !== "string") return {};
  const [before, after] = [oldText, newText].map((text) => (text === "" ? [] : text.split("\n"))) as [
    string[],
    string[],
  ];
  if (before.length === 0) return { [oldKey]: "", [newKey]: tally.write(after).join("\n") };
  tally.edit(before, after);
  // A shorter text would be found in more places than the whole one was.
  const isEverywhere = Object.entries(args).some(
    ([key, value]) => /all$|multiple|expected/i.test(key) && value && value !== 1,
  );
  const change = isEverywhere ? undefined : firstChange(before, after);
  if (!change) return { [oldKey]: oldText, [newKey]: newText };
  const { above, removed, added, below } = change;
  return { [oldKey]: [...above, ...removed, ...below].join("\n"), [newKey]: [...above, ...added, ...below].join("\n") };
}

/** Keeps each file's heading and its first change. A patch inside a script's string has `\n` for line ends. */
function shortenPatch(text: string, tally: Tally): string {
  const isEscaped = !/\*\*\* Begin Patch\r?\n/.test(text);
  const lines = text.split(isEscaped ? /(?<=(?<!\\)(?:\\\\){0,8})\\n/ : "\n");
  const kept: string[] = [];
  for (let at = 0; at < lines.length; ) {
    const heading = lines[at++]!;
    kept.push(heading);
    if (!/^\*\*\* (?:(?:Add|Update) File|Move to):/.test(heading)) continue;
    const from = at;
    while (at < lines.length && /^(?:[-+ ]|@@|\r?$|\*\*\* End of File)/.test(lines[at]!)) at++;
    const body = lines.slice(from, at);
    const added = heading.startsWith("*** Add") && tally.write(body.map((line) => line.slice(1)));
    kept.push(...(added ? body.slice(0, added.length) : shortenHunks(body, tally)));
  }
  return kept.join(isEscaped ? "\\n" : "\n");
}

function shortenHunks(body: readonly string[], tally: Tally): string[] {
  const sideOf = (lines: readonly string[], without: string): string[] =>
    lines.filter((line) => !/^(?:@@|\*)/.test(line) && line[0] !== without).map((line) => line.slice(1));
  const whole = [sideOf(body, "+"), sideOf(body, "-")] as const;
  const countOf = (sign: string): number => body.filter((line) => line[0] === sign).length;
  tally.edit(...whole, { added: countOf("+"), removed: countOf("-") });
  const signed = (sign: string, lines: readonly string[]): string[] => lines.map((line) => sign + line);
  const starts = [...body.keys()].filter(
    (at) => at === 0 || (body[at]!.startsWith("@@") && !body[at - 1]!.startsWith("@@")),
  );
  for (const [at, start] of starts.slice(0, TRIED_HUNKS).entries()) {
    const hunk = body.slice(start, starts[at + 1]);
    const change = firstChange(sideOf(hunk, "+"), sideOf(hunk, "-"), whole);
    if (!change) continue;
    const { above, removed, added, below } = change;
    const headings = hunk.filter((line) => line.startsWith("@@"));
    return [...headings, ...signed(" ", above), ...signed("-", removed), ...signed("+", added), ...signed(" ", below)];
  }
  return [...body];
}
