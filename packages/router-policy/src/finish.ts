/** The only code that adds a footer, to a view or a digest, and only once it has had the original stored. */
import type { Original, Store } from "@pith/ccr-cache";
import { byteLength } from "@pith/ccr-cache/platform";
import { estimateTokens, type Limits, type Lines, sampleTokens } from "@pith/reducer-core";
import { briefFooterFor, footerFor } from "./footer.js";
import type { Planned } from "./outside-plans.js";
import type { Compaction, CompactOptions, PassReason, Report } from "./types.js";

export interface View extends Planned {
  body: string;
  /** It needs a stored original and a footer. */
  lossy: boolean;
}

/** Stands in for an id before the original is stored, with room for one that a collision has lengthened. */
const LONGEST_ID = `p${"0".repeat(21)}`;
/** The most that a footer costs. */
const FOOTER_TOKENS = 30;
/** A view must save this share of the original, since both counts are estimates, and a few tokens however small. */
const LEAST_SAVING = { share: 0.04, tokens: 8 };
/** Sampled estimates settle the question only when the view is this much smaller. */
const CLEARLY_SMALLER = 0.75;

/** The limits on a view's text or, with `lessFooter`, on its body. */
export function limitsOf({ maxChars, maxLines, limits = {}, recovery }: CompactOptions, lessFooter = false): Limits {
  const footer = lessFooter ? `\n${footerFor(LONGEST_ID, recovery)}` : "";
  const least = (spent: number, one?: number, other?: number): number | undefined =>
    (one ?? other) === undefined ? undefined : Math.min(one ?? Infinity, other ?? Infinity) - spent;
  return {
    characters: least(footer.length, maxChars, limits.characters),
    bytes: least(footer === "" ? 0 : byteLength(footer), limits.bytes),
    lines: least(Number(lessFooter), maxLines, limits.lines),
    tokens: least(lessFooter ? FOOTER_TOKENS : 0, limits.tokens),
  };
}

/** The estimated tokens of the original and of the body, or nothing unless the view, with its footer, is smaller. */
export function tokensIfSmaller(lines: Lines, { body, lossy }: View): [original: number, body: number] | undefined {
  const { original } = lines;
  if (body === original) return undefined;
  const footer = lossy ? FOOTER_TOKENS : 0;
  if (body.length < original.length * CLEARLY_SMALLER) {
    const [before, after] = [
      original.length === lines.text.length ? lines.tokens : sampleTokens(original),
      sampleTokens(body),
    ];
    if (after + footer < before * CLEARLY_SMALLER) return [before, after];
  }
  const [before, after] = [estimateTokens(original), estimateTokens(body)];
  return before - after - footer >= Math.max(LEAST_SAVING.tokens, before * LEAST_SAVING.share)
    ? [before, after]
    : undefined;
}

/** Nothing is marked unless `keep` gives the id of the stored original. */
export async function finish(
  { body, lossy, plan, family, applied }: View,
  facts: Pick<Report, "program" | "originalTokens" | "viewTokens">,
  keep: () => Promise<string>,
  { recovery }: CompactOptions,
): Promise<Compaction | PassReason> {
  const report = { family, applied, ...facts };
  if (!lossy) return { text: body, body, footer: "", plan, report };
  let id: string;
  try {
    id = await keep();
  } catch {
    return "store-failed";
  }
  const footer = footerFor(id, recovery);
  report.viewTokens += estimateTokens(footer);
  return { text: `${body}${body.endsWith("\n") ? "" : "\n"}${footer}`, body, footer, id, plan, report };
}

/** Marks the digests of one result. */
export interface Marker {
  /** Stores the original, and gives these lines with its footer. Rejects if the store fails. */
  mark(lines: readonly string[], original: Original): Promise<string>;
  /** Of what it has stored. */
  ids: string[];
}

/** With `isBrief`, an earlier footer has said how to fetch a part. */
export function markerOf(store: Store, recovery: CompactOptions["recovery"], isBrief: boolean): Marker {
  const ids: string[] = [];
  return {
    ids,
    async mark(lines, original) {
      const id = await store.put(original);
      return [...lines, (ids.push(id) > 1 || isBrief ? briefFooterFor : footerFor)(id, recovery)].join("\n");
    },
  };
}

export function reportOfPass(passed: PassReason, tokens: number, known: Pick<Report, "program">): Report {
  return { passed, family: "generic", applied: [], ...known, originalTokens: tokens, viewTokens: tokens };
}
