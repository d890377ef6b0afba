import { Code } from "../text/code.js";
import { endOfMatch } from "../text/match-at.js";

/** A smaller page is within any usual budget, and stays as it is. */
const LEAST_PAGE = 3000;
export const PAGE_START: RegExp = /<(?:!doctype html|html[\s>])/iy;

/** Whether the HTML reducer could apply, and so is worth loading. Needs no parser. */
export function mayHoldHtml(text: string): boolean {
  // `indexOf` passes over text with no markup far faster than a pattern does.
  for (
    let at = text.length < LEAST_PAGE ? -1 : text.indexOf("<");
    at >= 0 && at + 1 < text.length;
    at = text.indexOf("<", at + 1)
  ) {
    const next = text.charCodeAt(at + 1);
    if ((next === Code.exclamation || (next | Code.space) === Code.h) && endOfMatch(PAGE_START, text, at) >= 0)
      return true;
  }
  return false;
}
