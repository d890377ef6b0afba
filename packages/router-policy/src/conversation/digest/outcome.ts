/** How a run ended: its totals and its error, each as the line that said it. */
import { isFailure, isSummary, wholeCharacter } from "@pith/reducer-core";

const QUOTED_CHARS = 140;
/** A runner says its totals within so many lines of its end. */
const LAST_LINES = 12;
/** How a tool opens the line that states an error, as against a line that has the word in it. Go's compiler gives only the place. */
const STATES_ERROR =
  /^(?:--- FAIL|FAIL(?:ED)?\b|not ok\b|CONFLICT \(|\S.{0,100}\.{5}Failed$|E {2,}\S|[✗✘✕×✖] |(?:fatal|panic|error|ERROR|Error|npm error)(?:\[\w+\]|:)|[\w.]+(?:Error|Exception): |\S+(?::\d+|\(\d+,\d+\))(?::\d+)?:? (?:- )?(?:fatal )?error\b|\S+\.go:\d+:\d+: )/;
/** Some runners give each count a line of its own, and a run that failed may come before one that passed. */
const COUNTS_FAILURES =
  /^(?:=+ )?(?:\d+ \w+, )*[1-9]\d* (?:fail(?:ed|ing|ures?)?|errors?)(?:$|, \d| in \d)|^[#ℹ] fail [1-9]\d*$/;
/** With so many lines that have as many fields, a line is a row of a table. */
const TABLE_ROWS = 0.6;

/** The `verdict` is hidden where the exit code is that of a later command, as after a pipe into `tail`. */
export function outcomeOf(lines: readonly string[], verdict: "failed" | "passed" | "hidden"): string[] {
  const said = lines.flatMap((line, at) => (/\p{L}{2}/u.test(line) ? at : []));
  const textOf = (at: number): string => lines[at]!.trim();
  const fieldsOf = (at: number): number => textOf(at).split(/[\s,|]+/).length;
  const isRow = (at: number): boolean =>
    said.length > LAST_LINES &&
    said.filter((other) => fieldsOf(other) === fieldsOf(at)).length > said.length * TABLE_ROWS;
  const totals = said
    .slice(-LAST_LINES)
    .findLast(
      (at) => isSummary(textOf(at)) && (/^\D/.test(textOf(at)) ? !isRow(at) || /^\W|:/.test(textOf(at)) : !isRow(at)),
    );
  const others = said.filter((at) => at !== totals && textOf(at).length < 2000);
  const stated = others.filter((at) => STATES_ERROR.test(textOf(at)));
  // A run that has passed may print any error that its tests provoke, but no runner's verdict of failure.
  const mayHaveFailed = verdict === "failed" || (verdict === "hidden" && totals === undefined);
  const error =
    stated.find((at) => (mayHaveFailed ? !/^FAIL\b\s*$/.test(textOf(at)) : /^(?:--- )?FAIL/.test(textOf(at)))) ??
    (verdict === "failed" ? others.findLast((at) => isFailure(textOf(at)) && !isRow(at)) : undefined);

  const counted = others.slice(-LAST_LINES).findLast((at) => at !== error && COUNTS_FAILURES.test(textOf(at)));
  const quoted = [error, counted].flatMap((at) => (at === undefined ? [] : quoteLine(lines, at)));
  if (totals === undefined) return quoted;
  // Each package or binary may have totals of its own.
  const shapeOf = (at: number): string => textOf(at).replace(/[\d.]+|\b(?:ok|FAILED)\b/g, "");
  const alike = said.filter((at) => textOf(at).length < 300 && shapeOf(at) === shapeOf(totals));
  if (alike.length < 2) return [...quoted, quoteLine(lines, totals)];
  const telling = alike.findLast((at) => !/\b0 pass(?:ed|ing)\b\W+0 fail/.test(textOf(at))) ?? totals;
  return [
    ...quoted,
    quoteLine(lines, telling, `, ${telling === totals ? "the last" : "one"} of ${alike.length} like it`),
  ];
}

export function quoteLine(lines: readonly string[], at: number, remark = ""): string {
  const words = lines[at]!.slice(0, QUOTED_CHARS * 10)
    .replace(/^\s*([=_*-])\1{2,} | ([=_*-])\2{2,}\s*$/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const text = words.length > QUOTED_CHARS ? `${words.slice(0, wholeCharacter(words, QUOTED_CHARS))}…` : words;
  return `line ${at + 1}${remark}: ${text}`;
}
