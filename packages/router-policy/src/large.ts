/**
 * Compacts an output that is too large to hold. Each window is planned as an output of its own, and only what its plan
 * shows is kept. Whenever that grows long it is planned again as one excerpt, so memory stays flat and a failure competes
 * only with what else survived.
 */

import type { Store } from "@pith/ccr-cache";
import { byteLength, bytesOf, concat } from "@pith/ccr-cache/platform";
import type { ToolExecution } from "@pith/fixture-schema";
import {
  DEFAULT_BUDGET,
  estimateTokens,
  Lines,
  type ReduceOptions,
  type Reduction,
  render,
  sampleTokens,
} from "@pith/reducer-core";
import { analyseCommand } from "./call/analyse.js";
import { reportFault } from "./faults.js";
import { finish, limitsOf, reportOfPass } from "./finish.js";
import { reasonToPass } from "./gate.js";
import { Excerpt, type Piece, WindowLines } from "./large/excerpt.js";
import { type Place, splitIntoWindows } from "./large/windows.js";
import { pacer } from "./pacer.js";
import { preparePlanning } from "./planning.js";
import type { Compaction, CompactOptions, CompactorOptions, PassReason, Report } from "./types.js";
import { createWhen } from "./when.js";

export interface LargeOutput {
  /** In bytes. */
  size: number;
  /** The output from its start, each time that it is called. A chunk may be overwritten by the next. */
  chunks(): Iterable<Uint8Array>;
}

/** Without `text`, the report says why the output is to pass untouched. */
export type LargeCompaction = Compaction | { text?: undefined; id?: undefined; report: Report };

/** So many characters of pieces are planned again. */
const MOST_HELD = 2 ** 19;
/** The windows of a document share the budget, but each needs room for its odd rows. */
const LEAST_JSON_BUDGET = 400;
/** For a store that takes only whole originals. */
const WHOLE_BYTES = 128 * 2 ** 20;

/** `input` describes the execution and holds no output. Plugins are not asked. Never rejects. */
export async function compactLarge(
  options: CompactorOptions & CompactOptions,
  input: ToolExecution,
  output: LargeOutput,
): Promise<LargeCompaction> {
  const known: Pick<Report, "program" | "originalTokens"> = { originalTokens: Math.ceil(output.size / 4) };
  const result = await attempt(options, input, output, known).catch((error) => reportFault(options, error));
  return typeof result === "string" ? { report: reportOfPass(result, known.originalTokens, known) } : result;
}

async function attempt(
  options: CompactorOptions & CompactOptions,
  input: ToolExecution,
  output: LargeOutput,
  known: Pick<Report, "program" | "originalTokens">,
): Promise<Compaction | PassReason> {
  // The opening stands for the whole. It is two windows, because the first may be one short line.
  const [first, second] = splitIntoWindows(output.chunks());
  const opening = new Lines(`${first!.text}${second?.text ?? ""}`.slice(0, 2 ** 20));
  const analysis = analyseCommand({ ...input, stdout: opening.original }, options.recovery);
  if (analysis.program !== undefined) known.program = analysis.program;
  const reason = reasonToPass(opening.original, analysis, options);
  if (reason && reason !== "already-compacted") return reason;
  if (options.profile === "light") return "too-large";
  known.originalTokens = Math.ceil((sampleTokens(opening.original) / byteLength(opening.original)) * output.size);
  const rules = await createWhen(options)(input, opening, analysis.program);
  if (!rules) return "when";

  const planning = await preparePlanning(opening, input, analysis, { ...options, planners: [] }, rules);
  const all = { applied: new Set(["windows"]), family: "generic" };
  const plan = (lines: Lines, more: ReduceOptions): Reduction => {
    const reduction = planning(lines, more);
    for (const name of reduction.applied) all.applied.add(name);
    if (all.family === "generic") all.family = reduction.family;
    return reduction;
  };

  const takeTurns = pacer();
  let pieces: Piece[] = [];
  let end: Place = { line: 0, offset: 0, startsLine: true };
  for (const window of splitIntoWindows(output.chunks())) {
    await takeTurns();
    const budget = Math.max(LEAST_JSON_BUDGET, ((options.budget ?? DEFAULT_BUDGET) * window.text.length) / output.size);
    let lines = new WindowLines(window, window.json);
    let reduction = plan(lines, { scope: "window", ...(window.json && { budget }) });
    if (window.json && !reduction.applied.includes("json")) {
      lines = new WindowLines(window);
      reduction = plan(lines, { scope: "window" });
    }
    pieces = pieces.concat(lines.piecesOf(reduction.plan));
    end = lines.placeOf(lines.count);
    if (pieces.reduce((sum, { text }) => sum + text.length, 0) < MOST_HELD) continue;
    const held = new Excerpt(pieces, end);
    pieces = held.piecesOf(plan(held, { scope: "excerpt", plan: held.plan }).plan);
  }

  const excerpt = new Excerpt(pieces, { ...end, startsLine: true });
  const last = plan(excerpt, { scope: "excerpt", plan: excerpt.plan, limits: limitsOf(options, true) });
  const body = render(excerpt, last.plan);
  const view = { ...last, body, lossy: true, family: all.family, applied: [...all.applied] };
  return finish(view, { ...known, viewTokens: estimateTokens(body) }, () => keep(options.store, output), options);
}

async function keep(store: Store, output: LargeOutput): Promise<string> {
  if (store.putChunks) return store.putChunks(output.chunks());
  if (output.size > WHOLE_BYTES) throw new RangeError("the store takes only whole originals");
  return store.put(concat(Array.from(output.chunks(), (chunk) => bytesOf(chunk))));
}
