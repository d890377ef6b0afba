import { z } from "zod";
import { publish } from "../publish.js";
import { patternSchema } from "./command-fixture.js";

const headers = z.record(z.string(), z.string());
const object = z.record(z.string(), z.unknown());
const count = z.int().min(0);
const status = z.int().min(200).max(599).optional().describe("Default 200.");

export const apiNameSchema = z.enum(["anthropic", "openai-chat", "openai-responses", "gemini"]);
export type ApiName = z.infer<typeof apiNameSchema>;

const ASPECTS = [
  ...["request", "model", "system", "tools", "messages", "text", "images", "thinking", "toolCalls", "toolResults"],
  ...["stream", "maxTokens", "temperature", "topP", "stop", "toolChoice", "outputSchema"],
  ...["cacheMarks", "headers", "path", "calls", "prefix", "reply"],
  ...["text", "thinking", "toolCalls", "blocks", "stopReason", "usage", "error", "timing"].map(
    (part) => `reply.${part}`,
  ),
];
export const mayChangeSchema = z
  .array(
    z
      .string()
      .regex(
        new RegExp(`^(?:${ASPECTS.join("|").replaceAll(".", "\\.")}|body\\..+)$`),
        `must be body.KEY or one of ${ASPECTS.join(", ")}`,
      ),
  )
  .describe("What a proxy may change. A failure gives the word in brackets.");

const streamEventSchema = z.strictObject({
  event: z
    .string()
    .regex(/^[^\r\n]+$/, "must be one line")
    .optional()
    .describe("Chat Completions and Gemini name no events."),
  data: z.union([object, z.string()]).describe("A string is sent as it is, for data that is not JSON."),
});
export type StreamEvent = z.infer<typeof streamEventSchema>;

const assertionsSchema = z.strictObject({
  eventSequence: z
    .array(z.string())
    .optional()
    .describe("The events in order. Pings are not counted, and a run of deltas counts once."),
  contentBlocks: z
    .array(
      z.strictObject({
        index: count,
        type: z.string(),
        name: z.string().optional().describe("The tool's name."),
        hasContent: z.boolean().optional(),
        hasInput: z.boolean().optional().describe("The tool's input has at least one key."),
        pattern: patternSchema.optional().describe("Found in the block's text, or in a tool's input as JSON."),
        minLength: count.optional(),
      }),
    )
    .optional()
    .describe("Every block of the message."),
  stopReason: z.string().nullable().optional(),
  hasUsage: z.boolean().optional(),
  minInputTokens: count.optional(),
  minOutputTokens: count.optional(),
  errorType: z.string().optional().describe("The type of the error in the body or the stream."),
  upstream: z
    .strictObject({ path: z.string().optional(), headers: headers.optional(), body: object.optional() })
    .optional()
    .describe("The request that reaches the upstream holds at least this."),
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

const responseSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("streaming"),
    status,
    headers: headers.optional(),
    events: z.array(streamEventSchema).min(1),
  }),
  z.strictObject({ type: z.literal("json"), status, headers: headers.optional(), body: z.union([object, z.string()]) }),
]);
export type RecordedResponse = z.infer<typeof responseSchema>;

const turnSchema = z.strictObject({
  description: z.string().optional(),
  request: z.strictObject({
    path: z.string().startsWith("/").optional().describe("Says which API the client speaks. Default /v1/messages."),
    headers: headers.optional(),
    body: object,
  }),
  response: responseSchema.optional().describe("In the client's API."),
  upstream: z
    .strictObject({ api: apiNameSchema, response: responseSchema })
    .optional()
    .describe("What the upstream answers, in place of the response written anew in the upstream's API."),
  assertions: assertionsSchema.optional(),
  mayChange: mayChangeSchema.optional(),
});
export type ProtocolTurn = z.infer<typeof turnSchema>;

type Refuse = (message: string, ...path: (string | number)[]) => void;

function checkTurn({ request, response, upstream, assertions = {} }: Partial<ProtocolTurn>, refuse: Refuse): void {
  if (!request) refuse("is needed", "request");
  if (!response && !upstream) refuse("is needed, unless there is an upstream", "response");
  if (response?.type === "streaming" && request?.body.stream === false) {
    refuse("is false, but the response is a stream", "request", "body", "stream");
  }
  for (const key of ["eventSequence", "invariants"] as const) {
    if (response?.type === "json" && assertions[key]) refuse("needs a streaming response", "assertions", key);
  }
  if (assertions.hasUsage === false && (assertions.minInputTokens || assertions.minOutputTokens)) {
    refuse("is false, but a minimum of tokens is set", "assertions", "hasUsage");
  }
  assertions.contentBlocks?.forEach(({ index }, at) => {
    if (index !== at) refuse(`must be ${at}: list every block, in order`, "assertions", "contentBlocks", at, "index");
  });
}

/** One request to a model API, its response, and what must hold of them; or several such turns of one conversation. */
export const protocolFixtureSchema = publish(
  "protocol-fixture",
  z
    .strictObject({
      $schema: z.string().optional(),
      name: z.string().min(1),
      category: z.enum(["text", "tool_use", "multi_tool", "streaming", "error"]).optional(),
      captured_at: z.iso.datetime({ offset: true }).optional(),
      skip: z.string().min(1).optional().describe("Why the fixture is not run."),
      ...turnSchema.partial().shape,
      turns: z.array(turnSchema).min(1).optional().describe("Each request must extend the one before."),
      notes: z.string().optional(),
    })
    .superRefine((fixture, context) => {
      const refuse: Refuse = (message, ...path) => context.addIssue({ code: "custom", message, path });
      if ((fixture.response?.status ?? 200) >= 400 && (fixture.category ?? "error") !== "error") {
        refuse('must be "error" when response.status is 400 or more', "category");
      }
      if (!fixture.turns) return checkTurn(fixture, refuse);
      for (const key of ["request", "response", "upstream", "assertions"] as const) {
        if (fixture[key]) refuse("cannot stand beside turns", key);
      }
      for (const [at, turn] of fixture.turns.entries())
        checkTurn(turn, (message, ...path) => refuse(message, "turns", at, ...path));
    }),
);
export type ProtocolFixture = z.infer<typeof protocolFixtureSchema>;
