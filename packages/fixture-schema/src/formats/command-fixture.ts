import { z } from "zod";
import { publish } from "../publish.js";

export const patternSchema = z.string().superRefine((source, context) => {
  try {
    new RegExp(source);
  } catch (error) {
    const cause = (error as Error).message.split(": ").at(-1);
    context.addIssue({ code: "custom", message: `is not a regular expression (${cause})` });
  }
});

export const redactionsSchema = z
  .record(z.string().min(1), patternSchema)
  .describe(
    'Hides text that varies, before a whole output or snapshot is compared. What each pattern finds, or its first group, is replaced by its key: `{"[id]": "id=([0-9]+)"}` turns `id=7` into `id=[id]`.',
  );

const OUTSIDE = "must be a relative path without ..";
const insidePath = z.string().refine((path) => !/^$|^([a-z]:)?[\\/]|(^|[\\/])\.\.([\\/]|$)/i.test(path), OUTSIDE);

const byPath = <S extends z.ZodType>(value: S) =>
  z.record(insidePath, value, { error: (issue) => (issue.code === "invalid_key" ? OUTSIDE : undefined) });

const line = z.union([
  z.string(),
  z
    .strictObject({
      repeat: z.string().describe("A line, in which `{{n}}` counts from 1."),
      times: z.int().min(1).max(1_000_000).describe("How often it is repeated."),
    })
    .meta({ title: "Repeated line" }),
]);
const text = z.union([z.string(), z.array(line).describe("Lines, each ended by a newline.")], {
  error: "must be a string or a list of lines",
});
export type CommandText = z.infer<typeof text>;

const bytes = {
  file: z.string().optional().describe("The bytes of this file, from the fixture's folder."),
  base64: z.base64().optional().describe("These bytes."),
};
const content = z.union(
  [
    ...text.options,
    z
      .strictObject(bytes)
      .refine((one) => Object.keys(one).length === 1, "needs file or base64")
      .meta({ title: "Bytes" }),
  ],
  { error: "must be a string, a list of lines, or an object with file or base64" },
);
export type CommandContent = z.infer<typeof content>;

const phrase = z.string().min(1);
const phrases = z.union([phrase, z.array(phrase).min(1)], { error: "must be a string or a list of strings" });
const checks = z
  .strictObject({
    ...bytes,
    exact: text.optional().describe("The whole text."),
    contains: phrases.optional().describe("Each of these texts is somewhere in it. They may hold wildcards."),
    notContains: phrases.optional().describe("None of these texts is in it."),
    pattern: patternSchema
      .optional()
      .describe("A JavaScript regular expression that is found in it. `^` and `$` match at each line."),
    json: z
      .unknown()
      .optional()
      .describe(
        'It is JSON that holds this value. An object may have more keys, but `{}` is an empty object. A list has just these items, or with `"{{...}}"` among them, these in order among others.',
      ),
    snapshot: z.string().optional().describe("It is the text of `snapshots/NAME.snap`, which `--update` writes."),
  })
  .refine((one) => Object.keys(one).length > 0, "checks nothing")
  .meta({ title: "Checks" });
export type OutputChecks = z.infer<typeof checks>;

const CHECKS = "an object with exact, contains, notContains, pattern, json, snapshot, file or base64";
const output = z.union([...text.options, checks], { error: `must be a string, a list of lines, or ${CHECKS}` });
const file = z.union([z.boolean().describe("Whether it exists."), ...output.options], {
  error: `must be true, false, a string, a list of lines, or ${CHECKS}`,
});

const setting = {
  env: z
    .record(z.string(), z.string().nullable())
    .optional()
    .describe("Environment variables, over those of the config and of the file. `null` unsets one."),
  files: byPath(content)
    .optional()
    .describe(
      "Files to write first, by their path in the working folder. One that starts with `#!` is made executable.",
    ),
  redact: redactionsSchema.optional(),
};

const call = {
  command: z
    .string()
    .min(1)
    .optional()
    .describe("A program, found on the `PATH` or under `programs` in the config. It runs without a shell."),
  exec: insidePath
    .optional()
    .describe(
      "In place of `command`: a version folder in the test's data, such as `tools/acme/lint/1.0.0`. Its manifest's command runs there.",
    ),
  args: z.array(z.string()).optional().describe("The program's arguments."),
  cwd: insidePath
    .optional()
    .describe("Where it runs: a folder inside the working folder, which is made if it is missing."),
  stdin: content.optional().describe("What it reads on standard input. Default: nothing."),
  capture: z
    .record(z.string().regex(/^[a-z]\w*$/i), patternSchema)
    .optional()
    .describe(
      "A name for what a pattern finds, or its first group, in standard output or else standard error. From then on `{{name}}` stands for it.",
    ),
  expect: z
    .strictObject({
      exitCode: z
        .union([z.int(), z.literal("nonzero")], { error: 'must be an integer or "nonzero"' })
        .optional()
        .describe("Default 0. Death by a signal always fails."),
      stdout: output.optional().describe("The whole of standard output, or checks of it. Default: any."),
      stderr: output.optional().describe("The same for standard error."),
      files: byPath(file)
        .optional()
        .describe("Files in the working folder afterwards, by their path: whether each exists, or its content."),
    })
    .optional()
    .describe(
      "What must hold afterwards. Without it, only the exit code 0 is checked. `--update` writes it for a case that has none.",
    ),
};

/** The rule that an object has exactly one of the keys, and that a list of parts leaves no room for a part's keys. */
function shaped(choices: string[], misplaced: Record<string, string[]>) {
  return (value: Record<string, unknown>, context: z.RefinementCtx): void => {
    const [choice, ...others] = choices.filter((key) => key in value);
    if (!choice || others.length) {
      context.addIssue({ code: "custom", message: `needs exactly one of ${choices.join(", ")}` });
      return;
    }
    for (const key of misplaced[choice]?.filter((one) => one in value) ?? []) {
      context.addIssue({ code: "custom", path: [key], message: `cannot stand beside ${choice}` });
    }
  };
}

const misplaced = { exec: ["cwd"], steps: Object.keys(call).filter((key) => key !== "command" && key !== "exec") };

const stepSchema = z
  .strictObject({ description: z.string().optional().describe("What it tests, for people."), ...setting, ...call })
  .superRefine(shaped(["command", "exec"], misplaced))
  .meta({ title: "Step" });
export type CommandStep = z.infer<typeof stepSchema>;

const test = {
  name: z
    .string()
    .min(1)
    .optional()
    .describe(
      "Names the test and its data folder. Default: the file's name, less `.json`, `.command.json` or `.fixture.json`.",
    ),
  description: z.string().optional().describe("What it tests, for people."),
  skip: z.string().min(1).optional().describe("Why it is not run."),
  platforms: z
    .array(z.enum(["linux", "macos", "windows"]))
    .min(1)
    .optional()
    .describe("On any other system it is skipped."),
  timeoutMs: z
    .int()
    .positive()
    .max(999_999_999)
    .optional()
    .describe(
      "How long the case may take with all its steps, in milliseconds. It wins over `--timeout` and the config. Default 30000.",
    ),
  copy: z
    .string()
    .min(1)
    .optional()
    .describe("A folder, from the fixture's own, whose contents are first copied into the working folder."),
  ...setting,
  setup: z
    .array(stepSchema)
    .min(1)
    .optional()
    .describe("Commands that run first. Those of the file run before each of its cases."),
  ...call,
  steps: z
    .array(stepSchema)
    .min(1)
    .optional()
    .describe("Commands that run in order, in the same folders, until one fails."),
};

const caseSchema = z
  .strictObject({ ...test, name: z.string().min(1).describe("Names the case and its data folder.") })
  .superRefine(shaped(["command", "exec", "steps"], misplaced))
  .meta({ title: "Case" });

export const commandFixtureSchema = publish(
  "command-fixture",
  z
    .strictObject({
      $schema: z.string().optional(),
      ...test,
      cases: z
        .array(caseSchema)
        .min(1)
        .optional()
        .describe(
          "Tests that each get fresh folders. They inherit `env`, `files`, `redact`, `copy`, `setup`, `timeoutMs`, `platforms` and `skip` from the file.",
        ),
    })
    .superRefine(shaped(["command", "exec", "steps", "cases"], { ...misplaced, cases: [...misplaced.steps, "name"] }))
    .describe(
      "A test of a command-line program. It has exactly one of `command`, `exec`, `steps` and `cases`. A list of lines stands for those lines, each ended by a newline.",
    ),
);
export type CommandFixture = z.infer<typeof commandFixtureSchema>;

const manifestRow = z
  .strictObject({
    name: z.string().min(1).describe("Names the case and its data folder."),
    command: z.string().min(1).describe("The program, or a name under `programs` in the config."),
    args: z.array(z.string()).optional().describe("Its arguments."),
    exit_code: z.int().describe("The exit code that it must give."),
    output_mode: z
      .enum(["json", "human"])
      .optional()
      .describe(
        "With `json`, standard output is an object with this `command`, and `data`, `warnings` and `diagnostics`. With `human`, it is a snapshot, and warnings are lines of standard error.",
      ),
    expected_data: z.unknown().optional().describe("The whole of `data`. Only with `json`, which needs it."),
    expected_warnings: z.array(z.string()).optional().describe("The warnings without a code. Default: none."),
    expected_diagnostics: z
      .array(z.unknown())
      .optional()
      .describe('Those with one, each as `{"kind", "code", "message"}`. Default: none.'),
    stdout_snapshot: z
      .string()
      .nullish()
      .describe("Standard output is `COMMAND_cli__NAME.snap` in the snapshots' folder."),
    stderr_prefix: z
      .string()
      .optional()
      .describe(
        "Standard error starts with this. Standard output must then be empty, unless it has a check of its own.",
      ),
    stderr_snapshot: z.string().nullish().describe("Standard error is the snapshot of this name."),
  })
  .superRefine((row, context) => {
    const refuse = (key: string, message: string): void => context.addIssue({ code: "custom", path: [key], message });
    const json = row.output_mode === "json";
    if (json !== (row.expected_data != null))
      refuse("expected_data", "goes with the output_mode json, and only with it");
    if (json && row.stdout_snapshot) refuse("stdout_snapshot", "cannot stand beside the output_mode json");
    if (row.output_mode === "human" && !row.stdout_snapshot)
      refuse("stdout_snapshot", "is needed by the output_mode human");
  });

export const commandManifestSchema = publish(
  "command-manifest",
  z
    .strictObject({ cases: z.array(manifestRow).min(1).describe("The rows.") })
    .describe("A list of commands in the format of kleverhq/wavepeek. It is known by the key `exit_code` in its rows."),
);
export type CommandManifest = z.infer<typeof commandManifestSchema>;
