/** A smaller page is within any usual budget, and stays as it is. */
const LEAST_PAGE = 3000;
export const PAGE_START: RegExp = /<(?:!doctype html|html[\s>])/iy;
const ANY_PAGE = new RegExp(PAGE_START.source, "i");

/** Whether the HTML reducer could apply, and so is worth loading. Needs no parser. */
export function mayHoldHtml(text: string): boolean {
  // `indexOf` passes over text with no markup far faster than a pattern does.
  const first = text.length < LEAST_PAGE ? -1 : text.indexOf("<");
  return first >= 0 && ANY_PAGE.test(text.slice(first));
}
