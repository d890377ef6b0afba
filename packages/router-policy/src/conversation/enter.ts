import type { ToolExecution } from "@pith/fixture-schema";
import { Lines } from "@pith/reducer-core";
import { type Call, readCall } from "../call/analyse.js";
import type { Compact } from "../compact.js";
import { compactLarge } from "../large.js";
import { originalOf } from "../original.js";
import type { Compaction, CompactOptions, CompactorOptions, PassReason } from "../types.js";
import { callName } from "./call-name.js";
import { foldRepeats, type Shown } from "./repeats.js";
import { rowsOf } from "./rows.js";

/** A result as it entered the context. It never changes. */
export interface Entry extends Shown {
  compaction: Compaction;
  /** The indexes of the earlier results that its marks point at. */
  sources: readonly number[];
}

export type Enter = (
  input: ToolExecution,
  options: CompactOptions | undefined,
  earlier: readonly Shown[],
  call?: Call,
) => Promise<Entry>;

/** Outputs that are not worth indexing, or that no host passes on whole. */
const NEVER_POINTED_AT: readonly (PassReason | undefined)[] = ["profile-off", "binary", "too-large", "fault"];

/** A longer output is compacted window by window, between which other conversations get their turn. */
const LARGE_CHARS = 4 << 20;
const CHUNK_BYTES = 1 << 20;

function* chunksOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

/** The keys of a text that is shown as it is. */
export function keysOfText(text: string): string[] {
  const lines = new Lines(text, text);
  return rowsOf(lines, [{ kind: "show", from: 0, to: lines.count }]).map(({ key }) => key);
}

/** Decides a result's view, once, from the results before it. */
export function enterWith(compact: Compact, base: CompactorOptions): Enter {
  return async (input, options, earlier, call = readCall(input, options?.recovery ?? base.recovery)) => {
    const name = callName(input, call);
    const original = originalOf(input);
    if (original.length > LARGE_CHARS) {
      const { stdout, stderr, combinedText, ...rest } = input;
      const bytes = options?.bytes ?? new TextEncoder().encode(original);
      const large = await compactLarge({ ...base, ...options }, rest, {
        size: bytes.length,
        chunks: () => chunksOf(bytes),
      });
      const compaction =
        large.text === undefined
          ? { text: original, body: original, footer: "" as const, report: large.report }
          : large;
      return { name, keys: [], compaction, sources: [] };
    }
    let indexed: Lines | undefined;
    let sources: number[] = [];
    const compaction = await compact(input, options, {
      analysis: call.analysis,
      // A mark counts from its result's first line, so it would misname the lines of an excerpt.
      reads: base.foldRereads && call.files.every(({ range }) => range === undefined),
      refine(lines, plan, isRead) {
        const repeats = foldRepeats(lines, plan, earlier, isRead);
        indexed = lines;
        sources = repeats.sources;
        return repeats.plan;
      },
    });
    const { plan, text, report } = compaction;
    if (!plan) sources = [];
    const entry = { name, keys: [], compaction, sources };
    const { maxChars = Infinity, maxLines = Infinity } = { ...base, ...options };
    if (NEVER_POINTED_AT.includes(report.passed) || text.length > maxChars) return entry;
    const lines = (plan && indexed) || new Lines(text, text);
    // An exact read may be over the host's caps, and then the model sees only a part of it.
    if (!plan && lines.count > maxLines) return entry;
    const rows = rowsOf(lines, plan ?? [{ kind: "show", from: 0, to: lines.count }]);
    return { ...entry, keys: rows.map(({ key }) => key) };
  };
}
