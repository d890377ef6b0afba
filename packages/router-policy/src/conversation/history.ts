/**
 * Runs a whole history, which a proxy is sent anew on every turn. The history is walked from its start each time, and
 * every decision looks only at the items before it, so any process comes to the same views. The costly step, a result's
 * entry, is remembered under a hash of all that it depends on. Conversations thus need no identity: those that share a
 * start share the work, and one whose start was rewritten by its host points at nothing from before. Each step
 * also remembers which came after it, so that a history met before is compared, not hashed again.
 */
import { createHash } from "node:crypto";
import { originalOf } from "../original.js";
import type { Compaction, Compactor, CompactorOptions, HistoryItem } from "../types.js";
import { digestOf } from "./digest.js";
import type { Enter, Entry } from "./enter.js";
import { Memo } from "./memo.js";
import type { Shown } from "./repeats.js";
import { Retirement } from "./retirement.js";

type Result = Extract<HistoryItem, { role: "tool" }>;

/** All that an entry depends on: the hash before it, its call and settings, and the texts that the tool gave. */
type Identity = readonly (string | null | undefined)[];

interface Step {
  identity: Identity;
  hash: string;
  /** Callers that overlap share it. */
  entry: Promise<Entry>;
  /** The hash of the step that last followed this one. */
  next?: string;
}

/** The results of some 40 full contexts of 200,000 tokens. */
const MEMO_CHARS = 32 << 20;
/** What an entry weighs beyond its text. */
const ENTRY_CHARS = 1000;

export function historyCompactor(enter: Enter, options: CompactorOptions): Compactor["compactHistory"] {
  const steps = new Memo<Step>(MEMO_CHARS);
  const digests = new Memo<Promise<Compaction | undefined>>(MEMO_CHARS / 8);

  function stepOf(item: Result, before: string, last: Step | undefined, context: readonly Shown[]): Step {
    const identity = identityOf(item, before);
    const bytes = item.options?.bytes;
    // Unlike a string, a buffer may have changed since it was last seen.
    const likely = last?.next && !bytes ? steps.peek(last.next) : undefined;
    const original = originalOf(item.input);
    const isKnown = likely?.identity.every((part, at) => part === identity[at]);
    const hash = likely && isKnown ? likely.hash : hashOf(identity, bytes, original);
    if (last) last.next = hash;
    return steps.get(hash, original.length + ENTRY_CHARS, () => ({
      identity,
      hash,
      entry: enter(item.input, item.options, context),
    }));
  }

  return async (items) => {
    const retirement = options.retireOldResults ? new Retirement(options.contextWindow) : undefined;
    const results: { item: Result; hash: string }[] = [];
    const views: Compaction[] = [];
    const context: Shown[] = [];
    let hash = "";
    let step: Step | undefined;
    for (const item of items) {
      if (item.role === "tool") {
        step = stepOf(item, hash, step, context);
        hash = step.hash;
        const entry = await step.entry;
        results.push({ item, hash });
        views.push(entry.compaction);
        context.push(entry);
        retirement?.addResult(entry, mayFold({ ...options, ...item.options }));
        continue;
      }
      const due = retirement?.addMessage(item.role, item.chars) ?? [];
      if (due.length === 0) continue;
      const batch = await Promise.all(
        due.map((index) => {
          const { item, hash } = results[index]!;
          return digests.get(hash, ENTRY_CHARS, () => digestOf(item.input, { ...options, ...item.options }));
        }),
      );
      // All or none: a result that could not be stored stays, and may point at any of the others.
      if (batch.includes(undefined)) continue;
      for (const [at, index] of due.entries()) {
        views[index] = batch[at]!;
        context[index] = { name: context[index]!.name, keys: [] };
      }
      retirement?.retire(due);
      hash += due.join();
    }
    return views;
  };
}

const mayFold = ({ profile = "full" }: CompactorOptions): boolean => profile === "full";

function identityOf({ input, options = {} }: Result, before: string): Identity {
  const { stdout, stderr, combinedText, ...call } = input;
  const { bytes, ...settings } = options;
  return [before, JSON.stringify([call, settings, bytes?.length]), stdout, stderr, combinedText];
}

function hashOf([before, call]: Identity, bytes: Uint8Array | undefined, original: string): string {
  return createHash("sha256")
    .update(`${before}${call}`)
    .update(bytes ?? "")
    .update(original)
    .digest("base64");
}
