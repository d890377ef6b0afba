import { FormatError, parseJson, parseRule, type Rule } from "@pith/fixture-schema";
import { checkRule } from "@pith/reducer-core";
import { compileWhen } from "@pith/router-policy";

export interface Finding {
  /** Only an error fails the check. */
  severity: "error" | "warning";
  code: string;
  /** The file, or for a built-in rule its id. */
  source: string;
  message: string;
  diff?: string;
}

/** The rule files of one layer. A later layer's rule replaces an earlier one with the same id. */
export type Layer = readonly { source: string; text: string }[];

export interface PlacedRule {
  rule: Rule;
  source: string;
}

type InForce = Map<string, PlacedRule & { layer: number }>;

export function findingOf(source: string, error: unknown): Finding {
  const { code = "error", message, diff } = error as Error & { code?: string; diff?: string };
  const problem = error instanceof FormatError ? [error.path, error.problem].filter(Boolean).join(": ") : message;
  return { severity: "error", code, source, message: problem, ...(diff && { diff }) };
}

/** Reads the layers in order. Gives the rules that are in force at the end, by id, and adds to the findings. */
export async function checkLayers(layers: readonly Layer[], findings: Finding[]): Promise<InForce> {
  const inForce: InForce = new Map();
  for (const [layer, files] of layers.entries()) {
    for (const { source, text } of files) {
      let rule: Rule;
      let code = "bad-json";
      try {
        const value = parseJson(text, source);
        code = "schema";
        rule = parseRule(value, source);
      } catch (error) {
        findings.push({ ...findingOf(source, error), code });
        continue;
      }
      const sound = findings.length;
      for (const message of checkRule(rule)) findings.push({ severity: "error", code: "bad-pattern", source, message });
      if (rule.when !== undefined) {
        await compileWhen(rule.when).catch((error) => findings.push({ ...findingOf(source, error), code: "bad-when" }));
      }
      // No fixture could run with it.
      if (findings.length > sound) continue;

      const earlier = inForce.get(rule.id);
      const id = `"${rule.id}"`;
      if (earlier?.layer === layer) {
        findings.push({
          severity: "error",
          code: "duplicate-id",
          source,
          message: `${id} is also in ${earlier.source}`,
        });
      } else if (earlier) {
        findings.push({
          severity: "warning",
          code: "shadowed-id",
          source,
          message: `${id} replaces ${earlier.source}`,
        });
      }
      inForce.set(rule.id, { rule, source, layer });
    }
  }
  return inForce;
}
