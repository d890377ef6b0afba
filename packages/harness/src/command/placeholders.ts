/**
 * `{{name}}` stands for a value that differs between runs. A known value is filled in; a wildcard, in expected text
 * only, matches what it may. A backslash before the braces keeps them as text.
 */
import { withDeadline } from "@pith/ccr-cache/platform";
import { HarnessError } from "../errors.js";
import { matchParts, WILDCARDS } from "./wildcards.js";

export type Values = ReadonlyMap<string, string>;

export const PLACEHOLDER = /(\\?)\{\{(\*|\.\.\.|[a-z][\w.]*)\}\}/gi;

/** A pattern runs on the main thread, where a case's deadline cannot reach it. No sane one needs this long. */
const MATCH_LIMIT_MS = 5000;

export const find = (pattern: RegExp, text: string): RegExpExecArray | null => inTime(() => pattern.exec(text));

/** Runs what uses a fixture's own pattern. */
export function inTime<T>(action: () => T): T {
  try {
    return withDeadline(MATCH_LIMIT_MS, action);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new HarnessError("slow-pattern", `a pattern was still matching after ${MATCH_LIMIT_MS} ms; simplify it`);
  }
}

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function valueFor(name: string, values: Values): string | undefined {
  return name.startsWith("env.") ? process.env[name.slice("env.".length)] : values.get(name);
}

function lookUp(name: string, values: Values): string {
  const value = valueFor(name, values);
  if (value !== undefined) return value;
  const known = [...values.keys()].join(", ");
  throw new HarnessError(
    "unknown-placeholder",
    `{{${name}}} has no value here (known: ${known}); \\{{ keeps it as text`,
  );
}

/** Fills in the known values, each passed through `quote`. */
export function fill(template: string, values: Values, quote = (value: string): string => value): string {
  return template.replace(PLACEHOLDER, (whole, escaped: string, name: string) =>
    escaped ? whole.slice(1) : quote(lookUp(name, values)),
  );
}

/** Expected text, cut at its wildcards: text at even places, and a wildcard's name at odd ones. */
function split(template: string, values: Values): string[] {
  const parts = [""];
  let end = 0;
  for (const { 0: whole, 1: escaped, 2: name, index } of template.matchAll(PLACEHOLDER)) {
    parts[parts.length - 1] += template.slice(end, index);
    if (!escaped && WILDCARDS.has(name!)) parts.push(name!, "");
    else parts[parts.length - 1] += fill(whole, values);
    end = index + whole.length;
  }
  parts[parts.length - 1] += template.slice(end);
  return parts;
}

/** Whether the text fits the template, as a whole or in some part. */
export function fits(template: string, text: string, values: Values, extent: "whole" | "part" = "whole"): boolean {
  return matchParts(split(template, values), text, extent);
}

/** The template as a diff shows it: values filled in, wildcards left standing. */
export function display(template: string, values: Values): string {
  return split(template, values)
    .map((part, at) => (at % 2 ? `{{${part}}}` : part))
    .join("");
}

/** A template that stands for just this text. */
export const escapePlaceholders = (text: string): string => text.replace(PLACEHOLDER, "$1\\{{$2}}");

/** Snapshots and documents hold other programs' braces too, so there a name that has no value is text. */
export function unknownNamesAsText(template: string, values: Values): string {
  return template.replace(PLACEHOLDER, (whole, escaped: string, name: string) =>
    escaped || WILDCARDS.has(name) || valueFor(name, values) !== undefined ? whole : `\\${whole}`,
  );
}
