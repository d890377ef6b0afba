/** Kept apart from `compactor.ts`, because checking a `when` needs the expression engine, which a hook must not load. */
import { compileCondition } from "@pith/expr-engine";
import { FormatError, parseConfig } from "@pith/fixture-schema";
import { compactorOf } from "./compactor.js";
import type { Compactor } from "./compactor-type.js";
import { soundRule } from "./sound-rule.js";
import type { CompactorOptions } from "./types.js";
import { FACTS } from "./when.js";

const SOURCE = "createCompactor";
const SIZES = new Set(["budget", "minSaving", "maxChars", "maxLines", "contextWindow"]);

/**
 * Makes a compactor. Keep it for as long as its options hold: it compiles each rule once. Throws a `FormatError` that
 * names the first wrong option or rule.
 */
export function createCompactor(options: CompactorOptions): Compactor {
  const { store, rules, planners, reducers, onError, ...settings } = options ?? ({} as CompactorOptions);
  need(has(store, "put"), "store", "must be a store, such as `new MemoryStore()` of @pith/ccr-cache");
  need(onError === undefined || typeof onError === "function", "onError", "must be a function");
  checkSettings(settings);
  checkCondition(settings.when, SOURCE);
  for (const [path, rule] of entriesOf("rules", rules)) {
    const source = `${SOURCE}: ${path}${typeof rule?.id === "string" ? ` (${rule.id})` : ""}`;
    checkCondition(soundRule(rule, source).when, source);
  }
  for (const [path, planner] of entriesOf("planners", planners))
    need(has(planner, "plan") && typeof planner.id === "string", path, "must have an id and the function plan");
  for (const [path, reducer] of entriesOf("reducers", reducers)) {
    const runs = has(reducer, "apply") || has(reducer, "opens", "reduce");
    need(runs && typeof reducer.id === "string", path, "must have an id and the function apply");
  }
  return compactorOf(options);
}

/** They are those of the config file, but that a program may compute a size, or give `Infinity` for none. */
function checkSettings(settings: object): void {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  for (const [key] of given) need(key !== "stats" && key !== "$schema", key, "is only for the config file");
  const whole = given.map(([key, value]) => [
    key,
    SIZES.has(key) && typeof value === "number" ? Math.min(Math.floor(value), Number.MAX_SAFE_INTEGER) : value,
  ]);
  parseConfig(Object.fromEntries(whole), SOURCE);
}

function checkCondition(when: string | undefined, source: string): void {
  try {
    if (when !== undefined) compileCondition(when, { fields: FACTS });
  } catch (error) {
    throw new FormatError(source, "when", (error as Error).message);
  }
}

function entriesOf<Item>(key: string, list: readonly Item[] = []): [path: string, item: Item][] {
  need(Array.isArray(list), key, "must be a list");
  return list.map((item, at) => [`${key}[${at}]`, item]);
}

const has = (value: unknown, ...methods: string[]): boolean =>
  typeof value === "object" &&
  methods.every((name) => typeof (value as Record<string, unknown>)?.[name] === "function");

function need(holds: boolean, path: string, problem: string): void {
  if (!holds) throw new FormatError(SOURCE, path, problem);
}
