import { stringify } from "lossless-json";
import { isObject } from "../json-value.js";
import { display, fits, type Values } from "./placeholders.js";
import { conceal, type Known } from "./refresh.js";

/** Enough of a value to know it by. */
const brief = (value: unknown): string => stringify(value)!.replace(/^(.{200}).+/s, "$1…");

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
 * The first place where a JSON value lacks what is expected of it. An object may have more keys. A list may have more
 * items only if `"{{...}}"` is among those expected.
 */
export function subsetFault(expected: unknown, actual: unknown, values: Values, path = "$"): string | undefined {
  if (Array.isArray(expected) && Array.isArray(actual)) return listFault(expected, actual, values, path);
  if (isObject(expected) && isObject(actual)) {
    for (const [key, value] of Object.entries(expected)) {
      if (!Object.hasOwn(actual, key)) return `${path}.${key} is missing`;
      const fault = subsetFault(value, actual[key], values, `${path}.${key}`);
      if (fault) return fault;
    }
    return undefined;
  }
  if (typeof actual === "bigint" && (expected === "{{int}}" || expected === "{{number}}")) return undefined;
  if (expected === "{{*}}" || (expected === "{{int}}" && Number.isInteger(actual))) return undefined;
  if (expected === "{{number}}" && typeof actual === "number") return undefined;
  if (
    typeof expected === "string" && typeof actual === "string" ? fits(expected, actual, values) : expected === actual
  ) {
    return undefined;
  }
  return `${path} is ${brief(actual)}, expected ${brief(typeof expected === "string" ? display(expected, values) : expected)}`;
}

/** What is expected of a value, with the parts that no longer hold taken from the value. It asks for no more keys. */
export function refreshSubset(expected: unknown, actual: unknown, known: Known): unknown {
  if (expected !== undefined && !subsetFault(expected, actual, known.values)) return expected;
  if (typeof actual === "string") return conceal(actual, known);
  if (Array.isArray(actual)) {
    const items = Array.isArray(expected) && !expected.includes("{{...}}") ? expected : [];
    return actual.map((item, at) => refreshSubset(items[at], item, known));
  }
  if (!isObject(actual)) return actual;
  const old = isObject(expected) ? expected : {};
  const kept = Object.keys(old).filter((key) => Object.hasOwn(actual, key));
  const keys = kept.length > 0 ? kept : Object.keys(actual);
  return Object.fromEntries(
    keys.map((key) => [key, refreshSubset(kept.length ? old[key] : undefined, actual[key], known)]),
  );
}
