/**
 * What stands in the place of a retired result or call: what it was, what a reader would want of that kind, and how to
 * fetch it. A model takes a digest for what happened, so it holds only counts and the text's own words.
 */
import { excerptFrom, type Original, type Store } from "@pith/ccr-cache";
import type { BatchRecord, Purpose, ToolExecution } from "@pith/fixture-schema";
import { estimateTokens, Lines, mark } from "@pith/reducer-core";
import { type Call, readCall } from "../../call/analyse.js";
import { type Marker, markerOf } from "../../finish.js";
import { endsInFooter } from "../../footer.js";
import type { FramedResult } from "../../history-types.js";
import { originalOf } from "../../original.js";
import type { Compaction, Settings } from "../../types.js";
import type { Held } from "../context.js";
import { contentsOf } from "./contents.js";
import { changedFiles, foundFiles } from "./files.js";
import { outcomeOf, quoteLine } from "./outcome.js";
import { type Read, readOf } from "./read.js";
import { type Shortened, shortenBrief, shortenCall } from "./shorten-call.js";

/** A result of no more tokens stays: its digest would be a third of it, and tell less. */
const SMALL_TOKENS = 150;
/** Less is not worth a change. */
const LEAST_FRAMING = 12;
/** About what a digest takes: its mark and footer, and this share of the text for what it lists. */
const DIGEST = { tokens: 35, share: 0.04 };

/** Among several commands, any other may have printed lines of its own. */
const ADDS_NOTHING = /^(?:cd|env|export|head|tail|tee|true)$/;

const lessDigest = (tokens: number): number =>
  tokens > SMALL_TOKENS ? Math.round(tokens * (1 - DIGEST.share) - DIGEST.tokens) : 0;

/** A call that has failed stays whole, since what is left of it might have worked. */
function shortenedIn({ call }: FramedResult, purpose: Purpose): Shortened | undefined {
  if (!call || purpose.failed) return undefined;
  if (purpose.kind === "change") return shortenCall(call);
  return isProse(purpose) ? shortenBrief(call) : undefined;
}

/** What another agent has answered, or a plan that the user has approved. */
const isProse = ({ kind, lasts }: Purpose): boolean => kind === "output" && (lasts === "answer" || lasts === "plan");

function outlineOf(lines: readonly string[]): string[] {
  const headings = contentsOf("answer.md", lines, 1);
  const first = lines.findIndex((line) => /\p{L}{2}.* /u.test(line));
  return headings.length > 0 || first < 0 ? headings : [quoteLine(lines, first)];
}

export const isDigest = (text: string): boolean => text.startsWith("… old ") && endsInFooter(text);

/** The tokens of a host's words around a result, and those of them that an old result can do without. */
export function framingOf(
  result: FramedResult,
  purpose: Purpose,
  texts: readonly string[],
): { all: number; spare: number } {
  // A frame is the same around any long text.
  const ends = texts.map((text) => (text.length > 1000 ? "" : text));
  const tokensOf = (text: string): number => Math.round(estimateTokens(text));
  const [bare, whole] = [tokensOf(ends.join("\n")), tokensOf(result.frame(ends, false))];
  const brief = tokensOf(
    result.frame(
      ends.map((text) => withoutFolders(text, purpose)),
      true,
    ),
  );
  return { all: Math.max(0, whole - bare), spare: whole - brief >= LEAST_FRAMING ? whole - brief : 0 };
}

/** About what digests would free of a result that has entered as these views. */
export function spareTokensOf(result: FramedResult, purpose: Purpose, views: readonly Compaction[]): number {
  const ofCall = lessDigest(shortenedIn(result, purpose)?.cutTokens ?? 0);
  return views.reduce((sum, { report }) => sum + lessDigest(report.viewTokens), ofCall);
}

/** All that a view or a digest of this result may name. */
export function* originalsOf(result: FramedResult): Generator<Original> {
  for (const output of result.outputs) {
    yield result.options?.bytes ?? originalOf(output);
    yield storedOf(output, result, readOf(readCall(output), originalOf(output)));
  }
  for (const shorten of [shortenCall, shortenBrief]) {
    const shortened = result.call && shorten(result.call);
    if (shortened) yield shortened.original;
  }
}

function storedOf(output: ToolExecution, { options }: FramedResult, read: Read | undefined): Original {
  const firstLine = read?.firstLine ?? 1;
  return (firstLine === 1 && options?.bytes) || excerptFrom(firstLine, originalOf(output));
}

/** The digests of a batch. Rejects if the store fails, since a result that stayed might point at any of the others. */
export async function digestsOf(
  batch: readonly Held[],
  store: Store,
  recovery: Settings["recovery"],
  takeTurns: () => Promise<void>,
): Promise<BatchRecord["digests"]> {
  const digests: BatchRecord["digests"] = [];
  for (const held of batch) {
    await takeTurns();
    const result = held.result.open();
    // One footer that says how to fetch a part does for the batch.
    digests.push(
      await digestOf(held, result, markerOf(store, result.options?.recovery ?? recovery, digests.length > 0)),
    );
  }
  return digests;
}

async function digestOf({ index, record, tokens: before }: Held, result: FramedResult, marker: Marker) {
  const { purpose, view } = record;
  const call = readCall(result.outputs[0] ?? {});
  const texts: string[] = [];
  for (const output of result.outputs) {
    const original = originalOf(output);
    // What has a view may point at others that go, so it does not stay as that view.
    if (!view && (record.spare === record.framing || estimateTokens(original) <= SMALL_TOKENS))
      texts.push(withoutFolders(original, purpose));
    else {
      const read = readOf(call, original);
      texts.push(await marker.mark(describe(output, call, purpose, read), storedOf(output, result, read)));
    }
  }
  const shortened = shortenedIn(result, purpose);
  const cut = shortened && lessDigest(shortened.cutTokens) > 0 && texts.length > 0 ? shortened : undefined;
  if (cut) {
    const note = [`… old call, shown cut short: it ${cut.did}`, ...cut.contents];
    texts.push([texts.pop()!.replace(/\n$/, ""), await marker.mark(note, cut.original)].filter(Boolean).join("\n"));
  }
  const text = result.frame(texts, true);
  const tokens = Math.round(estimateTokens(text));
  const family = marker.ids.length > 0 ? "retired" : "reframed";
  const freed = Math.round(before - tokens + (cut?.cutTokens ?? 0));
  const sent = { text, ids: marker.ids, family, applied: [family] };
  return { result: index, tokens, freed, ...sent, ...(cut && { args: cut.args }) };
}

function describe(output: ToolExecution, call: Call, purpose: Purpose, read: Read | undefined): string[] {
  const lines = new Lines(originalOf(output)).text.replace(/\n$/, "").split("\n");
  const count = originalOf(output).replace(/\n$/, "").split("\n").length;
  const { exitCode } = output;
  const ended = exitCode || (exitCode === 0 && purpose.run) ? `, exit code ${exitCode}` : "";
  if (read) return [mark(`old ${read.what}${ended}`, read.range ?? `1-${count}`), ...read.contents];

  if (isProse(purpose)) return [mark("old output", `1-${count}`), ...outlineOf(lines)];

  const { program, commands, mixed } = call.analysis;
  const isAlone = purpose.run?.[0] === program || commands.length === 1;
  const others = commands.filter(
    ([name = ""]) => name !== program && (mixed ? !ADDS_NOTHING.test(name) : purpose.run?.includes(name)),
  );
  const what =
    purpose.kind === "fetch"
      ? "fetched text"
      : `${isAlone && others.length === 0 && program ? `${program} ` : ""}output`;
  const heading = mark(`old ${what}${ended}`, `1-${count}`);
  if (purpose.kind === "change" && call.tool.kind === "read") return [heading, quoteLine(lines, 0)];
  const listed =
    changedFiles(lines) ?? foundFiles(lines, purpose.run !== undefined) ?? (purpose.run ? [] : contentsOf("", lines));
  const verdict = purpose.failed ? "failed" : commands.length > 1 ? "hidden" : "passed";
  return [heading, ...listed, ...(purpose.run || purpose.failed ? outcomeOf(lines, verdict) : [])];
}

/** An edit's answer repeats the path that its call still shows. */
function withoutFolders(text: string, { run, failed, files = [] }: Purpose): string {
  const edited = run || failed ? [] : files.filter(({ access }) => access !== "read");
  return edited.reduce((short, { path }) => short.replaceAll(path, () => path.replace(/^.{12,}(?=[/\\])/, "…")), text);
}
