import { z } from "zod";
import { publish } from "../publish.js";

const words = z.array(z.string());
const count = z.int().min(0);
const label = z.string().min(1).max(60).describe('What the lines are, in the plural: "passing tests".');

const routineSchema = z.strictObject({
  label,
  lines: words.min(1).describe("Patterns, each matched at the start of a line's text, after its indentation."),
  until: z
    .string()
    .optional()
    .describe("Fold the following lines too, up to the first that matches this. If none does, nothing is folded."),
  while: z.string().optional().describe("Fold the following lines too, for as long as they match this."),
  followedBy: z
    .string()
    .optional()
    .describe("Fold only if the next line that is not blank, after all that would be folded, matches this."),
  indented: z.boolean().optional().describe("Fold the following lines too, for as long as they are indented deeper."),
  headings: z.boolean().optional().describe("Fold an indented line too when all that is indented under it is folded."),
  ifRepeated: z.boolean().optional().describe("Fold only if the text of each group of the pattern is shown elsewhere."),
  counted: z.boolean().optional().describe("False for a label that takes no count, such as `banner`."),
  keepFirst: z.boolean().optional().describe("Show the first such line of the output, as an example."),
  keepAbove: z.boolean().optional().describe("Show a line that stands right above output, which it names."),
  unlessFailed: z
    .boolean()
    .optional()
    .describe("Show the line and all that would go with it if one of them reports a failure."),
  unlessNamed: z.boolean().optional().describe("Show a line that has one of the command's operands as a word."),
  keepLast: z.boolean().optional().describe("Show the last line of each run, as for progress."),
  onlyOnSuccess: z.boolean().optional().describe("Fold only when the exit code is 0."),
  always: z.boolean().optional().describe("Apply to any output, even where the rule is not otherwise recognised."),
});
export type Routine = z.infer<typeof routineSchema>;

/** Pith's own rules use `detect`, `routine` and `keep`. The keys from `filters` on are those of tokenjuice and TinyJuice. */
export const ruleSchema = publish(
  "rule",
  z.strictObject({
    $schema: z.string().optional(),
    id: z.string().min(1).describe("A later layer replaces the rule that has the same id."),
    family: z.string().min(1).describe("Groups rules in reports and statistics."),
    description: z.string().optional(),
    priority: z.number().optional().describe("Of the rules that match a command, the highest goes first."),
    match: z
      .strictObject({
        toolNames: words.optional().describe("`exec`, `bash` and `shell` each fit any shell."),
        argv0: words.optional().describe("One of these programs ran, anywhere in the command line."),
        gitSubcommands: words.optional(),
        argvIncludes: z.array(words).optional().describe("Its arguments have every word of all these lists."),
        argvIncludesAny: z.array(words).optional().describe("They have every word of any of these lists."),
        commandIncludes: words.optional().describe("The line has all these texts, as whole words."),
        commandIncludesAny: words.optional(),
      })
      .optional()
      .describe("Recognition by command. Every key given must hold."),
    when: z.string().optional().describe("An expression over facts of the execution that must hold."),
    detect: words.optional().describe("Recognition by content: patterns for lines that only this tool prints."),
    routine: z.array(routineSchema).optional().describe("Lines to fold."),
    keep: words.optional().describe("Patterns for lines that are never routine, such as the summary."),
    filters: z.strictObject({ skipPatterns: words.optional(), keepPatterns: words.optional() }).optional(),
    transforms: z
      .strictObject({
        stripAnsi: z.boolean().optional(),
        prettyPrintJson: z.boolean().optional(),
        dedupeAdjacent: z.boolean().optional(),
        trimEmptyEdges: z.boolean().optional(),
      })
      .optional(),
    summarize: z.strictObject({ head: count.optional(), tail: count.optional() }).optional(),
    failure: z
      .strictObject({ preserveOnFailure: z.boolean().optional(), head: count.optional(), tail: count.optional() })
      .optional(),
    counters: z
      .array(z.strictObject({ name: z.string(), pattern: z.string(), flags: z.string().optional() }))
      .optional()
      .describe("Each is given in a `[counted: …]` line."),
    counterSource: z.enum(["postKeep", "preKeep"]).optional(),
    matchOutput: z
      .array(z.strictObject({ pattern: z.string(), message: z.string(), flags: z.string().optional() }))
      .optional()
      .describe("Like `onEmpty`, labels one fold of a run that did not fail."),
    onEmpty: z.string().optional(),
  }),
  { standalone: true },
);
export type Rule = z.infer<typeof ruleSchema>;
