import { z } from "zod";
import { publish } from "../publish.js";
import { redactionsSchema } from "./command-fixture.js";
import { apiNameSchema, mayChangeSchema } from "./protocol-fixture.js";

export const harnessConfigSchema = publish(
  "harness-config",
  z
    .strictObject({
      $schema: z.string().optional(),
      ignore: z
        .array(z.string())
        .optional()
        .describe("Globs of files and folders that are not fixtures, from this file's folder."),
      timeoutMs: z
        .int()
        .positive()
        .max(999_999_999)
        .optional()
        .describe("How long a case may take, in milliseconds, unless it or `--timeout` says otherwise. Default 30000."),
      programs: z
        .record(z.string(), z.array(z.string()).min(1))
        .optional()
        .describe(
          'What a command\'s name stands for, as in `{"tool": ["node", "../bin/tool.js"]}`. A word that starts with `./` or `../` is a path from this file\'s folder. The name also works inside a shell.',
        ),
      env: z
        .record(z.string(), z.string())
        .optional()
        .describe(
          "Variables for every command and for the proxy. A command's may hold placeholders such as `{{home}}`, and the proxy's `{port}`, `{upstream}` and `{scratch}`.",
        ),
      cwd: z
        .string()
        .min(1)
        .optional()
        .describe(
          "Where commands run, in place of a fresh folder, from this file's folder. A fixture may add files there, but not write over yours.",
        ),
      snapshots: z
        .string()
        .min(1)
        .optional()
        .describe("One folder for all snapshots, from this file's folder. Default: `snapshots` beside each fixture."),
      redact: redactionsSchema.optional(),
      blocks: z
        .record(z.string(), z.array(z.string()).min(1))
        .optional()
        .describe(
          'What runs the Markdown blocks of a language, as in `{"sh": ["sh", "-ec"]}`. Each block starts it anew, with the code as its last argument, and must exit with 0.',
        ),
      proxy: z
        .string()
        .min(1)
        .optional()
        .describe(
          "The proxy that protocol fixtures go through: a shell command, which runs in this file's folder, or a URL.",
        ),
      mayChange: mayChangeSchema.optional(),
      upstreamApi: apiNameSchema
        .optional()
        .describe("The API in which the proxy must call the upstream. Default: any."),
      data: z
        .strictObject({
          variable: z.string().min(1).describe("The environment variable that is set to the copy's path."),
          root: z
            .string()
            .optional()
            .describe("The folder that holds the tests' folders, from this file's folder. Default `data`."),
          manifest: z
            .string()
            .optional()
            .describe("The manifest's file name in a version folder. Default `manifest.json`."),
          entries: z
            .array(z.string())
            .optional()
            .describe(
              'The files and folders that may stand at the top of a test\'s folder. Default `["plugins", "tools"]`.',
            ),
          state: z
            .array(z.string())
            .optional()
            .describe(
              "Globs of what the program writes as it runs, which fail the run if they are in a test's folder. These are added to `**/logs`, `**/pipes`, `**/*.log`, `**/*.pid`, `**/*-pid` and `**/*.sock`.",
            ),
          binaries: z
            .record(z.string(), z.string())
            .optional()
            .describe(
              'Built files to copy in, as in `{"tools/acme/lint/1.0.0/lint": "../target/lint"}`: the place in the data folder, then the file, from this file\'s folder. It is copied for each test that has the place\'s folder. On Windows both get `.exe`.',
            ),
        })
        .optional()
        .describe("Gives each test a data folder: a fresh copy of the folder that is named after it, or an empty one."),
    })
    .describe(
      "`pith-harness.json` has the settings for the fixtures in its folder and below. The nearest one applies, and none above it.",
    ),
);
export type HarnessConfig = z.infer<typeof harnessConfigSchema>;
