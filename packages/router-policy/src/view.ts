/** Guarantees that hold of a rendered view, whoever planned it: it fits its caps, is smaller, and is stable. */
import {
  estimateTokens,
  fitPlan,
  isLossy,
  Lines,
  type Plan,
  type Reduction,
  render,
  sampleTokens,
} from "@pith/reducer-core";
import { fitsCaps } from "./gate.js";
import type { Planning } from "./planning.js";
import type { Settings } from "./types.js";

export interface View extends Reduction {
  body: string;
  /** It needs a stored original and a footer. */
  lossy: boolean;
}

/** The most that a footer costs. */
const FOOTER_TOKENS = 30;
/** A view must save this share of the original, since both counts are estimates, and a few tokens however small. */
const LEAST_SAVING = { share: 0.04, tokens: 8 };
/** Sampled estimates settle the question only when the view is this much smaller. */
const CLEARLY_SMALLER = 0.75;
/** Lower budgets to try for a cap, as shares of the tokens that it holds, before the middle is simply cut out. */
const SQUEEZES = [0.4, 0.2];
const CHARACTERS_PER_TOKEN = 3.5;

export function viewOf(lines: Lines, reduction: Reduction, plan: Plan = reduction.plan): View {
  return { ...reduction, plan, body: render(lines, plan), lossy: lines.note !== undefined || isLossy(plan) };
}

/** Folds more until the body and a footer of `footerLength` fit the host's caps, so that the host never cuts the footer. */
export function fitCaps(lines: Lines, view: View, planning: Planning, settings: Settings, footerLength: number): View {
  const { maxChars = Number.POSITIVE_INFINITY, maxLines = Number.POSITIVE_INFINITY } = settings;
  const room = { characters: maxChars - footerLength - 1, lines: maxLines - 1 };
  const share = ({ body }: View): number =>
    Math.min(room.characters / body.length, settings.maxLines === undefined ? 1 : room.lines / body.split("\n").length);
  // An original that just fits is not cut to make room for a footer.
  if ((view.body === lines.original && fitsCaps(view.body, settings)) || share(view) >= 1) return view;

  const tokens = (view.body.length * Math.max(0, share(view))) / CHARACTERS_PER_TOKEN;
  let smallest = view;
  for (const squeeze of SQUEEZES) {
    const smaller = viewOf(lines, planning(lines, Math.ceil(tokens * squeeze)));
    if (share(smaller) >= 1) return smaller;
    if (smaller.body.length < smallest.body.length) smallest = smaller;
  }
  return viewOf(lines, smallest, fitPlan(lines, smallest.plan, room));
}

/** The estimated tokens of the original and of the body, or nothing unless the view, with its footer, is smaller. */
export function tokensIfSmaller(original: string, { body, lossy }: View): [original: number, body: number] | undefined {
  if (body === original) return undefined;
  const footer = lossy ? FOOTER_TOKENS : 0;
  if (body.length < original.length * CLEARLY_SMALLER) {
    const [before, after] = [sampleTokens(original), sampleTokens(body)];
    if (after + footer < before * CLEARLY_SMALLER) return [before, after];
  }
  const [before, after] = [estimateTokens(original), estimateTokens(body)];
  return before - after - footer >= Math.max(LEAST_SAVING.tokens, before * LEAST_SAVING.share)
    ? [before, after]
    : undefined;
}

/**
 * A view with a footer is known by it and never compacted again. One without has to be a text that compacting leaves
 * as it is, which this checks by trying.
 */
export function isStable({ body, lossy }: View, planning: Planning): boolean {
  if (lossy) return true;
  const lines = new Lines(body);
  return tokensIfSmaller(body, viewOf(lines, planning(lines))) === undefined;
}
