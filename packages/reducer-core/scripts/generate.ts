/** Checks the rule files under `rules/` and packs them, with their indexes, into `src/generated`, beside the gates. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseJson, parseRule } from "@pith/fixture-schema";
import { checkRule } from "../src/rules/check-rule.js";
import { patternsOf } from "../src/rules/compiled-rule.js";
import { bucketOf, type Clue, type Packed } from "../src/rules/packed.js";
import { openingGates, stems } from "./gates.js";
import { literalsOf, needlesOf, openingsOf } from "./pattern-literals.js";

const files = readdirSync("rules", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".json"));
const rules: string[] = [];
const byProgram: Record<string, number[]> = {};
const anyProgram: Array<[number, object]> = [];
const openings: Record<number, Clue[]> = {};
const needles: Clue[] = [];
const ids = new Set<string>();

for (const [index, file] of files
  .map((name) => name.replaceAll("\\", "/"))
  .sort()
  .entries()) {
  const { $schema, description, ...rule } = parseRule(parseJson(readFileSync(`rules/${file}`, "utf8"), file), file);
  const problems = checkRule(rule);
  if (rule.when) problems.push("a built-in rule may not have `when`, which would load the engine in every hook");
  if (ids.has(rule.id)) problems.push("its id is taken");
  if (problems.length > 0) throw new Error(`rules/${file}: ${problems.join("; ")}`);
  ids.add(rule.id);

  const routines = rule.routine ?? [];
  rules.push(`() => ${JSON.stringify([rule, patternsOf(rule).map(literalsOf)])}`);

  if (rule.match && !rule.match.argv0) anyProgram.push([index, rule.match]);
  for (const program of rule.match?.argv0 ?? []) byProgram[program] = [...(byProgram[program] ?? []), index];

  for (const always of [0, 1] as const) {
    const clues = always ? routines.flatMap((each) => (each.always ? each.lines : [])) : (rule.detect ?? []);
    // One digit or letter opens too many lines to tell anything, so such a pattern is found by a text inside it.
    const telling = (pattern: string): boolean =>
      openingsOf(pattern).length > 0 && openingsOf(pattern).every((text) => !/^\w$/.test(text));
    for (const text of new Set(clues.filter(telling).flatMap(openingsOf))) {
      const bucket = bucketOf(text.charCodeAt(0), text.charCodeAt(1) || 0);
      openings[bucket] = [...(openings[bucket] ?? []), [text, index, always]];
    }
    for (const text of new Set(clues.filter((pattern) => !telling(pattern)).flatMap(needlesOf))) {
      if (text.length < 2)
        throw new Error(`rules/${file}: a pattern that detects needs two literal characters in a row`);
      needles.push([text, index, always]);
    }
  }
}

const index: Omit<Packed, "rules"> = { byProgram, anyProgram, openings, needles };
mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/catalogue.ts",
  `import type { Packed } from "../rules/packed.js";

export const packed: Packed = /* @__PURE__ */ Object.assign(/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(index))}), {
  rules: [
    ${rules.join(",\n    ")},
  ],
});
`,
);
writeFileSync(
  "src/generated/gates.ts",
  `export const OPENING_GATES: number[] = [${openingGates()}];\nexport const STEMS: number[] = [${stems()}];\n`,
);
