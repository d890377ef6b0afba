/** Says what a context, as a walk has left it, means for the request in hand. */
import type { BatchRecord, RequestRecord } from "@pith/fixture-schema";
import type { HistoryEdit, HistoryOptions, HistoryReport, ItemEdit } from "../history-types.js";
import { originalOf } from "../original.js";
import type { Compaction, PassReason } from "../types.js";
import { billOf, type Rewrite } from "./bill.js";
import { CHARS_PER_TOKEN, type Held } from "./context.js";
import { idsIn } from "./originals.js";
import type { Walk } from "./walk.js";

const LEFT_OUT: ItemEdit = { isLeftOut: true };

type Answers = Pick<HistoryEdit, "accepted" | "refused">;

/** Too few to tell anything of the prompt that they come from. */
const OPENING_DIGITS = 4;

/** What one request, with its retries, has decided. */
type Decided = Pick<RequestRecord, "isCold" | "batch" | "reasoningOutFrom" | "restores">;

/** `batch` is the one that this very request has. */
export function editOf(
  walk: Walk,
  request: HistoryOptions,
  { batch, conversation, own }: { batch: BatchRecord | undefined; conversation?: string | undefined; own: Decided[] },
  answers: Answers,
): HistoryEdit {
  const { steps, results, stretches } = walk.context;
  const edits = new Array<ItemEdit | undefined>(steps.items.length).fill(undefined);
  for (const { item, sent } of results) edits[item] = sent;
  for (let step = 0; step < stretches.length; step++) {
    const { from, to } = steps.list[step]!;
    if (stretches[step]!.isLeftOut)
      for (let item = from; item < to; item++) if (steps.items[item]!.role === "reasoning") edits[item] = LEFT_OUT;
  }
  return {
    edits,
    get results() {
      return results.map((held) => ({ view: viewOf(held), ...(held.sent?.args && { args: held.sent.args }) }));
    },
    reasoningLeftOutOf: Math.max(
      0,
      stretches.findLastIndex(({ isLeftOut }) => isLeftOut),
    ),
    markAfter: request.canMark && batch?.markAfter !== undefined ? steps.list[batch.markAfter]!.to - 1 : undefined,
    get ids() {
      return idsIn(results);
    },
    get newIds() {
      const from = Math.min(walk.recalled, walk.context.latest);
      return idsIn(results.filter(({ step, retired }) => (retired?.at ?? step) >= from));
    },
    recovery: walk.fetching.recovery,
    fresh: walk.fresh,
    report: { conversation, ...reportOf(walk, request, batch) },
    billOf: (usage) => billOf(walk.context, walk.model, rewriteOf(batch, own), usage),
    ...answers,
  };
}

function rewriteOf(batch: BatchRecord | undefined, own: readonly Decided[]): Rewrite {
  const isRemedied = own.some((one) => one.restores || (!one.batch && one.reasoningOutFrom !== undefined));
  return {
    isCold: own[0]?.isCold,
    isMarked: batch?.markAfter !== undefined,
    changesOldText: batch !== undefined || isRemedied,
  };
}

function reportOf({ context, model }: Walk, request: HistoryOptions, batch: BatchRecord | undefined): HistoryReport {
  const { counts } = context;
  const ratio = context.ratio(model.tokenRatio);
  return {
    opening: context.steps.list[0]!.prompt.slice(0, OPENING_DIGITS),
    model: request.model,
    batches: counts.batches,
    batch: batch?.cause,
    retiredResults: batch?.digests.length ?? 0,
    tokens: Math.round(context.tokens + context.reasoning / ratio),
    preambleTokens: Math.round((request.preambleChars ?? 0) / CHARS_PER_TOKEN),
    fetchedTokens: counts.fetched,
    foldedTokens: counts.folded,
    retiredTokens: Math.round(counts.retired + counts.reasoningOut / ratio),
    rewrittenTokens: Math.ceil((batch?.rewritten ?? 0) / ratio),
    tokenRatio: ratio,
    readPrice: model.cacheRead / model.input,
    writePrice: (request.cachesForAnHour ? model.cacheWriteForAnHour : model.cacheWrite) / model.input,
  };
}

function viewOf({ sent, record, result, tokens }: Held): Compaction {
  const counts = { ...(record.program && { program: record.program }), originalTokens: record.was, viewTokens: tokens };
  if (!sent) {
    const { outputs, frame } = result.open();
    const text = frame(outputs.map(originalOf), false);
    const passed = (record.passed ?? "no-saving") as PassReason;
    return { text, body: text, footer: "", report: { passed, family: "generic", applied: [], ...counts } };
  }
  const { text, ids, family, applied } = sent;
  const report = { family, applied, ...counts };
  if (ids.length === 0) return { text, body: text, footer: "", report };
  const end = text.lastIndexOf("\n") + 1;
  return { text, body: text.slice(0, end), footer: text.slice(end), id: ids[0]!, report };
}
