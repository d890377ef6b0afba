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
  .describe(
    `What a proxy may change. A failure gives the word in brackets: \`body.KEY\` for any other key of the request, or one of ${ASPECTS.join(", ")}.`,
  );

const streamEventSchema = z.strictObject({
  event: z
    .string()
    .regex(/^[^\r\n]+$/, "must be one line")
    .optional()
    .describe("The event's name. Chat Completions and Gemini have none."),
  data: z.union([object, z.string()]).describe("The event's JSON. A string is sent as it is, as for `[DONE]`."),
});
export type StreamEvent = z.infer<typeof streamEventSchema>;

const assertionsSchema = z.strictObject({
  eventSequence: z
    .array(z.string())
    .optional()
    .describe("The names of the events, in order. Pings are not counted, and a run of deltas counts once."),
  contentBlocks: z
    .array(
      z.strictObject({
        index: count.describe("Its place, from 0."),
        type: z.string().describe("`text`, `thinking` or `tool_use`, in every API, or a type that only one has."),
        name: z.string().optional().describe("The tool's name."),
        hasContent: z.boolean().optional().describe("It is not empty."),
        hasInput: z.boolean().optional().describe("The tool's input has at least one key."),
        pattern: patternSchema.optional().describe("Found in the block's text, or in a tool's input as JSON."),
        minLength: count.optional().describe("The least characters in that text."),
      }),
    )
    .optional()
    .describe("Every block of the message."),
  stopReason: z
    .string()
    .nullable()
    .optional()
    .describe("Anthropic's word, such as `end_turn`, `tool_use` or `max_tokens`, or the API's own."),
  hasUsage: z.boolean().optional().describe("It counts both input and output tokens."),
  minInputTokens: count.optional().describe("The least input tokens that it reports."),
  minOutputTokens: count.optional().describe("The least output tokens that it reports."),
  errorType: z.string().optional().describe("The type of the error in the body or the stream."),
  upstream: z
    .strictObject({
      path: z.string().optional().describe("The path with its query."),
      headers: headers.optional().describe("Headers, by their names in lower case."),
      body: object.optional().describe("Part of the body, checked as a command fixture's `json` is."),
    })
    .optional()
    .describe("The request that reaches the upstream holds at least this."),
  invariants: z
    .array(
      z.strictObject({
        on: z.string().min(1).describe("A trigger, such as `content_block_stop`. It must fire at least once."),
        holds: z.string().min(1).describe("A condition that must be true whenever the trigger fires."),
      }),
    )
    .optional()
    .describe("Conditions on the stream as it goes."),
});
export type ProtocolAssertions = z.infer<typeof assertionsSchema>;

const responseSchema = z.discriminatedUnion("type", [
  z
    .strictObject({
      type: z.literal("streaming").describe("A stream of server-sent events."),
      status,
      headers: headers.optional().describe("The response's headers."),
      events: z.array(streamEventSchema).min(1).describe("The events, in order."),
    })
    .meta({ title: "Stream" }),
  z
    .strictObject({
      type: z.literal("json").describe("One plain body."),
      status,
      headers: headers.optional().describe("The response's headers."),
      body: z.union([object, z.string()]).describe("The body. A string is sent as it is."),
    })
    .meta({ title: "Plain response" }),
]);
export type RecordedResponse = z.infer<typeof responseSchema>;

const turnSchema = z.strictObject({
  description: z.string().optional().describe("What it tests, for people."),
  request: z
    .strictObject({
      path: z
        .string()
        .startsWith("/")
        .optional()
        .describe("It says which API the client speaks. Default `/v1/messages`."),
      headers: headers.optional().describe("The request's headers. If none holds a key, a dummy key is added."),
      body: object.describe("The request's JSON."),
    })
    .describe("What the client sends."),
  response: responseSchema
    .optional()
    .describe("The recorded response, in the client's API. It is needed unless there is `upstream`."),
  upstream: z
    .strictObject({
      api: apiNameSchema.describe("The API that the proxy must call."),
      response: responseSchema.describe("Its response."),
    })
    .optional()
    .describe(
      "What the upstream answers a translating proxy. Default: `response`, written anew in the API that the proxy calls.",
    ),
  assertions: assertionsSchema
    .optional()
    .describe("What must hold of the response, both as recorded and as it comes out of the proxy."),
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

export const protocolFixtureSchema = publish(
  "protocol-fixture",
  z
    .strictObject({
      $schema: z.string().optional(),
      name: z.string().min(1).describe("A name for people. The case goes by its file."),
      category: z
        .enum(["text", "tool_use", "multi_tool", "streaming", "error"])
        .optional()
        .describe("A label for people. With a status of 400 or more it must be `error`."),
      captured_at: z.iso
        .datetime({ offset: true })
        .optional()
        .describe("When it was recorded, such as `2026-01-31T12:00:00Z`."),
      skip: z.string().min(1).optional().describe("Why the fixture is not run."),
      ...turnSchema.partial().shape,
      turns: z
        .array(turnSchema)
        .min(1)
        .optional()
        .describe("The requests of one conversation. Each must reach the upstream beginning with the one before."),
      notes: z.string().optional().describe("For people."),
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
    })
    .describe(
      "A request to a model API, its recorded response, and what must hold of them. It has `request`, or `turns` for a conversation.",
    ),
);
export type ProtocolFixture = z.infer<typeof protocolFixtureSchema>;
