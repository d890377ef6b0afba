import type { Draft, Label } from "../plan/draft.js";

/** A line of a summary, with the texts that must be shown elsewhere for it to be redundant. */
export interface Echo {
  line: number;
  label: Label;
  texts: readonly string[];
}

/** Searching may read the output this many times over, which keeps thousands of failures linear. The rest stay shown. */
const SEARCHES_OF_THE_WHOLE = 40;

/** Folds the summary lines that only repeat details. Where the details are missing or cut off, the summary stays. */
export function foldEchoes(draft: Draft, echoes: readonly Echo[]): void {
  // A CI log's details may yet be folded for the budget, and there the summary is what matters most.
  if (echoes.length === 0 || draft.lines.isStamped) return;
  const { lines } = draft;
  const echoLines = new Set(echoes.map((echo) => echo.line));
  let details = "";
  for (let from = 0, to = 0; from < lines.count; from = ++to) {
    while (to < lines.count && draft.isShown(to) && !echoLines.has(to)) to++;
    if (to > from) details += lines.slice(from, to);
  }

  let allowance = Math.max(details.length * SEARCHES_OF_THE_WHOLE, 1e6);
  // A summary mostly has the order of the details, so each search begins where the last one ended.
  let last = 0;
  const isShownFrom = (text: string, start: number, end: number): boolean => {
    const within = details.slice(0, end);
    for (let from = start; allowance > 0; from++) {
      const at = within.indexOf(text, from);
      allowance -= (at < 0 ? within.length : at) - from;
      if (at < 0) break;
      from = last = at;
      // `test_a` is not shown by `test_ab`.
      if (!/^\w\w/.test(details.slice(at + text.length - 1, at + text.length + 1))) return true;
    }
    return false;
  };
  const shown = new Map<string, boolean>();
  const isShown = (text: string): boolean => {
    const start = last;
    if (!shown.has(text))
      shown.set(text, isShownFrom(text, start, Infinity) || isShownFrom(text, 0, start + text.length));
    return shown.get(text)!;
  };
  for (const { line, label, texts } of echoes)
    if (texts.length > 0 && texts.every(isShown)) draft.fold(line, label, false);
}
