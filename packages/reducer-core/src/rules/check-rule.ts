import type { Rule } from "@pith/fixture-schema";
import { compilePattern } from "./pattern.js";

/** What is wrong with a rule that fits the schema, one sentence a fault. Empty for a sound rule. */
export function checkRule(rule: Rule): string[] {
  const problems: string[] = [];
  const check = (path: string, pattern = "", flags?: string): void => {
    try {
      compilePattern(pattern, flags);
    } catch (error) {
      problems.push(`${path}: ${(error as Error).message}`);
    }
  };
  const checkAll = (path: string, patterns: readonly string[] = []): void => {
    for (const [at, pattern] of patterns.entries()) check(`${path}[${at}]`, pattern);
  };

  checkAll("detect", rule.detect);
  checkAll("keep", rule.keep);
  checkAll("filters.skipPatterns", rule.filters?.skipPatterns);
  checkAll("filters.keepPatterns", rule.filters?.keepPatterns);
  for (const key of ["counters", "matchOutput"] as const) {
    for (const [at, { pattern, flags }] of (rule[key] ?? []).entries()) check(`${key}[${at}].pattern`, pattern, flags);
  }
  for (const [at, routine] of (rule.routine ?? []).entries()) {
    checkAll(`routine[${at}].lines`, routine.lines);
    for (const key of ["until", "while", "followedBy"] as const) check(`routine[${at}].${key}`, routine[key]);
  }
  if (!rule.match && !rule.detect && !rule.routine?.some((routine) => routine.always)) {
    problems.push("has neither match nor detect, so it never applies");
  }
  return problems;
}
