import type { Author } from "../context.js";
import { CLAIMED, FOLDED, OPEN } from "../records/marked-lines.js";
import type { Lines } from "../text/lines.js";
import { estimateTokens, tokensIn } from "../text/tokens.js";
import { Draft, type Job, type Label } from "./draft.js";
import type { Span } from "./plan.js";

/**
 * The tokens that a fold must save beyond its label: what `… ` and ` (120-340)` cost and as much again, since a mark
 * interrupts and may cost a fetch. A line or two are only worth that if they are long, or the view is over its budget.
 */
const LEAST_SAVING = { ofMore: 13, ofALineOrTwo: 40 };
/** No run of this many characters costs less than a mark, short of padding, so longer ones need no count. */
const SURELY_WORTH_FOLDING = 600;
const LABELS_IN_A_MARK = 3;
/** A label without a count is named when it has this much of the largest label's share. */
const NAMED_SHARE = 0.3;

export interface Outcome {
  plan: Span[];
  /** The characters that each author folded or claimed. */
  work: Map<Author, number>;
}

/** Plans some lines by marking a draft of them, which is of no use afterwards. */
export function planWith(lines: Lines, job: Job, mark: (draft: Draft) => void): Outcome {
  const draft = new Draft(lines, job);
  mark(draft);
  return toPlan(draft);
}

/** Joins neighbouring folds, and the blank lines around them, under one mark, and drops the folds that do not pay. */
function toPlan(draft: Draft): Outcome {
  const { lines, state, rewrites } = draft;
  if (draft.labels.some(({ yields }) => yields)) showHeadings(draft);
  const isTight = draft.labels.length > 0 && draft.isOver();
  const plan: Span[] = [];
  const work = new Map<Author, number>();
  const credit = (by: Author, size: number): void => void work.set(by, (work.get(by) ?? 0) + size);
  let done = 0;
  const showUpTo = (end: number): void => {
    for (let line = done; rewrites.size > 0 && line < end; line++) {
      const rewrite = rewrites.get(line);
      if (!rewrite) continue;
      if (done < line) plan.push({ kind: "show", from: done, to: line });
      plan.push(rewrite);
      done = line + 1;
    }
    if (done < end) plan.push({ kind: "show", from: done, to: end });
  };

  for (let line = 0; line < lines.count; ) {
    if (state[line] === CLAIMED) {
      const { spans, by } = draft.claims.get(line)!;
      showUpTo(line);
      for (const span of spans) plan.push(span);
      done = spans.at(-1)!.to;
      credit(by, lines.start(done) - lines.start(line));
      line = done;
    } else if (state[line] === FOLDED) {
      let from = line;
      while (from > done && draft.isBlank(from - 1)) from--;
      let { to, shares } = measureRun(draft, line);
      // The blank line that ends a shown record stays, as its border.
      const head = draft.found === undefined ? -1 : draft.parent[line]!;
      const endsRecord = head >= 0 && draft.isShown(head) && draft.end[head]! < to && to < lines.count;
      if (endsRecord && draft.isBlank(to - 1) && state[to - 1] !== FOLDED) to--;
      if (shares.length === 1 && shares[0]!.label.text === "more lines" && shares[0]!.count > 0)
        shares[0]!.count = to - from;
      const label = describe(shares);
      if (draft.context.scope === "excerpt" || pays(draft, from, to, label, isTight)) {
        showUpTo(from);
        plan.push({ kind: "fold", from, to, label });
        done = to;
        for (const share of shares) credit(share.label.by, share.size);
      }
      line = to;
    } else line++;
  }
  showUpTo(lines.count);
  return { plan, work };
}

/** A record is folded whole or keeps its heading, so no line is shown under another's. */
function showHeadings(draft: Draft): void {
  const { parent, state } = draft;
  const needed = new Uint8Array(parent.length);
  for (let line = parent.length - 1; line >= 0; line--) {
    if (needed[line] === 1 && draft.labelOf(line)?.yields) state[line] = OPEN;
    if (parent[line]! >= 0 && (needed[line] === 1 || state[line] !== FOLDED)) needed[parent[line]!] = 1;
  }
}

function pays(draft: Draft, from: number, to: number, label: string, isTight: boolean): boolean {
  if (draft.lines.start(to) - draft.lines.start(from) > SURELY_WORTH_FOLDING) return true;
  let filled = 0;
  let tokens = -estimateTokens(label);
  for (let line = from; line < to; line++) {
    if (!draft.isBlank(line)) filled++;
    const start = draft.lines.start(line);
    tokens += tokensIn(draft.codes, start, start + draft.size(line)) - 0.5;
    if (tokens > (filled > 2 || isTight ? LEAST_SAVING.ofMore : LEAST_SAVING.ofALineOrTwo)) return true;
  }
  return false;
}

interface Share {
  label: Label;
  count: number;
  size: number;
}

function measureRun(draft: Draft, from: number): { to: number; shares: Share[] } {
  const { lines, state, folds, labels } = draft;
  const shares: Share[] = [];
  let share: Share | undefined;
  const counts = draft.isPart ? 0 : 1;
  let last = -1;
  let to = from;
  for (; to < lines.count; to++) {
    if (state[to] !== FOLDED) {
      if (state[to] === CLAIMED || !draft.isBlank(to)) break;
      continue;
    }
    if (!share || folds[to]! >>> 1 !== last) {
      last = folds[to]! >>> 1;
      const label = labels[last]!;
      share = shares.find((known) => known.label.text === label.text) ?? { label, count: 0, size: 0 };
      if (share.size === 0) shares.push(share);
    }
    share.count += folds[to]! & counts;
    share.size += draft.size(to);
  }
  return { to, shares };
}

/** Names the shares that are large or have a count, largest first. */
function describe(shares: Share[]): string {
  if (shares.length === 1) return withCount(shares[0]!.count, shares[0]!.label.text);
  shares.sort((a, b) => b.size - a.size);
  const named = shares.filter(({ size, count }) => count > 0 || size >= shares[0]!.size * NAMED_SHARE);
  const names = named.slice(0, LABELS_IN_A_MARK).map(({ label, count }) => withCount(count, label.text));
  return names.join(", ") + (named.length > LABELS_IN_A_MARK ? ", etc." : "");
}

function withCount(count: number, plural: string): string {
  if (count === 0) return plural;
  return `${count} ${count === 1 ? singular(plural) : plural}`;
}

/** Makes the first plural word singular: `1 crate built`, `1 indirect dependency`. */
function singular(plural: string): string {
  const ending = /(?:ies|(?<=ch|sh|ss|x)es|(?<![isu'])s)\b/.exec(plural);
  if (!ending) return plural;
  return (
    plural.slice(0, ending.index) + (ending[0] === "ies" ? "y" : "") + plural.slice(ending.index + ending[0].length)
  );
}
