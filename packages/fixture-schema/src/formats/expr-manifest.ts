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
    kind: z
      .enum(["bit_vector", "integer_like", "enum_core", "real", "string", "event"])
      .describe("`bit_vector` is `bit` or `logic`, `integer_like` a type such as `int`, and `enum_core` an enum."),
    integer_like_kind: z
      .enum(["byte", "shortint", "int", "longint", "integer", "time"])
      .nullish()
      .describe("Which type, for the kind `integer_like`."),
    storage: z
      .enum(["packed_vector", "scalar"])
      .describe("`packed_vector` for a vector of several bits, or else `scalar`."),
    width: z.uint32().describe("In bits. At least 1 for an integral type."),
    is_four_state: z.boolean().describe("Its bits can be x and z."),
    is_signed: z.boolean().describe("It is signed."),
    enum_type_id: text.describe("Enums with the same id are one type."),
    enum_labels: z
      .array(
        z.strictObject({
          name: z.string().describe("The label."),
          bits: z.string().describe("Its value, highest bit first."),
        }),
      )
      .nullish()
      .describe("An enum's labels."),
  })
  .refine((type) => type.kind !== "integer_like" || type.integer_like_kind, {
    path: ["integer_like_kind"],
    message: "is needed for the kind integer_like",
  })
  .refine((type) => type.width > 0 || ["real", "string", "event"].includes(type.kind), {
    path: ["width"],
    message: "is at least 1 for an integral type",
  })
  .meta({ title: "Type" });

const signalSchema = z
  .strictObject({
    name: z.string().describe("The signal's name, as expressions write it."),
    ty: typeSchema.describe("Its type."),
    samples: z
      .array(
        z
          .strictObject({
            timestamp: timestamp.describe("From this time on."),
            bits: text.describe("An integral value in 0, 1, x and z, highest bit first."),
            label: text.describe("An enum's label."),
            real: z.number().nullish().describe("A real value."),
            string: text.describe("A string value."),
          })
          .meta({ title: "Sample" }),
      )
      .refine((samples) => samples.every((sample, at) => sample.timestamp >= (samples[at - 1]?.timestamp ?? 0)), {
        message: "must be in time order",
      })
      .describe(
        "Its values, in time order. The signal's kind says which key is read, and null there means that it has no value from then on.",
      ),
    event_timestamps: z.array(timestamp).optional().describe("For an event, the times at which it occurs."),
  })
  .meta({ title: "Signal" });
export type ExprSignal = z.infer<typeof signalSchema>;

const row = { name: z.string().describe("Names the case."), source: z.string().describe("The expression.") };
const signals = z.array(signalSchema);

export const exprPositiveRowSchema = z.discriminatedUnion("kind", [
  z
    .strictObject({
      kind: z.literal("event_parse").describe("Parses an event expression."),
      ...row,
      terms: z
        .array(
          z.strictObject({
            event: z
              .enum(["any_tracked", "named", "posedge", "negedge", "edge"])
              .describe("`any_tracked` is `*`, and `named` a bare name."),
            name: text.describe("The signal that it watches, unless it is `*`."),
            iff: text.describe("The text of its guard."),
          }),
        )
        .describe("The terms that it must have."),
    })
    .meta({ title: "Row that expects terms" }),
  z
    .strictObject({
      kind: z.literal("logical_eval").describe("Evaluates a value expression at one time."),
      ...row,
      signals: signals.describe("The signals that it can read."),
      timestamp: timestamp.describe("The time at which it is evaluated."),
      expected_type: typeSchema.nullish().describe("The type that it must have."),
      expected_result: z
        .strictObject({
          kind: z
            .enum(["integral", "real", "string"])
            .describe("The kind of value. It says which other key is compared."),
          bits: text.describe("An integral value in 0, 1, x and z, highest bit first."),
          label: text.describe("An enum's label."),
          real: z.number().nullish().describe("A real value."),
          string: text.describe("A string value."),
        })
        .describe("The value that it must have."),
    })
    .meta({ title: "Row that expects a value" }),
  z
    .strictObject({
      kind: z.literal("event_eval").describe("Finds the times at which an event expression matches."),
      ...row,
      signals: signals.describe("The signals that it can read."),
      tracked_signals: z.array(z.string()).describe("The signals that `*` watches."),
      probes: z
        .array(timestamp)
        .describe("The times that are tried, in order. A change is one since the time before in this list."),
      matches: z.array(timestamp).describe("Those that must match."),
    })
    .meta({ title: "Row that expects matches" }),
]);
export type ExprPositiveRow = z.infer<typeof exprPositiveRowSchema>;

export const exprNegativeRowSchema = z
  .strictObject({
    ...row,
    entrypoint: z
      .enum(["parse", "logical", "event"])
      .describe(
        "`parse` only parses an event expression, `event` also binds it, and `logical` binds a value expression.",
      ),
    layer: z
      .enum(["parse", "semantic", "runtime"])
      .describe("Where the error arises. Only for `runtime` is the expression evaluated."),
    code: z.string().describe("The error's code."),
    span: z
      .strictObject({
        start: offset.describe("The first byte, from 0."),
        end: offset.describe("The byte after the last."),
      })
      .describe("The error's place in `source`, in UTF-8 bytes."),
    snapshot: text.describe("The printed error is `snapshots/expression_SUITE__NAME.snap`."),
    host_profile: z
      .enum(["custom", "event_runtime_baseline", "integral_boolean_baseline", "rich_types_baseline"])
      .nullish()
      .describe(
        "`custom` takes the row's `signals`, and the others are fixed sets that the guide lists. It is needed unless the entrypoint is `parse`.",
      ),
    signals: signals.optional().describe("The signals, for the profile `custom`."),
    timestamp: timestamp.nullish().describe("The time at which it is evaluated, for the layer `runtime`."),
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
  })
  .meta({ title: "Row that expects an error" });
export type ExprNegativeRow = z.infer<typeof exprNegativeRowSchema>;

export const exprManifestSchema = publish(
  "expr-manifest",
  z
    .strictObject({
      cases: z
        .array(z.union([exprPositiveRowSchema, exprNegativeRowSchema]))
        .min(1)
        .describe("The rows. One with `kind` expects a result, and one with `entrypoint` an error."),
    })
    .describe("Tests of expressions on typed signals, in the format of kleverhq/wavepeek."),
);
export type ExprManifest = z.infer<typeof exprManifestSchema>;
