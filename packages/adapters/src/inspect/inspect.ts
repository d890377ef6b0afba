/**
 * Tells a conversation from its journal, which is also what its requests are made from, so the texts are the very ones that
 * were sent. The originals come from the store. Of a result that went unchanged Pith keeps only the name and size.
 */
import { openOriginal, type Store, StoreError } from "@pith/ccr-cache";
import type {
  BatchRecord,
  InspectedBatch,
  InspectedRequest,
  InspectedText,
  Inspection,
  RequestRecord,
  ResultRecord,
  Usage,
} from "@pith/fixture-schema";
import {
  type CompactorOptions,
  costOf,
  isFrame,
  type Model,
  modelOf,
  type RecordedRequest,
  readJournal,
  sizeOf,
  usageOf,
} from "@pith/router-policy";
import { type Sources, summaryOf } from "./conversations.js";

export interface InspectOptions extends Sources {
  /** Where the originals are. Without it they are only named. */
  store?: Store | undefined;
  /** From 1, which is the latest and the default. */
  branch?: number | undefined;
  /** Only the request with this number. */
  request?: number | undefined;
  /** The config's prices. */
  models?: CompactorOptions["models"];
}

type Numbered = ResultRecord & { number: number };

/** More than a host passes on of one result, as a rule. `pith show` has the rest. */
const MOST_ORIGINAL_BYTES = 1 << 20;

/** Nothing if the journal has no such branch. */
export async function inspectConversation(id: string, options: InspectOptions): Promise<Inspection | undefined> {
  const { journals, store, branch = 1, request, models } = options;
  const branches = await readJournal(journals, id);
  const path = branches[branch - 1]?.();
  if (!path) return undefined;
  const requests = requestsOf(path, models).filter(({ number }) => request === undefined || number === request);
  const texts = requests.flatMap(({ results, batches }) => [...results, ...batches.flatMap(({ digests }) => digests)]);
  for (const original of texts.flatMap(({ originals }) => originals))
    if (store) Object.assign(original, await readOriginal(store, original.id));
  return { version: 1, ...summaryOf(id, path, branches.length, options), branch, requests };
}

/** What was decided for a request that nobody saw went out with the next that somebody did. A retry is the same request. */
function requestsOf(path: readonly RecordedRequest[], models: InspectOptions["models"]): InspectedRequest[] {
  const requests: InspectedRequest[] = [];
  /** By their index in the journal. A frame has the number of the result before it. */
  const results: Numbered[] = [];
  let number = 0;
  for (const [index, { record, usage }] of path.entries()) {
    if (!record.isRetry && requests.at(-1)?.at !== 0)
      requests.push({ number: 0, at: 0, results: [], batches: [], leavesOutReasoning: false, restored: [] });
    if (!record.isRetry) number++;
    const request = Object.assign(requests.at(-1)!, { number, at: record.at ?? 0, model: record.model });
    const model = modelOf(record.model, models);
    const isUndone = path[index + 1]?.record.undoes === true;
    for (const result of record.results ?? []) {
      results.push({ ...result, number: (results.at(-1)?.number ?? 0) + (isFrame(result) ? 0 : 1) });
      if (!isFrame(result)) request.results.push(enteredAs(results.at(-1)!, results));
    }
    const rewritten = rewrittenIn(record, isUndone ? undefined : usage);
    if (record.batch)
      request.batches.push({ ...batchOf({ ...record.batch, rewritten }, results, priceOf(record, model)), isUndone });
    request.leavesOutReasoning ||= record.reasoningOutFrom !== undefined && !isUndone;
    request.restored.push(...(record.restores ?? []).map((result) => results[result]?.number ?? 0));
    if (usage) Object.assign(request, { usage }, model.isPriced && { dollars: costOf(usage, model) });
  }
  return requests;
}

function enteredAs(
  { name, purpose, view, text, was, tokens, passed, rereads, number }: Numbered,
  results: readonly Numbered[],
): InspectedText {
  const ofHook = (purpose.kind !== "fetch" && text?.match(/\bp\d{15,}/g)?.slice(-1)) || [];
  return {
    result: number,
    call: name,
    kind: purpose.kind === "fetch" ? "fetch" : view || text ? "view" : "unchanged",
    text: view?.text ?? text,
    tokensBefore: was,
    tokens,
    passed,
    rereads: results[rereads ?? -1]?.number,
    originals: (view?.ids ?? ofHook).map((id) => ({ id })),
  };
}

/** By the provider's counts, if there are any: all that the cache did not hold, less what is new. */
function rewrittenIn({ batch, isCold, results = [] }: RequestRecord, usage: Usage | undefined): number {
  if (!usage || isCold) return batch?.rewritten ?? 0;
  const uncached = sizeOf(usage) - (usage.cacheRead ?? 0);
  return Math.max(
    0,
    results.reduce((left, { tokens }) => left - tokens, uncached),
  );
}

/** What it costs to write tokens that could have been read. */
function priceOf({ minutes = 0 }: RequestRecord, model: Model): (tokens: number) => number | undefined {
  const isLong = minutes > model.cacheMinutes[0];
  return (tokens) =>
    model.isPriced ? costOf(usageOf(tokens, 0, isLong), model) - costOf(usageOf(tokens, tokens), model) : undefined;
}

function batchOf(
  { cause, rewritten, digests }: BatchRecord,
  results: readonly Numbered[],
  price: (tokens: number) => number | undefined,
): Omit<InspectedBatch, "isUndone"> {
  return {
    cause,
    freedTokens: digests.reduce((sum, { freed }) => sum + freed, 0),
    rewrittenTokens: rewritten,
    dollars: price(rewritten),
    digests: digests.map(({ result, text, args, tokens, freed, ids }) => ({
      result: results[result]?.number ?? 0,
      call: results[result]?.name ?? "",
      kind: "digest",
      text,
      args,
      tokensBefore: tokens + freed,
      tokens,
      originals: ids.map((id) => ({ id })),
    })),
  };
}

async function readOriginal(store: Store, id: string): Promise<Omit<InspectedText["originals"][number], "id">> {
  const read: Uint8Array[] = [];
  let size = 0;
  try {
    for (const chunk of (await openOriginal(store, id)).chunks) {
      read.push(chunk);
      size += chunk.length;
      if (size > MOST_ORIGINAL_BYTES) return { text: Buffer.concat(read, MOST_ORIGINAL_BYTES).toString(), isCut: true };
    }
  } catch (error) {
    if (error instanceof StoreError) return { isLost: true };
    throw error;
  }
  return { text: Buffer.concat(read).toString() };
}
