import { type Author, CLAIMED, type Draft, FOLDED, type Label } from "./draft.js";
import type { Span } from "./plan.js";
import { estimateTokens } from "./tokens.js";

/** What `… ` and ` (120-340)` and the line break cost, and a little more, so that a fold is worth its interruption. */
const MARK_TOKENS = 9;
/** No run of this many characters costs less than a mark, short of padding, so longer ones need no count. */
const SURELY_WORTH_FOLDING = 600;
const LABELS_IN_A_MARK = 3;

export interface Outcome {
  plan: Span[];
  /** The characters that each author folded or claimed. */
  work: Map<Author, number>;
}

/** Joins neighbouring folds, and the blank lines around them, under one mark, and drops the folds that do not pay. */
export function toPlan(draft: Draft): Outcome {
  const { lines, state, rewrites } = draft;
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
      const { to, shares } = measureRun(draft, line);
      const label = describe(shares);
      const size = lines.start(to) - lines.start(from);
      const cost = MARK_TOKENS + estimateTokens(label);
      if (size > SURELY_WORTH_FOLDING || estimateTokens(lines.text, lines.start(from), lines.start(to)) > cost) {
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

interface Share {
  label: Label;
  count: number;
  size: number;
}

function measureRun(draft: Draft, from: number): { to: number; shares: Share[] } {
  const { lines, state, folds, labels } = draft;
  const shares: Share[] = [];
  let share: Share | undefined;
  let to = from;
  for (; to < lines.count; to++) {
    if (state[to] !== FOLDED) {
      if (state[to] === CLAIMED || !draft.isBlank(to)) break;
      continue;
    }
    const label = labels[folds[to]! >>> 1]!;
    if (share?.label !== label) {
      share = shares.find((known) => known.label.text === label.text);
      if (!share) shares.push((share = { label, count: 0, size: 0 }));
    }
    share.count += folds[to]! & 1;
    share.size += lines.start(to + 1) - lines.start(to);
  }
  return { to, shares };
}

/** Names the largest share, and the next ones that have a count. */
function describe(shares: readonly Share[]): string {
  const named = shares.toSorted((a, b) => b.size - a.size).filter((share, at) => at === 0 || share.count > 0);
  const names = named.slice(0, LABELS_IN_A_MARK).map(({ label, count }) => counted(count, label.text));
  return names.join(", ") + (named.length > LABELS_IN_A_MARK ? ", etc." : "");
}

function counted(count: number, plural: string): string {
  if (count === 0) return plural;
  return `${count} ${count === 1 ? singular(plural) : plural}`;
}

function singular(plural: string): string {
  return plural.replace(/(ies|(?<=ch|sh|ss|x)es|(?<![su])s)(?= of | from | in | with|$)/, (end) => (end === "ies" ? "y" : ""));
}
