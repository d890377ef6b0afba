/** Runs a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Where a sticky pattern's match at an offset ends, or -1. Allocates nothing. */
export function endOfMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** Whether the text has the same `length` characters at two offsets. Compares from the end, where paths differ. */
export function sameText(text: string, one: number, other: number, length: number): boolean {
  for (let at = length - 1; at >= 0; at--) if (text.charCodeAt(one + at) !== text.charCodeAt(other + at)) return false;
  return true;
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}
