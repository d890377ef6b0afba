/** A smaller page costs little, and an agent that fetches one is as likely to want its markup as its text. */
export const LEAST_PAGE = 3000;

const PAGE_START = /^[ \t]*<(?:!doctype html|html[\s>])/im;

/** Whether the HTML reducer could apply, and so is worth loading. Needs no parser. */
export function mayHoldHtml(text: string): boolean {
  if (text.length < LEAST_PAGE) return false;
  // `indexOf` passes over text with no markup far faster than a pattern does.
  const first = text.indexOf("<");
  return first >= 0 && PAGE_START.test(text.slice(text.lastIndexOf("\n", first) + 1));
}
