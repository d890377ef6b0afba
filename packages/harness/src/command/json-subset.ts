import { stringify } from "lossless-json";
import { parseExactly } from "../exact-json.js";
import { fieldsOf, isObject, jsonOrText } from "../json-value.js";
import { display, fits, type Values } from "./placeholders.js";
import { conceal, type Known, refresh } from "./refresh.js";

/** Enough of a value to know it by. */
const brief = (value: unknown): string => stringify(value)!.replace(/^(.{200}).+/s, "$1…");

const isEmpty = (value: unknown): boolean => isObject(value) && Object.keys(value).length === 0;

/** Whether a value is what is expected of it, where that is no list and has no keys. */
function isLike(expected: unknown, actual: unknown, values: Values): boolean {
  if (typeof expected !== "string") return expected === actual || (isEmpty(expected) && isEmpty(actual));
  if (expected === "{{*}}") return true;
  if (typeof actual === "string") return fits(expected, actual, values);
  if (expected === "{{int}}") return typeof actual === "bigint" || Number.isInteger(actual);
  if (expected === "{{number}}") return typeof actual === "bigint" || typeof actual === "number";
  // A capture is always text, so it stands for the number, boolean or null that it spells.
  const spelt = display(expected, values);
  return spelt !== expected && jsonOrText(spelt) !== spelt && parseExactly(spelt) === actual;
}

function listFault(expected: unknown[], actual: unknown[], values: Values, path: string): string | undefined {
  const wanted = expected.filter((item) => item !== "{{...}}");
  const open = wanted.length < expected.length;
  if (!open && actual.length !== wanted.length) return `${path} has ${actual.length} items, expected ${wanted.length}`;
  let at = 0;
  for (const item of wanted) {
    while (open && at < actual.length && subsetFault(item, actual[at], values)) at++;
    if (at === actual.length) return `${path} has no item, in this order, like ${brief(item)}`;
    const fault = subsetFault(item, actual[at], values, `${path}[${at++}]`);
    if (fault) return fault;
  }
  return undefined;
}

/**
 * The first place where a JSON value lacks what is expected of it. An object may have more keys, unless `{}` is
 * expected. A list may have more items only if `"{{...}}"` is among those expected.
 */
export function subsetFault(expected: unknown, actual: unknown, values: Values, path = "$"): string | undefined {
  if (Array.isArray(expected) && Array.isArray(actual)) return listFault(expected, actual, values, path);
  if (isObject(expected) && isObject(actual) && !isEmpty(expected)) {
    for (const [key, value] of Object.entries(expected)) {
      if (!Object.hasOwn(actual, key)) return `${path}.${key} is missing`;
      const fault = subsetFault(value, actual[key], values, `${path}.${key}`);
      if (fault) return fault;
    }
    return undefined;
  }
  if (isLike(expected, actual, values)) return undefined;
  return `${path} is ${brief(actual)}, expected ${brief(typeof expected === "string" ? display(expected, values) : expected)}`;
}

/** What is expected of a value, with the parts that no longer hold taken from the value. It asks for no more keys. */
export function refreshSubset(expected: unknown, actual: unknown, known: Known): unknown {
  if (expected !== undefined && !subsetFault(expected, actual, known.values)) return expected;
  if (typeof actual === "string") return refresh(typeof expected === "string" ? expected : "", actual, known);
  if (Array.isArray(actual)) {
    const items = Array.isArray(expected) ? expected : [];
    if (items.includes("{{...}}")) return refreshOpenList(items, actual, known);
    return actual.map((item, at) => refreshSubset(items[at], item, known));
  }
  if (!isObject(actual)) {
    const concealed = conceal(String(actual), known);
    return /^\{\{\w+\}\}$/.test(concealed) ? concealed : actual;
  }
  const old = isObject(expected) ? expected : {};
  const kept = Object.keys(old).filter((key) => Object.hasOwn(actual, key));
  const keys = kept.length > 0 ? kept : Object.keys(actual);
  return Object.fromEntries(
    keys.map((key) => [key, refreshSubset(kept.length ? old[key] : undefined, actual[key], known)]),
  );
}

/** Each item goes with the next one that it fits, or else with the one that fits most of its keys. */
function refreshOpenList(expected: unknown[], actual: unknown[], known: Known): unknown[] {
  const fit = (item: unknown, other: unknown): boolean => !subsetFault(item, other, known.values);
  const likeness = (item: unknown, other: unknown): number =>
    fit(item, other)
      ? Infinity
      : Object.entries(fieldsOf(item)).filter(([key, value]) => fit({ [key]: value }, other)).length;
  let rest = actual;
  return expected.flatMap((item) => {
    if (item === "{{...}}") return [item];
    const scores = rest.map((other) => likeness(item, other));
    const at = scores.indexOf(scores.reduce((a, b) => Math.max(a, b), 0));
    if (at < 0) return [];
    const refreshed = refreshSubset(item, rest[at], known);
    rest = rest.slice(at + 1);
    return [refreshed];
  });
}
