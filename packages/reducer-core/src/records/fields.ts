/** Reads the numbers of lines that share a template as columns, to find the lines whose numbers stand out. */
import { Code, isDigit, isLetter } from "../text/code.js";
import { ALPHANUMERIC, endOfMatch, isIn, tableOf } from "../text/match-at.js";
import { MOST_FIELDS, type Scan } from "../text/scan.js";
import { isSorted, spreadOf } from "./spread.js";

export interface Field {
  /** The word before it, or else its place among the line's numbers. */
  name: string;
  /** One for each line. An id counts as a hash of it. */
  values: Float64Array;
  /** The rows that have each value, or nothing if there are too many values for a status. */
  statuses: number[][] | undefined;
  kind: "id" | "whole" | "decimal" | "version";
  /** The values are the numbers that were printed, and no parts of a time or of a pair such as `1,5`, nor rounded. */
  isExact: boolean;
}

/** A field with more values than this holds measurements or ids, not a status. */
const MOST_STATUSES = 12;
/** A status is odd when the commonest is this many times as common. Up to so many of its lines are shown. */
const ODD = { ratio: 4, examples: 4 };
/** A measurement that moves one way by less than this share, as an uptime does, has no odd value. */
const DRIFT = 0.05;
/** A number with commas between its thousands, unlike a list of numbers. */
const GROUPED = /(?<![\w,.[(])[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?!\d|,\S)/y;
/** After one of these, a hyphen is no sign. */
const JOINS = tableOf(`${ALPHANUMERIC}_])%-`);
/** A double holds so many digits exactly. */
const EXACT_DIGITS = 15;

/** The fields that vary. */
export function fieldsOf(scan: Scan, rows: readonly number[]): Field[] {
  const { text, codes } = scan.lines;
  const first = rows[0]!;
  const fields: Field[] = [];
  let values = new Float64Array(rows.length);
  let numbers = 0;
  let groupedTo = 0;
  for (let field = 0; field < Math.min(scan.fieldCount[first]!, MOST_FIELDS); field++) {
    const start = scan.fieldStart(first, field);
    const before = text.slice(Math.max(scan.body[first]!, start - 30), start);
    const after = text.slice(start, start + 30);
    const follows = before === "" ? 0 : codes[start - 1]!;
    const isFraction = follows === Code.stop && /\d\.$/.test(before);
    const isVersion =
      /^v?\d+\.\d+\.\d/.test(after) || (isFraction && (/\d\.\d+\.$/.test(before) || /^\d+\.\d/.test(after)));
    const isExponent = (follows === Code.minus || follows === Code.plus) && /\de[-+]$/.test(before);
    // The digits after a decimal point, or after a comma between thousands, belong to the field before.
    if (start < groupedTo || (!isVersion && (isFraction || isExponent))) continue;
    numbers++;
    const isGrouped = rows.every((line) => endOfMatch(GROUPED, text, scan.fieldStart(line, field)) >= 0);
    if (isGrouped) groupedTo = endOfMatch(GROUPED, text, start);
    const isDecimal = !isVersion && (isGrouped || /^\d+(?:\.|e[-+])\d/.test(after));
    if (isDecimal) readDecimals(scan, rows, field, isGrouped, values);
    const isId = !isDecimal && readWholes(scan, rows, field, values);
    if (!varies(values)) continue;
    fields.push({
      name: /([A-Za-z_][\w.]*)\W{0,3}$/.exec(before)?.[1] ?? `number ${numbers}`,
      values,
      statuses: statusesOf(values),
      kind: isVersion ? "version" : isDecimal ? "decimal" : isId ? "id" : "whole",
      isExact: (isGrouped || !(/\d[,:]$/.test(before) || /^\d+[,:]\d/.test(after))) && !/^\d{16}/.test(after),
    });
    values = new Float64Array(rows.length);
  }
  return fields;
}

/** The fields that still vary among some of their rows. */
export function fieldsAmong(fields: readonly Field[], some: readonly number[]): Field[] {
  return fields.flatMap((field) => {
    const values = new Float64Array(some.length);
    for (let at = 0; at < some.length; at++) values[at] = field.values[some[at]!]!;
    return varies(values) ? { ...field, values, statuses: statusesOf(values) } : [];
  });
}

/** Returns whether they are ids. A unit after the digits is the same in every line, and anything else makes an id. */
function readWholes(scan: Scan, rows: readonly number[], field: number, values: Float64Array): boolean {
  const { codes } = scan;
  let isId = false;
  let unit = 0;
  for (let row = 0; row < rows.length; row++) {
    const start = scan.fieldStart(rows[row]!, field);
    let value = 0;
    let letters = 0;
    for (let at = start; ; at++) {
      const code = codes[at]!;
      if (isDigit(code)) {
        value = value * 10 + (code - Code.zero + letters);
        isId ||= letters > 0;
      } else if (isLetter(code)) letters += code;
      else break;
    }
    if (row === 0) unit = letters;
    isId ||= letters !== unit;
    values[row] = value * signAt(codes, start);
  }
  return isId;
}

function readDecimals(
  scan: Scan,
  rows: readonly number[],
  field: number,
  isGrouped: boolean,
  values: Float64Array,
): void {
  const { text, codes } = scan.lines;
  for (let row = 0; row < rows.length; row++) {
    const start = scan.fieldStart(rows[row]!, field);
    const end = isGrouped ? endOfMatch(GROUPED, text, start) : Math.min(start + 30, text.length);
    let digits = 0;
    let scale = 0;
    let code = 0;
    let at = start;
    for (; at < end; at++) {
      code = codes[at]!;
      if (isDigit(code)) {
        digits = digits * 10 + (code - Code.zero);
        scale *= 10;
      } else if (code === Code.stop && scale === 0) scale = 1;
      else if (code !== Code.comma || !isGrouped) break;
    }
    const isPlain = at - start <= EXACT_DIGITS && (code | Code.space) !== Code.e;
    const value = isPlain
      ? digits / (scale || 1)
      : Number.parseFloat(text.slice(start, end).replace(isGrouped ? /,/g : /,.*/s, "")) || 0;
    values[row] = value * signAt(codes, start);
  }
}

function signAt(codes: Uint16Array, start: number): number {
  if (start === 0 || codes[start - 1]! !== Code.minus) return 1;
  return start > 1 && isIn(JOINS, codes[start - 2]!) ? 1 : -1;
}

function varies(values: Float64Array): boolean {
  for (let row = 1; row < values.length; row++) if (values[row] !== values[0]) return true;
  return false;
}

function statusesOf(values: Float64Array): number[][] | undefined {
  const statuses: number[][] = [];
  for (let row = 0; row < values.length; row++) {
    let at = 0;
    while (at < statuses.length && values[statuses[at]![0]!] !== values[row]) at++;
    if (at < statuses.length) statuses[at]!.push(row);
    else if (statuses.push([row]) > MOST_STATUSES) return undefined;
  }
  return statuses;
}

/** The rows whose number stands out: a status that is not the usual one, or a value far from the others. */
export function oddRows(field: Field): number[] {
  const { kind, values, statuses = [] } = field;
  if (kind === "decimal" && Math.abs(values.at(-1)! / values[0]! - 1) < DRIFT && isSorted(values)) return [];
  const usual = statuses.reduce((most, { length }) => Math.max(most, length), 0) / ODD.ratio;
  if (usual >= 1) {
    // Of a few statuses, each is shown once, however common it is.
    return statuses.flatMap((rows, at) =>
      rows.slice(0, rows.length <= usual ? ODD.examples : Number(at > 0 && statuses.length <= ODD.examples)),
    );
  }
  return kind === "whole" || kind === "decimal" ? spreadOf(values).outliers : [];
}
