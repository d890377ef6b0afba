import { z } from "zod";
import { publish } from "../publish.js";

const vector = z.array(z.string()).min(1);

/** How to start a program on each system. The caller's arguments follow, and it runs in the manifest's folder. */
const execSchema = z.strictObject({
  linux: vector.optional(),
  macos: vector.optional(),
  windows: vector.optional(),
});

const shape = {
  $schema: z.string().optional(),
  owner: z.string().min(1).optional().describe("If given, the same as in the path."),
  name: z.string().min(1).optional().describe("If given, the same as in the path."),
  version: z.string().min(1).optional().describe("If given, the same as in the path."),
  description: z.string().optional(),
  exec: execSchema,
};

/** The manifest in `<owner>/<name>/<version>/`. Other keys are allowed, because each program adds its own. */
export const execManifestSchema = publish("exec-manifest", z.looseObject(shape));
export type ExecManifest = z.infer<typeof execManifestSchema>;

/** The `manifest.json` of one of Pith's own plugins. */
export const pluginManifestSchema = publish(
  "plugin-manifest",
  z.strictObject({
    ...shape,
    programs: z.array(z.string()).optional().describe("Start the plugin for the output of these programs."),
    contains: z.array(z.string().min(1)).optional().describe("Start it for output that holds one of these texts."),
    timeoutMs: z.int().min(1).max(10_000).optional().describe("Default 2000."),
  }),
  { standalone: true },
);
export type PluginManifest = z.infer<typeof pluginManifestSchema>;

const lines = { from: z.int().min(0), to: z.int().min(1) };

/** What a plugin prints. It can show and fold but not reshape, so every word that it adds is in a mark's label. */
export const pluginReplySchema = publish(
  "plugin-reply",
  z.strictObject({
    plan: z
      .array(
        z.union([
          z.strictObject({ kind: z.literal("show"), ...lines }),
          z.strictObject({ kind: z.literal("fold"), ...lines, label: z.string().min(1).max(80) }),
        ]),
      )
      .nullable()
      .describe("Spans that cover every line once, counted from 0 with `to` excluded. Null declines."),
  }),
  { standalone: true },
);
export type PluginReply = z.infer<typeof pluginReplySchema>;
