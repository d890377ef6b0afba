/**
 * Runs a whole history, which a proxy is sent anew on every turn. The history is walked from its start each time, and
 * every decision looks only at the items before it, so any process comes to the same views. The costly step, a result's
 * entry, is remembered under a hash of all that it depends on. Conversations thus need no identity: those that share a
 * start share the work, and one whose start was rewritten by its host points at nothing from before.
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

/** The results of some 40 full contexts of 200,000 tokens. */
const MEMO_CHARS = 32 << 20;
/** What an entry weighs beyond its text. */
const ENTRY_CHARS = 1000;

export function historyCompactor(enter: Enter, options: CompactorOptions): Compactor["compactHistory"] {
  const entries = new Memo<Entry>(MEMO_CHARS);
  const digests = new Memo<Compaction | undefined>(MEMO_CHARS / 8);

  return async (items) => {
    const retirement = options.retireOldResults ? new Retirement(options.contextWindow) : undefined;
    const results: { item: Result; hash: string }[] = [];
    const views: Compaction[] = [];
    const context: Shown[] = [];
    let hash = "";
    for (const item of items) {
      if (item.role === "tool") {
        const original = originalOf(item.input);
        hash = hashOf(hash, item, original);
        const entry = await entries.get(hash, original.length + ENTRY_CHARS, () =>
          enter(item.input, item.options, context),
        );
        results.push({ item, hash });
        views.push(entry.compaction);
        context.push(entry);
        retirement?.addResult(entry, mayFold({ ...options, ...item.options }));
        continue;
      }
      const due = retirement?.addMessage(item.role, item.chars) ?? [];
      const batch = await Promise.all(
        due.map((index) => {
          const { item, hash } = results[index]!;
          return digests.get(hash, ENTRY_CHARS, () => digestOf(item.input, { ...options, ...item.options }));
        }),
      );
      // All or none: a result that could not be stored stays, and may point at any of the others.
      if (batch.length === 0 || batch.includes(undefined)) continue;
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

function hashOf(before: string, { input, options = {} }: Result, original: string): string {
  const { stdout: _out, stderr: _err, combinedText: _both, ...call } = input;
  const { bytes, ...settings } = options;
  return createHash("sha256")
    .update(JSON.stringify([before, call, settings, bytes?.length]))
    .update(bytes ?? "")
    .update(original)
    .digest("base64");
}
