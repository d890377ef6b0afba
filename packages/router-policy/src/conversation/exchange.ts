import type { ToolExecution } from "@pith/fixture-schema";
import { estimateTokens } from "@pith/reducer-core";
import { originalOf } from "../original.js";
import type { CompactOptions, HistoryItem } from "../types.js";
import { spareTokensOf } from "./digest-size.js";
import type { Entry } from "./enter.js";
import { type Purpose, purposeOf } from "./purpose.js";
import { type Arguments, type Shortened, shortenCall, stringsIn } from "./shorten-call.js";

/** A text that a view names by id, so that a store which has lost it can be given it again. */
export type Stored = readonly [id: string, original: string | Uint8Array];

/** A call with its result as they entered a history, and what retiring them would do. It never changes. */
export interface Exchange extends Entry {
  input: ToolExecution;
  call?: Arguments | undefined;
  settings: CompactOptions;
  purpose: Purpose;
  stored: readonly Stored[];
  /** Which of the two would give way to a digest. */
  retires: { result: boolean; call?: Shortened & { cutTokens: number } };
  /** About what that would free. 0 for an exchange that stays. */
  spareTokens: number;
}

export function exchangeOf(
  entry: Entry,
  { input, call }: Extract<HistoryItem, { role: "tool" }>,
  settings: CompactOptions,
): Exchange {
  const { id, body, report } = entry.compaction;
  const purpose = purposeOf(input, body, settings.recovery);
  const stored: Stored[] = id === undefined ? [] : [[id, settings.bytes ?? originalOf(input)]];
  const exchange = { ...entry, input, call, settings, purpose, stored };
  const mayGo = (settings.profile ?? "full") === "full" && report.passed !== "when" && report.passed !== "shell-policy";
  if (!mayGo) return { ...exchange, retires: { result: false }, spareTokens: 0 };

  // A small result that stayed would pin the results that it points at.
  const isAnswer = purpose.lasts && purpose.files.length === 0;
  const ofResult = isAnswer ? 0 : spareTokensOf(report.viewTokens) || Math.sign(entry.sources.length);
  const shortened = call && purpose.acts ? shortenCall(call) : undefined;
  const cutTokens = shortened ? tokensOf(call!) - tokensOf(shortened.args) : 0;
  const ofCall = spareTokensOf(cutTokens);
  const retires = { result: ofResult > 0, ...(ofCall > 0 && { call: { ...shortened!, cutTokens } }) };
  return { ...exchange, retires, spareTokens: ofResult + ofCall };
}

const tokensOf = (args: Arguments): number => estimateTokens(stringsIn(args).join("\n"));
