import { z } from "zod";
import { publish } from "../publish.js";

const count = z.int().min(0);
const tokens = z.number().min(0).optional();

export const usageSchema = z
  .object({
    input: tokens.describe("Input that the cache neither held nor was given."),
    cacheRead: tokens.describe("Input that the cache held."),
    cacheWrite: tokens.describe("Input that was written to the cache."),
    cacheWriteLong: tokens.describe("Written to the cache with the long lifetime."),
    output: tokens.describe("The reply, with its reasoning."),
  })
  .describe("A provider's counts for one request, in its own tokens. No token is counted twice.");
export type Usage = z.infer<typeof usageSchema>;

const purposeSchema = z
  .object({
    kind: z.enum(["output", "read", "change", "fetch"]),
    lasts: z.enum(["instructions", "guide", "plan", "answer", "status"]).optional(),
    files: z
      .array(z.object({ path: z.string(), access: z.enum(["read", "edit", "write"]), range: z.string().optional() }))
      .optional(),
    pointsTo: z.array(z.string()).optional().describe("Of instructions: the documents that they name."),
    run: z.array(z.string()).optional().describe("Of a program that ran: its name and first arguments."),
    failed: z.literal(true).optional(),
    finishes: z.enum(["commit", "step"]).optional().describe("It ends a piece of work."),
    stepsDone: count.optional().describe("Of a plan: how many of its steps are completed."),
  })
  .describe("What a call and its result are to the agent, which decides how long they stay.");
export type Purpose = z.infer<typeof purposeSchema>;

const sentSchema = z
  .object({
    text: z.string().describe("What the model reads, with its host's frame."),
    ids: z.array(z.string()).describe("The originals that it names."),
    family: z.string(),
    applied: z.array(z.string()),
    args: z.record(z.string(), z.unknown()).optional().describe("The call's arguments, where they were shortened."),
  })
  .describe("What is sent in place of a result.");
export type SentText = z.infer<typeof sentSchema>;

const resultSchema = z
  .object({
    name: z.string().describe("The call, as a mark names it."),
    program: z.string().optional(),
    purpose: purposeSchema,
    was: count.describe("The estimated tokens of the original."),
    tokens: count.describe("Those of what is sent."),
    spare: count.describe("About what a digest would free. 0 for a result that always stays."),
    framing: count.optional().describe("The part of that which is only its host's words around it."),
    denser: count.optional().describe("What its call has of tokens beyond a quarter of its characters."),
    passed: z.string().optional().describe("Why it goes as it came."),
    view: sentSchema.optional(),
    rows: z
      .array(z.string())
      .optional()
      .describe("What later marks may point at, unless that is the original's lines."),
    sources: z.array(count).optional().describe("The earlier results that its marks point at, counted from 0."),
    rereads: count.optional().describe("The retired result whose file or command it brings back, counted from 0."),
    text: z.string().optional().describe("Of a fetch or a hook's view, which went as it came: what the model read."),
  })
  .describe("A result as it entered the context.");
export type ResultRecord = z.infer<typeof resultSchema>;

const batchSchema = z.object({
  cause: z.enum(["cold", "pays", "full"]),
  from: count.describe("The first step that it changes."),
  markAfter: count.optional().describe("The step on whose end its request has a cache mark."),
  rewritten: count.describe("The provider's tokens that the cache held and has to be given anew."),
  digests: z.array(sentSchema.extend({ result: count, tokens: count, freed: z.int() })),
});
export type BatchRecord = z.infer<typeof batchSchema>;

const requestSchema = z.object({
  v: z.literal(1),
  after: z.string().optional().describe("The record that this one builds on."),
  step: z.string().optional().describe("The keys of its new items. Absent if the history has grown by no reply."),
  prompt: z.string().optional().describe("The keys of what the user has said since the last reply."),
  at: z.number().optional().describe("When it was sent, in milliseconds since 1970. Absent if that was not seen."),
  origin: z
    .object({ host: z.string(), project: z.string().optional() })
    .optional()
    .describe("Of a journal's first request: the agent that sent it, and the folder that it ran in."),
  model: z.string().optional(),
  minutes: z.number().optional().describe("How long the cache keeps it."),
  isCold: z.literal(true).optional().describe("The cache had run out."),
  results: z.array(resultSchema).optional(),
  batch: batchSchema.optional(),
  reasoningOutFrom: count.optional().describe("The steps from this one to the latest go without their reasoning."),
  isRetry: z.literal(true).optional().describe("It was sent in place of a request that was refused."),
  undoes: z.literal(true).optional().describe("The batch of the record before it was refused, and does not count."),
  restores: z.array(count).optional().describe("The provider refused these results' edits, so they go as they came."),
  id: z.string(),
});
export type RequestRecord = z.infer<typeof requestSchema>;

const replySchema = z.object({ v: z.literal(1), at: z.number(), usage: usageSchema, of: z.string() });
export type ReplyRecord = z.infer<typeof replySchema>;

/**
 * One line of a conversation's journal: what a request sent, or what its reply said that it cost. A step is one reply with
 * its results, counted from the opening prompt, which is step 0.
 */
export const journalLineSchema = publish("journal-line", z.union([requestSchema, replySchema]), { standalone: true });
export type JournalLine = z.infer<typeof journalLineSchema>;
