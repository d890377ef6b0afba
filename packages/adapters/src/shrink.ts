/**
 * The one way from a host's tool result to the router. A host says what it would deliver and what it can carry; the
 * answer is a text that is smaller than the first and fits the second, or nothing, which leaves the result alone.
 */
import { estimateTokens, excessOf, sampleTokens } from "@pith/reducer-core";
import type { Compaction, Compactor, Settings } from "@pith/router-policy";
import { toolCall } from "./tool-call.js";

export interface Call {
  tool: string;
  args: unknown;
  cwd?: string | undefined;
  exitCode?: number | undefined;
}

export interface Result extends Call {
  /** The fullest output there is: bytes, when it comes from a file. */
  output: string | Buffer;
  /** What the model reads without Pith, where the host cuts the output. */
  delivered?: string | undefined;
  /** Puts back what the host writes around an output, such as the exit code. */
  frame?: (view: string) => string;
  /** Past these the host would cut the replacement, and the footer with it. */
  limits?: { bytes?: number; lines?: number; lineLength?: number };
}

/** Whether the host would give the model less than there is. */
export const isCut = ({ delivered, output }: Result): boolean =>
  delivered !== undefined && delivered.length < output.length;

/** Resolves to the framed view, or to nothing when the host's own result should stand. */
export type Shrink = (result: Result) => Promise<string | undefined>;

/** What the model would have got and what it got, in estimated tokens. */
export interface Delivery {
  before: number;
  after: number;
}

export interface ShrinkSetup extends Pick<Settings, "recovery"> {
  compactor: Pick<Compactor, "compact">;
  /** Hears of each result that went to the router. */
  onResult?(view: Pick<Compaction, "report" | "id">, delivery: Delivery): void;
}

/** A view's last line and the frame's first may be cut into tokens otherwise than each is alone. */
const SEAM_TOKENS = 2;

/** `open` is called only for a result that may be compacted. */
export function createShrink(open: () => ShrinkSetup | Promise<ShrinkSetup>): Shrink {
  return async ({ tool, args, cwd, exitCode, output, delivered, frame = (view) => view, limits = {} }) => {
    const call = toolCall(tool, args);
    if (call.kind === "read" || output.length === 0) return undefined;
    const { compactor, recovery, onResult } = await open();
    const text = output.toString();
    const border = frame("");
    const original = delivered ?? frame(text);
    // Where the host cuts the output, a view has to be smaller than what is left of it.
    const cutTokens = original.length < text.length ? estimateTokens(original) : undefined;
    const compaction = await compactor.compact(
      { cwd, ...call.execution, combinedText: text, exitCode },
      {
        ...(recovery && { recovery }),
        ...(typeof output !== "string" && { bytes: output }),
        limits: {
          bytes: limits.bytes && limits.bytes - Buffer.byteLength(border),
          lines: limits.lines && limits.lines - border.split("\n").length,
          characters: cutTokens && original.length - border.length,
          tokens: cutTokens && cutTokens - estimateTokens(border) - SEAM_TOKENS,
        },
      },
    );
    const { report } = compaction;
    const before = cutTokens ?? deliveredTokens(text, report.originalTokens, border, delivered);
    if (!report.passed) {
      const view = frame(compaction.text);
      const after = estimateTokens(view);
      // A read that stays exact, and the `light` profile, do not bend to limits.
      if (after < before && fits(view, limits, original.length)) {
        onResult?.(compaction, { before, after });
        return view;
      }
    }
    onResult?.({ report: { ...report, passed: report.passed ?? "no-saving" } }, { before, after: before });
    return undefined;
  };
}

/** A pass over the whole text would cost a hook a millisecond, so it is sampled, as the router samples the output. */
function deliveredTokens(output: string, tokens: number, border: string, delivered: string | undefined): number {
  if (delivered === undefined) return tokens + estimateTokens(border);
  return delivered === output ? tokens : sampleTokens(delivered);
}

function fits(view: string, { lineLength, ...limits }: NonNullable<Result["limits"]>, characters: number): boolean {
  const isTooWide = lineLength !== undefined && view.split("\n").some(({ length }) => length > lineLength);
  return !isTooWide && excessOf(view, { ...limits, characters }) <= 1;
}
