import { isUtf8 } from "node:buffer";
import type { CommandText, OutputChecks } from "@pith/fixture-schema";
import { HarnessError, mismatch } from "../errors.js";
import { parseExactly } from "../exact-json.js";
import type { CaseContext, Comparison } from "../kind.js";
import { bytesOf, isText, templateOf } from "./content.js";
import { refreshSubset, subsetFault } from "./json-subset.js";
import { display, escapeRegExp, fill, find, fits, inTime, unknownNamesAsText } from "./placeholders.js";
import { type Known, linesOf, refresh } from "./refresh.js";

export interface Checking extends Known {
  context: CaseContext;
  /** Patterns by what replaces them. */
  redact: Readonly<Record<string, string>>;
  /** Under `--update`, replaces the expectation or one of its keys. */
  rewrite?(keys: string[], value: unknown): void;
}

/** A failure shows the start and the end of an output, where a program says what went wrong. */
const EXCERPT_CHARS = 2000;

export function excerpt(label: string, text: string): string {
  if (text === "") return `${label} was empty`;
  const long = text.length > 2 * EXCERPT_CHARS;
  const shown = long ? `${text.slice(0, EXCERPT_CHARS)}\n…\n${text.slice(-EXCERPT_CHARS)}` : text.replace(/\n$/, "");
  return `${label} was:\n${shown.replace(/^/gm, "| ")}`;
}

/** An output as it is compared whole. */
export function redacted(text: string, redact: Checking["redact"]): string {
  return Object.entries(redact).reduce((rest, [replacement, source]) => {
    let result = "";
    let done = 0;
    for (const { indices } of inTime(() => [...rest.matchAll(new RegExp(source, "dgm"))])) {
      const [start, end] = indices![1] ?? indices![0]!;
      if (start === end || start < done) continue;
      result += rest.slice(done, start) + replacement;
      done = end;
    }
    return result + rest.slice(done);
  }, text);
}

/** Compares with a template in which an unknown name is text. */
export function comparisonOf(known: Known): Comparison {
  return {
    fits: (stored, text) => fits(unknownNamesAsText(stored, known.values), text, known.values),
    refresh: (stored, text, purpose) => refresh(unknownNamesAsText(stored, known.values), text, known, purpose),
  };
}

function checkWhole(
  label: string,
  bytes: Buffer,
  text: string,
  expected: CommandText | OutputChecks,
  checking: Checking,
): void {
  const { values, rewrite } = checking;
  const exact = isText(expected) ? expected : expected.exact!;
  const template = templateOf(exact).replaceAll("\r\n", "\n");
  // Every invalid byte decodes to U+FFFD, so that character would match them all.
  const binary = !isUtf8(bytes);
  if (fits(template, text, values) && !(binary && template.includes("\uFFFD"))) return;
  if (binary) {
    const advice = "check it with base64, file or snapshot";
    if (!rewrite || !isText(expected)) throw new HarnessError("mismatch", `${label} is not UTF-8; ${advice}`);
    rewrite([], { base64: bytes.toString("base64") });
    return;
  }
  const fresh = refresh(template, text, checking, rewrite ? "update" : "diff");
  if (!rewrite) throw mismatch(`${label} differs`, display(template, values), display(fresh, values));
  const asLines = fresh.endsWith("\n") && (Array.isArray(exact) || exact === "");
  rewrite(isText(expected) ? [] : ["exact"], asLines ? linesOf(fresh).map((line) => line.slice(0, -1)) : fresh);
}

/** Checks a stream or a file. Text is compared with CRLF read as LF; `file` and `base64` compare bytes. */
export function checkOutput(
  label: string,
  bytes: Buffer,
  expected: CommandText | OutputChecks,
  checking: Checking,
): void {
  const { values, rewrite, context } = checking;
  const checks: OutputChecks = isText(expected) ? { exact: expected } : expected;
  const text = bytes.toString().replaceAll("\r\n", "\n");
  const failure = (problem: string): HarnessError =>
    new HarnessError("mismatch", `${label} ${problem}\n${excerpt(label, text)}`);

  // The checks that `--update` leaves alone come first, so that an output which breaks one is never pinned.
  for (const phrase of [checks.contains ?? []].flat()) {
    if (!fits(phrase, text, values, "part")) throw failure(`lacks ${JSON.stringify(display(phrase, values))}`);
  }
  for (const phrase of [checks.notContains ?? []].flat()) {
    if (fits(phrase, text, values, "part")) throw failure(`must not hold ${JSON.stringify(display(phrase, values))}`);
  }
  if (checks.pattern !== undefined && !find(new RegExp(fill(checks.pattern, values, escapeRegExp), "m"), text)) {
    throw failure(`does not match /${checks.pattern}/`);
  }
  for (const key of ["file", "base64"] as const) {
    const wanted = checks[key] === undefined ? bytes : bytesOf({ [key]: checks[key] }, values);
    if (wanted.equals(bytes)) continue;
    const differing = wanted.findIndex((byte, at) => byte !== bytes[at]);
    const message = `${label} differs at byte ${differing < 0 ? wanted.length : differing}`;
    if (key === "base64" && rewrite) rewrite([key], bytes.toString("base64"));
    else throw mismatch(message, wanted.toString(), bytes.toString());
  }
  if (checks.json !== undefined) {
    let actual: unknown;
    try {
      actual = parseExactly(text);
    } catch {
      throw failure("is not JSON");
    }
    const fault = subsetFault(checks.json, actual, values);
    if (fault && !rewrite) throw failure(`JSON: ${fault}`);
    if (fault) rewrite?.(["json"], refreshSubset(checks.json, actual, checking));
  }
  if (checks.exact !== undefined) checkWhole(label, bytes, redacted(text, checking.redact), expected, checking);
  if (checks.snapshot !== undefined) {
    context.snapshot(checks.snapshot, isUtf8(bytes) ? redacted(text, checking.redact) : bytes, comparisonOf(checking));
  }
}
