import { z } from "zod";
import { publish } from "../publish.js";

const vector = z.array(z.string()).min(1);

/** How to start a program on each system. The caller's arguments follow, and it runs in the manifest's folder. */
const execSchema = z.strictObject({
  linux: vector.optional().describe("The program and its arguments on Linux."),
  macos: vector.optional().describe("The same on macOS."),
  windows: vector.optional().describe("The same on Windows."),
});

const shape = {
  $schema: z.string().optional(),
  owner: z.string().min(1).optional().describe("If given, the same as in the path."),
  name: z.string().min(1).optional().describe("If given, the same as in the path."),
  version: z.string().min(1).optional().describe("If given, the same as in the path."),
  description: z.string().optional().describe("What it does, for people."),
  exec: execSchema.describe(
    "The command on each system. It runs in the manifest's folder, so `./tool` is a file there.",
  ),
};

export const execManifestSchema = publish(
  "exec-manifest",
  z
    .looseObject(shape)
    .describe(
      "The `manifest.json` in a version folder of a test's data. It says how to start the program in that folder.",
    ),
);
export type ExecManifest = z.infer<typeof execManifestSchema>;

export const pluginManifestSchema = publish(
  "plugin-manifest",
  z
    .strictObject({
      ...shape,
      programs: z
        .array(z.string())
        .optional()
        .describe(
          "Start the plugin for the output of these programs. With neither this nor `contains`, it is started for all output.",
        ),
      contains: z
        .array(z.string().min(1))
        .optional()
        .describe("Also start it for output that holds one of these texts, whatever the program."),
      timeoutMs: z.int().min(1).max(10_000).optional().describe("How long it may take to answer. Default 2000."),
    })
    .describe(
      "The `manifest.json` of a plugin, in `plugins/OWNER/NAME/VERSION/`. It says how to start the plugin, and for which output.",
    ),
  { standalone: true },
);
export type PluginManifest = z.infer<typeof pluginManifestSchema>;

const lines = {
  from: z.int().min(0).describe("The first line, counted from 0."),
  to: z.int().min(1).describe("The line after the last."),
};

export const pluginReplySchema = publish(
  "plugin-reply",
  z
    .strictObject({
      plan: z
        .array(
          z.union([
            z.strictObject({ kind: z.literal("show").describe("The lines are shown as they are."), ...lines }),
            z.strictObject({
              kind: z.literal("fold").describe("The lines are left out, under a mark."),
              ...lines,
              label: z.string().min(1).max(80).describe("What the mark says, such as `60 migrations applied`."),
            }),
          ]),
        )
        .nullable()
        .describe("Spans that cover every line once, counted from 0 with `to` excluded. Null declines."),
    })
    .describe("What a plugin prints: which lines to show, and which to fold."),
  { standalone: true },
);
export type PluginReply = z.infer<typeof pluginReplySchema>;
