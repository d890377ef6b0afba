/**
 * Cuts an edit down to its first change. What is left is an edit that the tool would take, and each line that it takes out
 * or puts in is one that the whole edit took out or put in. Lines are compared without their white space, so one that was
 * only moved or laid out anew is never shown as changed.
 */

export interface Change {
  /** Lines that stay, before and after those that change. */
  above: string[];
  removed: string[];
  added: string[];
  below: string[];
}

/** A text is cut at the first sound place past so many characters. */
const LEAST_CHARS = 40;
/** The letters and digits that an edit's old text needs, for a model to learn nothing bad about anchors from it. */
const ANCHOR_CHARS = 16;

const weightOf = (lines: readonly string[]): number => lines.join("").replace(/[^\p{L}\p{N}]/gu, "").length;

const bare = (line: string): string => line.replace(/\s+/g, "");

/** For each line, how many more times it stands in the first list than in the second. */
function surplusOf(lines: readonly string[], others: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of lines.map(bare)) counts.set(line, (counts.get(line) ?? 0) + 1);
  for (const line of others.map(bare)) counts.set(line, (counts.get(line) ?? 0) - 1);
  return counts;
}

/** The lines of an edit between those that its two texts begin and end with alike. */
export function sizeOfEdit(before: readonly string[], after: readonly string[]): { removed: number; added: number } {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { removed: before.length - head - tail, added: after.length - head - tail };
}

/** A line that leads into the next: it opens a block or a list, or is an annotation or a comment. */
const LEADS_ON = /[:,\\=+|&]\s*$|^\s*(?:@\w|#\[|\/\/)|\*\/\s*$/;
/** A line that ends a statement, a block or a sentence. */
const ENDS = /[;)\]}>.!?"'`]\s*$/;

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** The first lines of a text, up to a place where a reader would not wonder that it ends. */
export function openingOf(lines: readonly string[]): string[] {
  let [chars, depth, sound] = [0, 0, 0];
  for (const [at, line] of lines.entries()) {
    chars += line.length + 1;
    depth += (line.match(/[([{]/g)?.length ?? 0) - (line.match(/[)\]}]/g)?.length ?? 0);
    const next = lines[at + 1] ?? "";
    const ends = ENDS.test(line) || next.trim() === "" || indentOf(next) < indentOf(line);
    if (depth > 0 || line.trim() === "" || LEADS_ON.test(line) || !ends) continue;
    sound = at + 1;
    if (chars >= LEAST_CHARS) break;
  }
  return lines.slice(0, sound || undefined);
}

/** Nothing if the edit's first change cannot be shown truly and with a sound anchor. It may be a part of a `whole` one. */
export function firstChange(
  before: readonly string[],
  after: readonly string[],
  whole: readonly [before: readonly string[], after: readonly string[]] = [before, after],
): Change | undefined {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  /** The lines from `same` on that the other text has no equal for. */
  const runIn = (lines: readonly string[], surplus: Map<string, number>): string[] => {
    const takes = (line: string): boolean => surplus.set(line, surplus.get(line)! - 1).get(line)! >= 0;
    const end = lines.findIndex((line, at) => at >= same && !takes(bare(line)));
    return lines.slice(same, end < 0 ? undefined : end);
  };
  const [gone, come] = [runIn(before, surplusOf(...whole)), runIn(after, surplusOf(whole[1], whole[0]))];
  const [removed, added] = [openingOf(gone), openingOf(come)];
  if (weightOf(removed) + weightOf(added) === 0) return undefined;
  // Lines that give way to others would otherwise seem to be deleted, or to stay beside them.
  const rejoins = (before[same + gone.length] ?? "") === (after[same + come.length] ?? "");
  if (!rejoins && (weightOf(removed) === 0 || weightOf(added) === 0)) return undefined;

  const change: Change = { above: [], removed, added, below: [] };
  const following = gone.length === removed.length && rejoins ? before.slice(same + gone.length) : [];
  const followingAfter = after.slice(same + come.length);
  const old = (): string[] => [...change.above, ...removed, ...change.below];
  const isSound = (): boolean => {
    const text = old().join("\n");
    const all = before.join("\n");
    return weightOf(old()) >= ANCHOR_CHARS && all.indexOf(text) === all.lastIndexOf(text);
  };
  while (!isSound()) {
    const next = change.below.length;
    if (change.above.length < same) change.above.unshift(before[same - change.above.length - 1]!);
    else if (next < following.length && following[next] === followingAfter[next]) change.below.push(following[next]!);
    // An anchor that is all of the model's own is as sound as it was.
    else return old().length === before.length ? change : undefined;
  }
  return change;
}
