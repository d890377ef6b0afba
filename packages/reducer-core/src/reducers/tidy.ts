/** Reshapes that lose nothing, so the `light` profile has them too: decoration is shortened, a job's prefix said once. */

import type { Draft } from "../plan/draft.js";
import { Code } from "../text/code.js";

/** Rules of these cost a token for every character or two. Those of ASCII cost next to nothing, and stay. */
const DECORATION = /([⎯━═▔▁█░▒▓■—])\1{5,}|(_ ){6,}/g;
const SHORTEST_DECORATION = 12;
/** A shorter prefix is no more tokens than what would stand for it. */
const SHORTEST_PREFIX = 8;
/** Stands for the prefix of the line above. */
const DITTO = "  | ";
const TIME = /\d\d:\d\d/;

export function tidy(draft: Draft): void {
  const { lines, margin, rewrites } = draft;
  const { text } = lines;
  let prefix = "";
  for (let line = 0; line < lines.count; line++) {
    const above = prefix;
    prefix = "";
    if (!draft.isShown(line)) continue;
    // A blank line beside a fold goes under its mark.
    if (above === "" && line > 0 && !draft.isShown(line - 1) && draft.isBlank(line)) continue;
    if (rewrites.size > 0 && rewrites.has(line)) continue;
    const start = lines.start(line);
    const end = lines.end(line);

    // An event that has no output is no blank line.
    if (start === end && lines.note !== undefined && !lines.isStamped) draft.rewrite(line, "");
    else if (lines.isStamped && margin[line]! > start && start === lines.breaks[line]) {
      draft.rewrite(line, lines.get(line).replace(/(?<=[\t ])\ufeff?\d{4}-\S+Z /, ""));
    } else if (margin[line]! > start) {
      prefix = text.slice(start, margin[line]).trimEnd();
      // A failure keeps its prefix, and any line its time, so that the line can be quoted on its own.
      if (prefix !== above || prefix.length < SHORTEST_PREFIX || TIME.test(prefix) || draft.fails(line)) continue;
      draft.rewrite(line, draft.isBlank(line) ? "" : DITTO + text.slice(margin[line], end));
    } else if (
      end - start >= SHORTEST_DECORATION &&
      (draft.last(line) > Code.firstSymbol || draft.last(line) === Code.underscore)
    ) {
      const short = text.slice(start, end).replace(DECORATION, "$1$1$2$2");
      if (short.length < end - start) draft.rewrite(line, short);
    }
  }
}
