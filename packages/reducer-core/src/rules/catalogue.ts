/**
 * The built-in rules, packed by `scripts/generate.ts` so that a new process pays only for the rules that it uses: each
 * rule stays source text until a command or a line calls for it.
 */
import type { Rule } from "@pith/fixture-schema";
import { packed } from "../generated/catalogue.js";
import { CompiledRule } from "./compiled-rule.js";
import type { Packed } from "./packed.js";

export const catalogue: Packed = packed;

const unpacked: CompiledRule[] = [];

export function builtinRule(index: number): CompiledRule {
  unpacked[index] ??= new CompiledRule(...catalogue.rules[index]!());
  return unpacked[index];
}

/** Every built-in rule. */
export function builtinRules(): Rule[] {
  return catalogue.rules.map((_, index) => builtinRule(index).rule);
}
