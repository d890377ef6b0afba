import { z } from "zod";
import { publish } from "../publish.js";

// Not `z.int()`, which stops at 2^53. The runner reads the digits of a larger one from the file's text.
const timestamp = z
  .number()
  .min(0)
  .max(2 ** 64)
  .refine(Number.isInteger, "must be a whole number")
  .meta({ type: "integer" });
const text = z.string().nullish();
const offset = z.int().min(0);

const typeSchema = z
  .strictObject({
    kind: z.enum(["bit_vector", "integer_like", "enum_core", "real", "string", "event"]),
    integer_like_kind: z.enum(["byte", "shortint", "int", "longint", "integer", "time"]).nullish(),
    storage: z.enum(["packed_vector", "scalar"]),
    width: z.uint32(),
    is_four_state: z.boolean(),
    is_signed: z.boolean(),
    enum_type_id: text,
    enum_labels: z.array(z.strictObject({ name: z.string(), bits: z.string() })).nullish(),
  })
  .refine((type) => type.kind !== "integer_like" || type.integer_like_kind, {
    path: ["integer_like_kind"],
    message: "is needed for the kind integer_like",
  })
  .refine((type) => type.width > 0 || ["real", "string", "event"].includes(type.kind), {
    path: ["width"],
    message: "is at least 1 for an integral type",
  });

const signalSchema = z.strictObject({
  name: z.string(),
  ty: typeSchema,
  samples: z
    .array(z.strictObject({ timestamp, bits: text, label: text, real: z.number().nullish(), string: text }))
    .refine((samples) => samples.every((sample, at) => sample.timestamp >= (samples[at - 1]?.timestamp ?? 0)), {
      message: "must be in time order",
    })
    .describe("The signal's kind picks the field. Null there means no sample from then on."),
  event_timestamps: z.array(timestamp).optional(),
});
export type ExprSignal = z.infer<typeof signalSchema>;

const row = { name: z.string(), source: z.string() };
const signals = z.array(signalSchema);

export const exprPositiveRowSchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("event_parse"),
    ...row,
    terms: z.array(
      z.strictObject({ event: z.enum(["any_tracked", "named", "posedge", "negedge", "edge"]), name: text, iff: text }),
    ),
  }),
  z.strictObject({
    kind: z.literal("logical_eval"),
    ...row,
    signals,
    timestamp,
    expected_type: typeSchema.nullish(),
    expected_result: z.strictObject({
      kind: z.enum(["integral", "real", "string"]),
      bits: text,
      label: text,
      real: z.number().nullish(),
      string: text,
    }),
  }),
  z.strictObject({
    kind: z.literal("event_eval"),
    ...row,
    signals,
    tracked_signals: z.array(z.string()),
    probes: z.array(timestamp).describe("Tried in order, each being the previous timestamp of the next."),
    matches: z.array(timestamp),
  }),
]);
export type ExprPositiveRow = z.infer<typeof exprPositiveRowSchema>;

export const exprNegativeRowSchema = z
  .strictObject({
    ...row,
    entrypoint: z.enum(["parse", "logical", "event"]).describe("`parse` runs the event parser alone."),
    layer: z.enum(["parse", "semantic", "runtime"]),
    code: z.string(),
    span: z.strictObject({ start: offset, end: offset }).describe("Half-open, in UTF-8 bytes."),
    snapshot: text,
    host_profile: z
      .enum(["custom", "event_runtime_baseline", "integral_boolean_baseline", "rich_types_baseline"])
      .nullish(),
    signals: signals.optional(),
    timestamp: timestamp.nullish(),
  })
  .superRefine(({ entrypoint, layer, host_profile: profile, signals, timestamp }, context) => {
    const refuse = (broken: unknown, key: string, message: string): void => {
      if (broken) context.addIssue({ code: "custom", path: [key], message });
    };
    const timed = typeof timestamp === "number";
    if (entrypoint === "parse") {
      refuse(profile, "host_profile", "is not allowed with the entrypoint parse");
      refuse(timed, "timestamp", "is not allowed with the entrypoint parse");
      refuse(signals?.length, "signals", "must be empty with the entrypoint parse");
      return;
    }
    refuse(!profile, "host_profile", `is needed with the entrypoint ${entrypoint}`);
    refuse(profile === "custom" && !signals?.length, "signals", "must not be empty with the profile custom");
    refuse(profile !== "custom" && signals?.length, "signals", "must be empty with a named profile");
    refuse(layer === "runtime" && entrypoint === "event", "layer", "cannot be runtime with the entrypoint event");
    refuse(layer === "runtime" && !timed, "timestamp", "is needed with the layer runtime");
  });
export type ExprNegativeRow = z.infer<typeof exprNegativeRowSchema>;

export const exprManifestSchema = publish(
  "expr-manifest",
  z.strictObject({ cases: z.array(z.union([exprPositiveRowSchema, exprNegativeRowSchema])).min(1) }),
);
export type ExprManifest = z.infer<typeof exprManifestSchema>;
