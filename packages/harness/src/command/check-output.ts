import type { CommandText, OutputChecks } from "@pith/fixture-schema";
import { HarnessError, mismatch } from "../errors.js";
import { parseExactly } from "../exact-json.js";
import type { CaseContext } from "../kind.js";
import { bytesOf, isText, templateOf } from "./content.js";
import { subsetFault } from "./json-subset.js";
import { conceal, display, fill, find, fits, literal, type Values } from "./placeholders.js";

/** A failure shows the start and the end of an output, where a program says what went wrong. */
const EXCERPT_CHARS = 2000;

export function excerpt(label: string, text: string): string {
  if (text === "") return `${label} was empty`;
  const long = text.length > 2 * EXCERPT_CHARS;
  const shown = long ? `${text.slice(0, EXCERPT_CHARS)}\n…\n${text.slice(-EXCERPT_CHARS)}` : text.replace(/\n$/, "");
  return `${label} was:\n${shown.replace(/^/gm, "| ")}`;
}

/** Checks a stream or a file. Text is compared with CRLF read as LF; `file` and `base64` compare bytes. */
export function checkOutput(
  label: string,
  bytes: Buffer,
  expected: CommandText | OutputChecks,
  values: Values,
  context: CaseContext,
): void {
  const checks: OutputChecks = isText(expected) ? { exact: expected } : expected;
  const text = bytes.toString().replaceAll("\r\n", "\n");
  const failure = (problem: string): HarnessError =>
    new HarnessError("mismatch", `${label} ${problem}\n${excerpt(label, text)}`);

  if (checks.exact !== undefined) {
    const template = templateOf(checks.exact).replaceAll("\r\n", "\n");
    if (!fits(template, text, values)) throw mismatch(`${label} differs`, display(template, values), text);
  }
  for (const key of ["file", "base64"] as const) {
    const wanted = checks[key] === undefined ? bytes : bytesOf({ [key]: checks[key] }, values);
    if (wanted.equals(bytes)) continue;
    const differing = wanted.findIndex((byte, at) => byte !== bytes[at]);
    const message = `${label} differs at byte ${differing < 0 ? wanted.length : differing}`;
    throw mismatch(message, wanted.toString(), bytes.toString());
  }
  for (const phrase of [checks.contains ?? []].flat()) {
    if (!fits(phrase, text, values, "part")) throw failure(`lacks ${JSON.stringify(display(phrase, values))}`);
  }
  for (const phrase of [checks.notContains ?? []].flat()) {
    if (fits(phrase, text, values, "part")) throw failure(`must not hold ${JSON.stringify(display(phrase, values))}`);
  }
  if (checks.pattern !== undefined && !find(new RegExp(fill(checks.pattern, values, literal), "m"), text)) {
    throw failure(`does not match /${checks.pattern}/`);
  }
  if (checks.json !== undefined) {
    let actual: unknown;
    try {
      actual = parseExactly(text);
    } catch {
      throw failure("is not JSON");
    }
    const fault = subsetFault(checks.json, actual, values);
    if (fault) throw failure(`JSON: ${fault}`);
  }
  if (checks.snapshot !== undefined) context.snapshot(checks.snapshot, conceal(text, values));
}
