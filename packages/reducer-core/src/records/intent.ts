/** Finds the records that share rare words with what the agent says it is looking for. */

/** Words of any request, which say nothing of this one even where an output has them only once. */
const COMMON =
  /^(?:the|and|for|with|from|that|this|these|what|wh[oy]|which|whe(?:n|re|ther)|how|are|was|has|have|does|not|all|any|can|let|now|its|you|into|about|see|run|get|show|list|find|check|look|please|should|will|need|there|then)$/;
/** A request is a sentence or two. Of more, the last words count. */
const MOST_WORDS = 48;
/** A word in more of the records than this tells none apart. */
const RARE = { share: 0.05, least: 3 };

/** In lower case, and without the endings of English words. */
export function wordsOf(intent: string): string[] {
  // A name such as `v1.22.3` or `load_fine` counts whole and by its parts.
  const said = intent.toLowerCase().slice(-MOST_WORDS * 20);
  const found = [/[\p{L}\p{N}]{3,}|\b\d\d\b/gu, /\w+(?:[./:_-]\w+)+/g].flatMap(
    (word) => said.match(word)?.slice(-MOST_WORDS) ?? [],
  );
  const stems = found
    .filter((word) => !COMMON.test(word))
    .map((word) => word.replace(/(?<=^[a-z]{4,})(?:ing|e[ds]|s)$/, ""));
  return [...new Set(stems)];
}

/** The records that have a rare word of `intent`, best first, and at least this share of the best one's score. */
export function recordsAbout(
  intent: string,
  count: number,
  textOf: (record: number) => string,
  share: number = RARE.share,
  ofBest = 0,
): number[] {
  const stems = wordsOf(intent);
  if (stems.length === 0) return [];

  const texts: string[] = [];
  const most = Math.max(RARE.least, count * share);
  const scores = new Map<number, number>();
  for (const stem of stems) {
    const holders: number[] = [];
    for (let record = 0; record < count && holders.length <= most; record++) {
      texts[record] ??= textOf(record).toLowerCase();
      if (texts[record]!.includes(stem)) holders.push(record);
    }
    if (holders.length > most) continue;
    for (const record of holders) scores.set(record, (scores.get(record) ?? 0) + Math.log(1 + count / holders.length));
  }
  const ranked = [...scores].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return ranked.filter(([, score]) => score >= ranked[0]![1] * ofBest).map(([record]) => record);
}
