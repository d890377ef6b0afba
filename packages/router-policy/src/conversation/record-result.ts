/** Decides what a result enters the context as, once, from the results before it. */
import type { ResultRecord, ToolExecution } from "@pith/fixture-schema";
import { estimateTokens, sampleTokens } from "@pith/reducer-core";
import { type Call, readCall } from "../call/analyse.js";
import { endsInFooter } from "../footer.js";
import type { FramedResult } from "../history-types.js";
import { originalOf } from "../original.js";
import type { Compaction, CompactOptions } from "../types.js";
import { CHARS_PER_TOKEN, type Held } from "./context.js";
import { framingOf, isDigest, spareTokensOf } from "./digest/index.js";
import { type Enter, type Entry, keysOfText } from "./enter.js";
import { ANSWERED } from "./originals.js";
import { isDenial, purposeOf } from "./purpose.js";
import type { Shown } from "./repeats.js";

export interface Arrival {
  enter: Enter;
  /** The compactor's and the request's, under the result's own. */
  settings: CompactOptions;
  /** Over the result's own. */
  overrides: CompactOptions;
  earlier: readonly Shown[];
  isGuide(path: string): boolean;
  /** What to send in place of a fetch's output, if not that. */
  answer(fetch: Call, output: ToolExecution): Promise<string | undefined>;
}

/** More than a host passes on of one result. A longer text would slow every reading of its journal. */
const MOST_KEPT_CHARS = 100_000;

export async function recordResult(
  result: FramedResult,
  { enter, settings, overrides, earlier, isGuide, answer }: Arrival,
): Promise<{ record: ResultRecord; views: Compaction[] }> {
  const { outputs } = result;
  const options = { ...settings, ...result.options, ...overrides };
  const call = readCall(outputs[0] ?? {}, options.recovery);
  const entries: Entry[] = [];
  for (const output of outputs) {
    const own = isDenial(originalOf(output)) ? { ...options, read: "exact" as const } : options;
    entries.push(await enter(output, own, earlier, outputs.length === 1 ? call : undefined));
  }
  const views = entries.map(({ compaction }) => compaction);
  const purpose = purposeOf(call, result, isGuide);
  const sum = (of: (view: Compaction) => number): number => Math.round(views.reduce((all, view) => all + of(view), 0));
  const texts = views.map(({ text }) => text);
  const framing = framingOf(result, purpose, texts);
  const record: ResultRecord = {
    name: `${entries[0]?.name ?? ""}${result.isEarlierPrint ? ", an earlier print" : ""}`,
    program: call.analysis.program,
    purpose,
    was: sum(({ report }) => report.originalTokens) + framing.all,
    tokens: sum(({ report }) => report.viewTokens) + framing.all,
    spare: 0,
  };

  const edited = views.find(({ report }) => !report.passed)?.report;
  const answered = call.analysis.kind === "recovery" ? await answer(call, outputs[0] ?? {}) : undefined;
  const rows = entries.flatMap(({ keys }) => keys);
  if (answered !== undefined) {
    const text = result.frame([answered, ...outputs.slice(1).map(originalOf)], false);
    const tokens = Math.round(sampleTokens(answered));
    return {
      record: { ...record, was: tokens, tokens, rows: [], view: { text, ids: [], family: ANSWERED, applied: [] } },
      views,
    };
  }
  if (edited) {
    const ids = views.flatMap(({ id }) => id ?? []);
    record.view = { text: result.frame(texts, false), ids, family: edited.family, applied: edited.applied };
  } else
    record.passed = views.some(({ text }) => isDigest(text)) ? "already-retired" : (views[0]?.report.passed ?? "small");
  if (!edited && (purpose.kind === "fetch" || views.some(({ text }) => endsInFooter(text)))) {
    const text = result.frame(outputs.map(originalOf), false);
    if (text.length <= MOST_KEPT_CHARS) record.text = text;
  }
  if (edited || entries.some(({ keys }, at) => keys.length === 0 && views[at]!.text !== "")) record.rows = rows;
  else knownRows.set(record, rows);
  const sources = [...new Set(entries.flatMap((entry) => entry.sources))];
  if (sources.length > 0) record.sources = sources;

  const isBarred = views.some(({ report }) => report.passed === "when" || report.passed === "shell-policy");
  if ((result.options?.profile ?? settings.profile ?? "full") !== "full" || isBarred) return { record, views };
  // A small result that stayed would pin the results that it points at.
  const spare = spareTokensOf(result, purpose, views) || Math.sign(sources.length);
  // A view that stays has to stay as it is.
  const around = spare > 0 || !edited ? framing.spare : 0;
  record.spare = spare + around;
  if (around > 0) record.framing = around;
  // A reply is measured by its characters, which does for speech but not for the code that a batch would cut from a call.
  const written = spare > 0 && purpose.kind === "change" ? JSON.stringify(result.call ?? "") : "";
  const denser = Math.round(estimateTokens(written.replaceAll("\\n", "\n")) - written.length / CHARS_PER_TOKEN);
  if (denser > 0) record.denser = denser;
  return { record, views };
}

/** Lines of results that went as they came. They follow from the record's result, so a journal need not hold them. */
const knownRows = new WeakMap<ResultRecord, readonly string[]>();

/** A result as a later mark may point at it. Its text is read only if a mark is looked for. */
export class ShownResult implements Shown {
  constructor(private readonly held: Held) {}

  get name(): string {
    return this.held.record.name;
  }

  get keys(): readonly string[] {
    const { record, result, isSettled } = this.held;
    if (isSettled) {
      knownRows.delete(record);
      return NO_ROWS;
    }
    if (!record.rows && !knownRows.has(record))
      knownRows.set(record, result.open().outputs.map(originalOf).flatMap(keysOfText));
    return record.rows ?? knownRows.get(record)!;
  }
}

const NO_ROWS: readonly string[] = [];
