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
  ifSuperseded: z
    .boolean()
    .optional()
    .describe("Fold only if a later line fits with the same text in each group, as when a status is polled."),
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

export const ruleSchema = publish(
  "rule",
  z
    .strictObject({
      $schema: z.string().optional(),
      id: z
        .string()
        .min(1)
        .describe(
          "Such as `deploy/shipit`. A project's rule replaces the user's or a built-in one with the same id, and the user's replaces a built-in one.",
        ),
      family: z.string().min(1).describe("Groups rules in reports and statistics."),
      description: z.string().optional().describe("What the rule folds, for people."),
      priority: z
        .number()
        .optional()
        .describe("Only one rule with the keys of tokenjuice applies to an output: the highest here. Default 0."),
      match: z
        .strictObject({
          toolNames: words
            .optional()
            .describe("The agent's tool has one of these names. `exec`, `bash` and `shell` each fit any shell."),
          argv0: words.optional().describe("One of these programs ran, anywhere in the command line."),
          gitSubcommands: words.optional().describe("git ran with one of these subcommands."),
          argvIncludes: z.array(words).optional().describe("Its arguments have every word of all these lists."),
          argvIncludesAny: z.array(words).optional().describe("Its arguments have every word of one of these lists."),
          commandIncludes: words.optional().describe("The command line has all these texts, as whole words."),
          commandIncludesAny: words.optional().describe("It has one of these texts, as whole words."),
        })
        .optional()
        .describe("Recognition by command. Every key given must hold."),
      when: z
        .string()
        .optional()
        .describe(
          "A condition that must hold too, on `exitCode`, `lines`, `chars`, `program`, `toolName`, `command`, `cwd` and `durationMs`.",
        ),
      detect: words.optional().describe("Recognition by content: patterns for lines that only this tool prints."),
      routine: z.array(routineSchema).optional().describe("Lines to fold."),
      keep: words.optional().describe("Patterns for lines that are never routine, such as the summary."),
      filters: z
        .strictObject({
          skipPatterns: words.optional().describe("Lines that hold one of these patterns are folded."),
          keepPatterns: words.optional().describe("If any line holds one of these patterns, only such lines stay."),
        })
        .optional()
        .describe("Which lines stay. The others are folded."),
      transforms: z
        .strictObject({
          stripAnsi: z.boolean().optional().describe("Has no effect: colour codes always go."),
          prettyPrintJson: z.boolean().optional().describe("Has no effect."),
          dedupeAdjacent: z.boolean().optional().describe("Fold a line that repeats the one before."),
          trimEmptyEdges: z.boolean().optional().describe("Fold blank lines at the start and the end."),
        })
        .optional()
        .describe("Applied to the lines that `filters` leaves."),
      summarize: z
        .strictObject({
          head: count.optional().describe("Lines at the start. Default 6."),
          tail: count.optional().describe("Lines at the end. Default 6."),
        })
        .optional()
        .describe("How many of the remaining lines are shown."),
      failure: z
        .strictObject({
          preserveOnFailure: z.boolean().optional().describe("Must be true for `head` and `tail` here to apply."),
          head: count.optional().describe("Lines at the start. Default 6."),
          tail: count.optional().describe("Lines at the end. Default 12."),
        })
        .optional()
        .describe(
          "Takes the place of `summarize` for a run that failed. Lines that report a failure are shown either way.",
        ),
      counters: z
        .array(
          z.strictObject({
            name: z.string().describe("What is counted, in the singular."),
            pattern: z.string().describe("Found anywhere in a line."),
            flags: z.string().optional().describe("The pattern's flags, such as `i`."),
          }),
        )
        .optional()
        .describe("Counts of the lines that hold a pattern, shown in a `[counted: …]` line."),
      counterSource: z
        .enum(["postKeep", "preKeep"])
        .optional()
        .describe("Whether `counters` see the lines before or after `keepPatterns` has chosen. Default `postKeep`."),
      matchOutput: z
        .array(
          z.strictObject({
            pattern: z.string().describe("Found anywhere in the output."),
            message: z.string().describe("The label of that fold."),
            flags: z.string().optional().describe("The pattern's flags, such as `i`."),
          }),
        )
        .optional()
        .describe("If a pattern is found and the run did not fail, all the output becomes one fold."),
      onEmpty: z
        .string()
        .optional()
        .describe("The label of the one fold that is left if `filters` keep no line and the run did not fail."),
    })
    .describe(
      "A rule tells Pith which lines of a tool's output are routine, and can be folded. It needs `match` or `detect` to apply. Patterns are JavaScript regular expressions. The keys from `filters` on load the rules of tokenjuice and TinyJuice, and need `match`: a new rule needs none of them.",
    ),
  { standalone: true },
);
export type Rule = z.infer<typeof ruleSchema>;
