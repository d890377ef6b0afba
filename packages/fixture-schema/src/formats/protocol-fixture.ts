import { z } from "zod";
import { publish } from "../publish.js";

const headers = z.record(z.string(), z.string());
const object = z.record(z.string(), z.unknown());
const count = z.int().min(0);
const status = z.int().min(200).max(599).optional().describe("Default 200.");

const streamEventSchema = z.strictObject({
  event: z.string().regex(/^[^\r\n]+$/, "must be one line"),
  data: z.union([object, z.string()]).describe("A string is sent as it is, for data that is not JSON."),
});
export type StreamEvent = z.infer<typeof streamEventSchema>;

const assertionsSchema = z.strictObject({
  eventSequence: z
    .array(z.string())
    .optional()
    .describe("The events in order. Pings are not counted, and a run of content_block_delta counts once."),
  contentBlocks: z
    .array(
      z.strictObject({
        index: count,
        type: z.string(),
        name: z.string().optional().describe("The tool's name."),
        hasContent: z.boolean().optional(),
        hasInput: z.boolean().optional().describe("The tool's input has at least one key."),
      }),
    )
    .optional()
    .describe("Every block of the message."),
  stopReason: z.string().nullable().optional(),
  hasUsage: z.boolean().optional(),
  minInputTokens: count.optional(),
  minOutputTokens: count.optional(),
  errorType: z.string().optional().describe("The type of the error in the body or the stream."),
  invariants: z
    .array(
      z.strictObject({
        on: z.string().min(1).describe("An event expression. It must fire at least once."),
        holds: z.string().min(1).describe("A value expression that must be true whenever it fires."),
      }),
    )
    .optional(),
});
export type ProtocolAssertions = z.infer<typeof assertionsSchema>;

/** One request to the Anthropic Messages API, its response, and what must hold of that response. */
export const protocolFixtureSchema = publish(
  "protocol-fixture",
  z
    .strictObject({
      $schema: z.string().optional(),
      name: z.string().min(1),
      description: z.string().optional(),
      category: z.enum(["text", "tool_use", "multi_tool", "streaming", "error"]),
      captured_at: z.iso.datetime({ offset: true }).optional(),
      skip: z.string().min(1).optional().describe("Why the fixture is not run."),
      request: z.strictObject({
        path: z.string().startsWith("/").optional().describe("Default /v1/messages."),
        headers: headers.optional(),
        body: object,
      }),
      response: z.discriminatedUnion("type", [
        z.strictObject({
          type: z.literal("streaming"),
          status,
          headers: headers.optional(),
          events: z.array(streamEventSchema).min(1),
        }),
        z.strictObject({
          type: z.literal("json"),
          status,
          headers: headers.optional(),
          body: z.union([object, z.string()]),
        }),
      ]),
      assertions: assertionsSchema.optional(),
      notes: z.string().optional(),
    })
    .superRefine(({ category, request, response, assertions = {} }, context) => {
      const refuse = (message: string, ...path: (string | number)[]): void =>
        context.addIssue({ code: "custom", message, path });
      if ((response.status ?? 200) >= 400 && category !== "error") {
        refuse('must be "error" when response.status is 400 or more', "category");
      }
      if (response.type === "streaming" && request.body.stream === false) {
        refuse("is false, but the response is a stream", "request", "body", "stream");
      }
      for (const key of ["eventSequence", "invariants"] as const) {
        if (response.type === "json" && assertions[key]) refuse("needs a streaming response", "assertions", key);
      }
      if (assertions.hasUsage === false && (assertions.minInputTokens || assertions.minOutputTokens)) {
        refuse("is false, but a minimum of tokens is set", "assertions", "hasUsage");
      }
      assertions.contentBlocks?.forEach(({ index }, at) => {
        if (index !== at)
          refuse(`must be ${at}: list every block, in order`, "assertions", "contentBlocks", at, "index");
      });
    }),
);
export type ProtocolFixture = z.infer<typeof protocolFixtureSchema>;
