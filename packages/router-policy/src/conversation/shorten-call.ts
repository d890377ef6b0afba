/**
 * Shortens the arguments of an old edit or script. A model takes its own earlier calls for examples, so a placeholder in
 * one teaches it to write placeholders into files. A shortened call therefore holds nothing but the model's own text, in
 * a form that the tool would accept: the opening of a file, the first change of an edit, a script with less in its
 * quotes. That something is missing is said in the call's result.
 */
import { wholeCharacter } from "@pith/reducer-core";

export type Arguments = Readonly<Record<string, unknown>>;

export interface Shortened {
  args: Arguments;
  /** The arguments that changed, whole, each under its name if there are several. */
  original: string;
}

/** Most of a line. It is enough to tell one edit from another. */
const KEPT_CHARS = 56;
/** Shorter texts stay, so that paths, descriptions and one-line commands do. */
const LONG_CHARS = 200;
/** Deeper than any tool's arguments. */
const MAX_DEPTH = 4;

const OLD_TEXT = /^(?:old_?(?:string|str|text)|search)$/i;
const NEW_TEXT = /^(?:new_?(?:string|str|text)|replace)$/i;
const SCRIPT = /^(?:command|commands|cmd|script|input)$/;

/** Nothing if no argument is long. */
export function shortenCall(args: Arguments): Shortened | undefined {
  const changed: [name: string, text: string][] = [];

  function shorten(value: unknown, path: readonly string[], short?: string): unknown {
    if (typeof value === "string") {
      short ??= shortenText(value, path.findLast((key) => !/^\d+$/.test(key)) ?? "");
      if (short !== value) changed.push([path.join("."), value]);
      return short;
    }
    if (typeof value !== "object" || value === null || path.length >= MAX_DEPTH) return value;
    if (Array.isArray(value)) return value.map((item, at) => shorten(item, [...path, String(at)]));
    const edit = firstChange(value as Arguments);
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, shorten(item, [...path, key], edit.get(key))]),
    );
  }

  const shortened = shorten(args, []) as Arguments;
  if (changed.length === 0) return undefined;
  const original =
    changed.length === 1 ? changed[0]![1] : changed.map(([name, text]) => `=== ${name}\n${text}\n`).join("");
  return { args: shortened, original };
}

function shortenText(text: string, key: string): string {
  if (text.length <= LONG_CHARS) return text;
  if (text.includes("*** Begin Patch")) return shortenPatch(text);
  return SCRIPT.test(key) ? shortenScript(text) : opening(text);
}

/** The first lines of a text, or the first words of a long line. */
function opening(text: string, from = 0): string {
  const limit = from + KEPT_CHARS;
  if (text.length <= limit) return text;
  const ends = [text.lastIndexOf("\n", limit), text.lastIndexOf(" ", limit)];
  return text.slice(
    0,
    ends.find((end) => text.slice(from, Math.max(from, end)).trim().length >= KEPT_CHARS / 4) ??
      wholeCharacter(text, limit),
  );
}

/** An edit's two texts from the line on in which they first differ, so that it still changes something. */
function firstChange(args: Arguments): Map<string, string> {
  const [oldKey = "", newKey = ""] = [OLD_TEXT, NEW_TEXT].map((name) =>
    Object.keys(args).find((key) => name.test(key)),
  );
  const [before, after] = [args[oldKey], args[newKey]];
  if (typeof before !== "string" || typeof after !== "string" || before.length + after.length <= LONG_CHARS)
    return new Map();
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  // The old text may not be blank, since it has to be found.
  const anchor = Math.min(same, before.trimEnd().length - 1);
  const start = before.lastIndexOf("\n", Math.max(0, anchor - 1)) + 1;
  const cut = (text: string): string => opening(text.slice(start), Math.max(0, same - start) + 1);
  return new Map([
    [oldKey, cut(before)],
    [newKey, cut(after)],
  ]);
}

/** Keeps each file's heading and its first changed lines. A patch inside a script's string has `\n` for line ends. */
function shortenPatch(text: string): string {
  const isEscaped = !/\*\*\* Begin Patch\r?\n/.test(text);
  const lines = text.split(isEscaped ? /(?<=(?<!\\)(?:\\\\){0,8}\\n)/ : /(?<=\n)/);
  const kept: string[] = [];
  let isInside = false;
  let changedChars = 0;
  let context: string[] = [];
  for (const line of lines) {
    if (!isInside || !/^(?:[-+ ]|@@|\r?\n|\\n|\*\*\* End of File)/.test(line)) {
      kept.push(line);
      isInside = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to):/.test(line);
      [changedChars, context] = [0, []];
    } else if (changedChars >= KEPT_CHARS / 2) continue;
    else if (/^[-+]/.test(line)) {
      kept.push(...context.splice(0), line);
      changedChars += line.length;
    } else if (changedChars > 0) changedChars = KEPT_CHARS;
    else context = line.startsWith("@@") ? [line] : [...context.filter((one) => one.startsWith("@@")), line];
  }
  return kept.join("");
}

const HEREDOC = /(<<-?[ \t]*(["']?)(\w+)\2[^\n]*\n)([\s\S]*?)(\n\t*\3(?=\n|$))/g;
const QUOTED = /\\.|'[^']*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`/gs;

/** Every command stays, with the opening of each here-document or, failing those, of each quoted text of many lines. */
function shortenScript(script: string): string {
  const firstLines = (text: string): string => {
    const end = text.slice(KEPT_CHARS / 2).search(/(?<!\\)\n/);
    return end < 0 ? text : text.slice(0, KEPT_CHARS / 2 + end);
  };
  if (script.includes("<<"))
    return script.replace(HEREDOC, (_, open, _quote, _word, body, close) => open + firstLines(body) + close);
  // A substitution may open on one line and close on another.
  const isLong = (quoted: string): boolean => quoted.length > LONG_CHARS && !/^[^'].*\$[({]/s.test(quoted);
  return script.replace(QUOTED, (quoted) => (isLong(quoted) ? firstLines(quoted.slice(0, -1)) + quoted[0] : quoted));
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
